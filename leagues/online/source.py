"""What leagues hear from tables, and from rows that can go in many ways."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext as _

from games.tables import signals
from games.tables.loading import LoadedTable
from games.tables.sources import SourceDetails
from leagues.models import Game, JoinRequest, StandIn
from leagues.online import notifications
from leagues.online.actions.bowling import score_game
from leagues.online.actions.reopening import reopen_void_game
from leagues.online.bowler_weeks import find_bowler_week


@receiver(post_delete, sender=JoinRequest)
def request_deleted(instance: JoinRequest, **_others: Any) -> None:
    notifications.withdraw_request(instance)


@receiver(post_delete, sender=StandIn)
def offer_deleted(instance: StandIn, **_others: Any) -> None:
    notifications.withdraw_offer(instance)


@receiver(signals.table_finished)
def table_finished(loaded: LoadedTable, **_others: Any) -> None:
    score_game(loaded)


@receiver(signals.table_voided)
def table_voided(loaded: LoadedTable, **_others: Any) -> None:
    reopen_void_game(loaded.table)


@receiver(signals.occasion_asked)
def occasion_asked(loaded: LoadedTable, **_others: Any) -> SourceDetails | None:
    game = Game.objects.filter(table=loaded.table).select_related("series__week__league").first()
    if game is None or game.series.bowler is None:
        return None
    week, league = game.series.week, game.series.week.league
    bowler_week = find_bowler_week(week.number, game.series.bowler)
    has_more = bowler_week and (bowler_week.next_game or bowler_week.in_play not in (None, game))
    blanks = {"league": league, "week": week.number, "game": game.number, "games": league.games_a_series}
    return SourceDetails(
        title=_("%(league)s, week %(week)d: game %(game)d of %(games)d") % blanks,
        cost_of_resigning=_("After its first ball, a league game counts as it stands. There is no restart."),
        url=league.get_absolute_url(),
        link_text=_("See the sheet"),
        next_game_url=reverse("league-bowl", args=[league.id, week.number]) if has_more else None,
    )
