"""Making and withdrawing rulings. Each takes a reason, shows its effects and becomes a correction."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from decimal import Decimal

from django.utils.translation import gettext as _

from games.players.models import Player
from leagues.core.lookups import find, find_bowler, find_team, find_week
from leagues.core.rulings import rulings_of
from leagues.corrections.actions import ASK, Approval, changing_season, changing_season_for_reason
from leagues.rulings.editing import RulingEdit


def adjust_points(
    organizer: Player,
    league_id: str,
    week: int,
    team: int,
    points: Decimal,
    reason: str,
    *,
    request_id: str = "",
    approval: Approval = ASK,
) -> RulingEdit:
    """Give a team points, or with negative `points` take some away. The same `request_id` does so once."""
    with _ruling(organizer, league_id, reason, approval) as edit:
        edit.adjust(find_week(edit.league, week), find_team(edit.league, team), points, reason, request_id)
    return edit


def forfeit_games(
    organizer: Player,
    league_id: str,
    week: int,
    team: int,
    games: Collection[int],
    reason: str,
    *,
    approval: Approval = ASK,
) -> RulingEdit:
    """Make a team lose some games of its match. Its bowlers' scores stay in their averages."""
    with _ruling(organizer, league_id, reason, approval) as edit:
        edit.forfeit(find_week(edit.league, week), find_team(edit.league, team), games, reason)
    return edit


def set_handicap(
    organizer: Player,
    league_id: str,
    week: int,
    bowler: int,
    handicap: int,
    reason: str,
    *,
    approval: Approval = ASK,
) -> RulingEdit:
    """Set the handicap that a bowler gets in each game of one week."""
    with _ruling(organizer, league_id, reason, approval) as edit:
        edit.set_handicap(find_week(edit.league, week), find_bowler(edit.league, bowler), handicap, reason)
    return edit


def name_roll_off_winners(
    organizer: Player,
    league_id: str,
    week: int,
    winners: Collection[int],
    reason: str,
    *,
    approval: Approval = ASK,
) -> RulingEdit:
    """Settle a tied playoff match, or the tied part that `week` ends. Several winners share a part."""
    with _ruling(organizer, league_id, reason, approval) as edit:
        teams = [find_team(edit.league, team).pk for team in set(winners)]
        edit.name_winners(find_week(edit.league, week), teams, reason)
    return edit


def withdraw_ruling(
    organizer: Player, league_id: str, ruling_id: int, approval: Approval = ASK
) -> RulingEdit:
    """Take a ruling back. The reason comes with the `approval`."""
    with changing_season(organizer, league_id, _("A ruling was withdrawn."), approval) as change:
        edit, change.needs_reason = RulingEdit(change, organizer), True
        rulings = rulings_of(change.league).filter(pk=ruling_id)
        edit.withdraw(
            find(rulings, "no_such_ruling", _("There is no such ruling. It may be withdrawn already."))
        )
    return edit


@contextmanager
def _ruling(organizer: Player, league_id: str, reason: str, approval: Approval) -> Iterator[RulingEdit]:
    with changing_season_for_reason(organizer, league_id, reason, approval) as change:
        yield RulingEdit(change, organizer)
