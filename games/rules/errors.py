"""Why a ball or a written card is refused, in words for a bowler."""

from games.translation import gettext as _


class CardError(ValueError):
    """A card cannot be scored."""


class CardTooLong(CardError):
    """The text is longer than any card, and was not read."""


class BallError(CardError):
    """A card goes wrong at one ball. `frame` and `ball` count from 1."""

    def __init__(self, frame: int, ball: int, reason: str) -> None:
        super().__init__(frame, ball, reason)
        self.frame = frame
        self.ball = ball
        self.reason = reason

    def __str__(self) -> str:
        return _("In frame %(frame)d, ball %(ball)d: %(reason)s.") % vars(self)


class IllegalBall(BallError):
    """The ball is understood, and could not have been bowled."""


class MalformedCard(BallError):
    """The text is not in the notation."""


class AmbiguousCard(BallError):
    """The text can be read as two different games."""
