"""What hosting refuses, and how a refusal is sent."""

from starlette.responses import JSONResponse

from matinee.core.errors import MatineeError


class LaunchError(MatineeError):
    """The server cannot start."""


class Refusal(MatineeError):
    """A request that is turned away before it reaches a table."""

    def __init__(self, status: int, reason: str, **details: object) -> None:
        super().__init__(f"error.hosting.{reason}", **details)
        self.status = status

    def response(self) -> JSONResponse:
        headers = {"Retry-After": "1"} if self.status in (429, 503) else None
        body = {"code": self.code, "message": str(self), "details": self.details}
        return JSONResponse(body, self.status, headers)
