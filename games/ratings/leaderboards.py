"""The leaderboards. Only rated games reach them, so practice, bots and solvable lanes never do."""

from typing import NamedTuple

from games.ratings.models import PROVISIONAL_GAMES, Record

PLACES = 25
COLUMNS = {"rating": "rating", "high_game": "rated_high_game", "average": "rated_average"}


class Leader(NamedTuple):
    place: int
    record: Record
    figure: float


def leaders(ruleset: str, board: str) -> list[Leader]:
    """The best players on one leaderboard. Tied players share a place, and a provisional rating has none."""
    column, min_games = COLUMNS[board], PROVISIONAL_GAMES if board == "rating" else 0
    records = (
        Record.objects.filter(ruleset=ruleset, player__is_active=True, qualifying_games__gte=min_games)
        .filter(**{f"{column}__isnull": False})
        .select_related("player")
        .defer("counts", "latest_totals")
        .order_by(f"-{column}", "player_id")[:PLACES]
    )
    figures = [getattr(record, column) for record in records]
    return [Leader(figures.index(figure) + 1, records[at], figure) for at, figure in enumerate(figures)]
