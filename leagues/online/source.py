"""How leagues plug into tables: the policy of a league's table, and what follows when its game ends."""

from typing import Any

from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.tables import signals
from games.tables.loading import LoadedTable
from games.tables.models import Seat, Source
from games.tables.sources import SourceDetails, SourcePolicy
from leagues.models import Game
from leagues.online.actions.bowling import record_finished_game
from leagues.online.actions.reopening import reopen_void_game
from leagues.online.bowler_weeks import find_bowler_week


class LeaguePolicy(SourcePolicy):
    """The policy of a league's table. Once its game is off the sheet, it acts as a casual table."""

    def check_rematch(self, loaded: LoadedTable) -> None:
        if self.details(loaded, loaded.seats[0]):
            raise Conflict("league_game", _("A league game has no rematch."))

    def details(self, loaded: LoadedTable, seat: Seat) -> SourceDetails | None:
        game = Game.objects.filter(table=loaded.table).select_related("series__week__league").first()
        if game is None or game.series.bowler is None:
            return None
        week, league = game.series.week, game.series.week.league
        own = find_bowler_week(week.number, game.series.bowler)
        has_more = own and (own.next_game or own.in_play not in (None, game))
        facts = {
            "league": league.name_with_way,
            "week": week.number,
            "game": game.number,
            "games": league.games_a_series,
        }
        cost = _("After its first ball, a league game counts as it stands. There is no restart.")
        return SourceDetails(
            title=_("%(league)s, week %(week)d: game %(game)d of %(games)d") % facts,
            cost_of_resigning=cost,
            url=league.get_absolute_url(),
            link_text=_("See the sheet"),
            next_game_url=reverse("league-bowl", args=[league.id, week.number]) if has_more else None,
        )


@receiver(signals.table_finished)
def table_finished(loaded: LoadedTable, **_others: Any) -> None:
    if loaded.table.source == Source.LEAGUE:
        record_finished_game(loaded)


@receiver(signals.table_voided)
def table_voided(loaded: LoadedTable, **_others: Any) -> None:
    reopen_void_game(loaded.table)
