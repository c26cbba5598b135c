from games.players.models import Player
from games.tables.models import Ending, Status
from leagues.models import League

FEWEST_GAMES = 3
LATEST_GAMES = 30


def entering_average(player: Player, league: League) -> int | None:
    """From their latest games on the league's lane. One that was given up would lower it, and is left out."""
    if not league.is_online:
        return None
    seats = player.seats.filter(
        table__status=Status.FINISHED,
        table__ending=Ending.BOWLED,
        table__lane=league.lane,
        table__ruleset=league.ruleset,
    )
    totals = [seat.total or 0 for seat in seats.order_by("-finished_at")[:LATEST_GAMES]]
    return sum(totals) // len(totals) if len(totals) >= FEWEST_GAMES else None
