"""What leagues hear from tables, and from rows that can go in many ways."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext as _

from games.tables import signals
from games.tables.match import Match
from games.tables.occasions import Occasion
from leagues import notifications
from leagues.actions.bowling import score_game
from leagues.actions.reopening import reopen_void_game
from leagues.models import Game, JoinRequest, StandIn
from leagues.outings import outing_in


@receiver(post_delete, sender=JoinRequest)
def request_deleted(instance: JoinRequest, **_others: Any) -> None:
    notifications.withdraw_request(instance)


@receiver(post_delete, sender=StandIn)
def offer_deleted(instance: StandIn, **_others: Any) -> None:
    notifications.withdraw_offer(instance)


@receiver(signals.table_finished)
def table_finished(match: Match, **_others: Any) -> None:
    score_game(match)


@receiver(signals.table_voided)
def table_voided(match: Match, **_others: Any) -> None:
    reopen_void_game(match.table)


@receiver(signals.occasion_asked)
def occasion_asked(match: Match, **_others: Any) -> Occasion | None:
    game = Game.objects.filter(table=match.table).select_related("series__week__league").first()
    if game is None or game.series.bowler is None:
        return None
    week, league = game.series.week, game.series.week.league
    outing = outing_in(week.number, game.series.bowler)
    has_more = outing and (outing.next_game or outing.in_play not in (None, game))
    blanks = {"league": league, "week": week.number, "game": game.number, "games": league.games_a_series}
    return Occasion(
        title=_("%(league)s, week %(week)d: game %(game)d of %(games)d") % blanks,
        cost_of_resigning=_("After its first ball, a league game counts as it stands. There is no restart."),
        url=league.get_absolute_url(),
        link_text=_("See the sheet"),
        next_game_url=reverse("league-bowl", args=[league.id, week.number]) if has_more else None,
    )
