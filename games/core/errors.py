"""The errors that an action raises when it refuses. A page or an API error is made from each."""


class Refusal(Exception):
    """An action was refused. `code` is for programs, `detail` for players, and `field` names the input."""

    status: int
    headers: dict[str, str] = {}

    def __init__(self, code: str, detail: str, *, field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.field = field


class Forbidden(Refusal):
    """The caller is not allowed to do this, though somebody else may be."""

    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """The current state does not allow this, though it may at another time."""

    status = 409


class Invalid(Refusal):
    """The caller's input is wrong."""

    status = 422


class RateLimited(Refusal):
    status = 429
