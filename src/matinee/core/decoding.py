"""Text from a file, however an editor saved it."""

import codecs


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Raises `UnicodeError` for anything else."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    # Both kinds of file begin with an ASCII character, which in UTF-16 has a zero beside it.
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")
