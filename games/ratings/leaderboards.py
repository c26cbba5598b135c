"""The leaderboards. Only rated games reach them, so practice, bots, guests and solvable lanes never do.

Nor does a release that a program posted, since a token may bowl by hand only in an unrated game.
"""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.ratings.models import PROVISIONAL_GAMES, Record

PLACES = 25


class Leaderboard(NamedTuple):
    column: str
    title: str | Promise
    how_to_enter: str | Promise
    min_qualifying_games: int = 0

    def leaders(self, ruleset: str, *, by_hand: bool = False) -> list[tuple[int, str, float]]:
        """The place, name and figure of each of the best players. Tied players share a place."""
        records = Record.objects.filter(
            ruleset=ruleset,
            by_hand=by_hand,
            player__is_active=True,
            player__marked_at=None,
            qualifying_games__gte=self.min_qualifying_games,
            **{f"{self.column}__isnull": False},
        )
        best = records.order_by(f"-{self.column}", "player_id")[:PLACES]
        rows = best.values_list("player__username", self.column)
        figures = [figure for _name, figure in rows]
        return [(figures.index(figure) + 1, name, figure) for name, figure in rows]


LEADERBOARDS = {
    "rating": Leaderboard(
        "rating", _("Rating"), _("Nobody is ranked yet. It takes ten rated games."), PROVISIONAL_GAMES
    ),
    "high_game": Leaderboard("rated_high_game", _("High game"), _("Finish a rated game to be listed here.")),
    "average": Leaderboard("rated_average", _("Average"), _("Finish three rated games to be listed here.")),
}
