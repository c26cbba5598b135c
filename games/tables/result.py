"""How a finished game came out, in words. Totals alone mislead, since whoever left may have been ahead."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.rules.frames import ClosedFrame
from games.tables.match import Match
from games.tables.models import Ending


class Result(NamedTuple):
    """`early_end` is empty for a game that was bowled to its end."""

    verdict: str
    early_end: str


def result_of(match: Match) -> Result:
    return Result(_verdict(match), _early_end(match))


def _verdict(match: Match) -> str:
    first, *level = (seat for seat in match.seats if seat.place == 1)
    if len(match.seats) == 1:
        return _("%(name)s scored %(total)d") % {"name": first.name, "total": first.total}
    if level:
        return _("A draw between %s") % _(" and ").join(str(seat.name) for seat in (first, *level))
    return _("%s wins") % first.name


def _early_end(match: Match) -> str:
    if match.leaver is None:
        return ""
    leaving = _("%s resigned.") if match.table.ending == Ending.RESIGNED else _("%s ran out of time.")
    frames = ", ".join(
        f"{seat.name} {sum(isinstance(frame, ClosedFrame) for frame in card.frames)}"
        for seat, card in zip(match.seats, match.play.game.cards, strict=True)
    )
    return f"{leaving % match.seats[match.leaver].name} {_('Frames bowled: %s.') % frames}"
