"""Players' present ratings, for pairing them."""

from games.ratings.formula import NEWCOMER
from games.ratings.models import Record
from games.tables.options import TableOptions


def current_ratings(player_ids: list[int], options: TableOptions) -> dict[int, int]:
    """Give each player's rating in this game and way. One who has none yet counts as a newcomer."""
    records = Record.objects.filter(
        player__in=player_ids, ruleset=options.ruleset, by_hand=options.by_hand, solvable=False
    )
    rated = {
        player_id: rating
        for player_id, rating in records.values_list("player", "rating")
        if rating is not None
    }
    return dict.fromkeys(player_ids, round(NEWCOMER.mu)) | rated
