"""Entering averages. Online, one that comes from a bowler's own games is never under the newcomer's."""

from games.players.models import Player
from leagues.core.presets import defaults_for
from leagues.models import Bowler, League

MIN_GAMES = 3
MAX_GAMES = 30


def lane_average(player: Player, league: League) -> int | None:
    """The average of their latest whole games on the league's lane. One that was given up is left out."""
    if not league.is_online:
        return None
    seats = player.seats.with_whole_card().filter(table__lane=league.lane, table__ruleset=league.ruleset)
    totals = [seat.total or 0 for seat in seats.order_by("-finished_at")[:MAX_GAMES]]
    return sum(totals) // len(totals) if len(totals) >= MIN_GAMES else None


def entering_average(measured: int | None, league: League) -> int | None:
    """Where a newcomer's average comes from their first week, so does any under the usual floor."""
    if league.is_online and league.stated_average is None:
        usual = defaults_for(league.ruleset, league.venue)["stated_average"]
        return measured if (measured or 0) >= usual else None
    return floored(measured, league)


def floored(average: int | None, league: League) -> int | None:
    """Anybody can bowl badly on purpose, so bad games earn no more than a newcomer's handicap."""
    if average is None or not league.is_online:
        return average
    return max(average, league.stated_average or 0)


def measure(bowler: Bowler, league: League) -> None:
    """Take the entry's average from its account's games. The caller saves it."""
    bowler.measured_average = lane_average(bowler.player, league) if bowler.player else None
    bowler.entering_average = entering_average(bowler.measured_average, league)


def apply_floor(league: League) -> None:
    """Follow a change to the newcomer's average. Averages that an organizer typed stay."""
    bowlers = list(league.bowlers.exclude(measured_average=None))
    for bowler in bowlers:
        bowler.entering_average = entering_average(bowler.measured_average, league)
    Bowler.objects.bulk_update(bowlers, ["entering_average"])


def carried_figures(bowler: Bowler, average: int | None) -> dict[str, int | None]:
    """The fields with which a bowler enters next season, given this season's average if it counts."""
    league, entered, measured = bowler.league, bowler.entering_average, bowler.measured_average
    if measured is None and entered is not None and entered != floored(entered, league):
        # An organizer put this bowler under the newcomer's average, so that figure is their floor.
        return {"entering_average": max(entered, average or 0), "measured_average": None}
    if average is not None:
        entered = measured = average
    return {"entering_average": floored(entered, league), "measured_average": measured}
