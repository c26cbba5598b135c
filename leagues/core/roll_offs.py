"""Tells a league which of its ties are waiting for a roll-off."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from leagues.core import notifications
from leagues.core.figures import figures_of
from leagues.models import League, Week
from leagues.scoring.roll_offs import Tie, waiting_ties
from leagues.scoring.season import SeasonFigures


class AwaitedRollOff(NamedTuple):
    """A tie in words, with the week that it is in and the playoff round that it holds up, if any."""

    text: str
    week: int
    next_round: int | None


def describe_tie(tie: Tie, figures: SeasonFigures, teams: Mapping[int, str]) -> str:
    if tie.part is None:
        wording = _("%(teams)s tied their playoff match in week %(week)d.")
    elif figures.is_split:
        wording = _("%(teams)s tied for part %(part)d.")
    else:
        wording = _("%(teams)s tied for first place.")
    names = get_text_list([teams[team] for team in tie.waiting or tie.teams], _("and"))
    return wording % {"teams": names, "week": tie.week, "part": tie.part}


def awaited_roll_offs(figures: SeasonFigures, teams: Mapping[int, str]) -> list[AwaitedRollOff]:
    playoff = [number for number, week in figures.weeks.items() if week.is_playoff]
    return [
        AwaitedRollOff(
            describe_tie(tie, figures, teams), tie.week, next((n for n in playoff if n > tie.week), None)
        )
        for tie in waiting_ties(figures)
    ]


def load_awaited_roll_offs(league: League) -> list[AwaitedRollOff]:
    """Find the ties that are waiting. The season is worked out only if a part of it has ended."""
    weeks = [*league.weeks.exclude(kind=Week.Kind.PLAYOFF), None]
    if not any(
        week and week.is_closed and (after is None or after.part != week.part)
        for week, after in pairwise(weeks)
    ):
        return []
    return awaited_roll_offs(figures_of(league), dict(league.teams.values_list("id", "name")))


def due_roll_offs(league: League) -> list[AwaitedRollOff]:
    """Find the ties that the organizers should be asked to settle. A tie in an open week can wait."""
    closed = {week.number for week in league.weeks.all() if week.is_closed}
    return [each for each in load_awaited_roll_offs(league) if each.week in closed]


def notify_of_roll_offs(league: League) -> None:
    """Bring the organizers' notice up to date, inside the league's lock."""
    tell_of_roll_offs(league, due_roll_offs(league))


def tell_of_roll_offs(league: League, due: list[AwaitedRollOff]) -> None:
    if due:
        notifications.notify_roll_off(league, due[-1].week, " ".join(each.text for each in due))
    else:
        notifications.withdraw_roll_off(league)
