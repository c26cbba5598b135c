"""The changes that a playoff can no longer take, once a later round has been bowled."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from leagues.corrections.snapshots import SeasonSnapshot
from leagues.scoring.season import SeasonFigures


def check_playoff_stands(before: SeasonSnapshot, after: SeasonSnapshot) -> None:
    """Refuse a change that would put a team out of the playoff after it has bowled in a later round."""
    for number, team in sorted(after.playoff.wrongly_advanced - before.playoff.wrongly_advanced):
        problem = _(
            "%(team)s would lose in week %(lost)d of the playoff, but has already bowled in week %(week)d."
        )
        if not after.is_online:
            problem += " " + _(
                "First reopen week %(week)d if it is closed, and clear that team's scores there."
            )
        facts = {"team": after.teams[team], "lost": number - 1, "week": number}
        raise Conflict("playoff_bowled", problem % facts)
    if after.is_online:
        _check_winners_stay(before.playoff, after.playoff)


def _check_winners_stay(before: SeasonFigures, after: SeasonFigures) -> None:
    """Refuse to leave a match undecided once the next round has begun.

    Online, a later ball could lose it, and a ball cannot be refused as an edit can.
    """
    for number, matches in after.matches.items():
        following = after.weeks.get(number + 1)
        if after.weeks[number].is_playoff and following and following.series:
            for match in matches:
                if match.winner is None and before.winner(number, match.pairing.home):
                    reopened = _("The next round of the playoff has begun, so this match cannot be reopened.")
                    tied = _("The next round of the playoff has begun, so this match cannot be left tied.")
                    raise Conflict("playoff_bowled", tied if match.is_tied else reopened)
