"""Entering averages: what a bowler's handicap comes from until they have enough league games.

Online, one that is measured from a bowler's own games is never under the league's figure for a new bowler.
"""

from typing import Protocol

from games.players.models import Player
from leagues.core.presets import defaults_for
from leagues.models import Bowler, League

MIN_GAMES = 3
MAX_GAMES = 30


class Conditions(Protocol):
    """Where and how a league or a tournament is bowled."""

    @property
    def is_online(self) -> bool: ...
    @property
    def lane(self) -> str: ...
    @property
    def ruleset(self) -> str: ...
    @property
    def by_hand(self) -> bool: ...


def lane_average(player: Player, conditions: Conditions) -> int | None:
    """Average the player's latest whole games on this lane and in this way, if they have enough."""
    if not conditions.is_online:
        return None
    seats = player.seats.with_whole_card().filter(
        table__lane=conditions.lane,
        table__ruleset=conditions.ruleset,
        table__by_hand=conditions.by_hand,
        by_hand_with_token=False,
    )
    totals = [seat.total or 0 for seat in seats.order_by("-finished_at")[:MAX_GAMES]]
    return sum(totals) // len(totals) if len(totals) >= MIN_GAMES else None


def entering_average(measured: int | None, league: League) -> int | None:
    """Turn a measured average into an entering average, or None to use the bowler's first week.

    A league with no figure for a new bowler ignores a measured average under the usual figure.
    """
    if league.is_online and league.stated_average is None:
        usual = defaults_for(league.ruleset, league.venue, by_hand=league.by_hand)["stated_average"]
        return measured if (measured or 0) >= usual else None
    return floored(measured, league)


def floored(average: int | None, league: League) -> int | None:
    """Raise an online average to the league's minimum, so that bowling badly on purpose earns nothing."""
    if average is None or not league.is_online:
        return average
    return max(average, league.stated_average or 0)


def measure(bowler: Bowler, league: League) -> None:
    """Take the entry's average from its account's games. The caller saves it."""
    bowler.measured_average = lane_average(bowler.player, league) if bowler.player else None
    bowler.entering_average = entering_average(bowler.measured_average, league)


def is_typed(bowler: Bowler) -> bool:
    """Say whether the entry has an entering average that an organizer typed."""
    return bowler.entering_average is not None and bowler.measured_average is None


def measure_again(league: League) -> None:
    """Follow a change of lane. Averages that an organizer typed stay."""
    bowlers = [bowler for bowler in league.bowlers.select_related("player") if not is_typed(bowler)]
    for bowler in bowlers:
        measure(bowler, league)
    Bowler.objects.bulk_update(bowlers, ["entering_average", "measured_average"])


def apply_floor(league: League) -> None:
    """Follow a change to the league's figure for a new bowler. Averages that an organizer typed stay."""
    bowlers = list(league.bowlers.exclude(measured_average=None))
    for bowler in bowlers:
        bowler.entering_average = entering_average(bowler.measured_average, league)
    Bowler.objects.bulk_update(bowlers, ["entering_average"])


def carried_figures(bowler: Bowler, average: int | None) -> dict[str, int | None]:
    """Return the fields with which a bowler enters next season, given this season's average if it counts."""
    league, entered, measured = bowler.league, bowler.entering_average, bowler.measured_average
    if measured is None and entered is not None and entered != floored(entered, league):
        # An organizer put this bowler under the newcomer's average, so that figure is their floor.
        return {"entering_average": max(entered, average or 0), "measured_average": None}
    if average is not None:
        entered = measured = average
    return {"entering_average": floored(entered, league), "measured_average": measured}
