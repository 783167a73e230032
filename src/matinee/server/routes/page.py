"""The page's own files."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

_PACKAGE = Path(__file__).parents[2]
WEB = _PACKAGE / "web"
LOCALES = _PACKAGE / "locales"


def serve_page(app: FastAPI) -> None:
    app.mount("/web", StaticFiles(directory=WEB))
    app.mount("/locales", StaticFiles(directory=LOCALES))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def index() -> FileResponse:
        return FileResponse(WEB / "index.html")
