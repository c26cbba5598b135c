"""The ways in which an action says no. Each has a code for programs and a sentence for players."""


class Refusal(Exception):
    status: int

    def __init__(self, code: str, detail: str, *, field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.field = field


class Forbidden(Refusal):
    """Somebody else could have done it."""

    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """It could have been done at another time."""

    status = 409


class Invalid(Refusal):
    """Something else could have been done."""

    status = 422


class RateLimited(Refusal):
    status = 429
