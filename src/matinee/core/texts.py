"""The English texts. They live in the page's locale file, so that each sentence exists once."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_ENGLISH = Path(__file__).parents[1] / "locales" / "en.json"


@cache
def _texts() -> dict[str, str]:
    texts: dict[str, str] = json.loads(_ENGLISH.read_bytes())
    return texts


def say(key: str, values: Mapping[str, object]) -> str:
    """The text for `key`, with its `{placeholders}` filled in."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), _texts()[key])


def quote(value: object, longest: int = 40) -> str:
    """Someone's input, made short and printable for a message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[: longest + 1])
    return text if len(text) <= longest else text[:longest] + "..."
