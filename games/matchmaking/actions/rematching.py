"""The same bowlers again, once every person among them has asked. The old table's lock orders the offers."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.matchmaking import notices
from games.matchmaking.actions.blocking import check_not_blocking, is_unwelcome
from games.matchmaking.models import Rematch, RematchOffer
from games.matchmaking.people import kept_from
from games.matchmaking.pushes import push_news
from games.players.models import Player
from games.tables import clocks
from games.tables.actions.bowling import own_seat
from games.tables.actions.lock import locked_table
from games.tables.actions.seating import TableOptions, start_table
from games.tables.match import Match
from games.tables.occasions import occasion_of
from games.tables.pushes import push_own_lobbies


@dataclass(frozen=True, slots=True)
class Standing:
    """How a rematch stands: the seats that want one, and its table once they all do."""

    offers: list[int]
    table: str | None


def offer_rematch(table_id: str, player: Player) -> Standing:
    with locked_table(table_id) as match:
        standing = standing_for(match, player)
        if standing.table:
            return standing
        check_may_offer(match, player)
        lapses_at = timezone.now() + clocks.time_to_fill(match.table.clock_s)
        offer, _is_new = RematchOffer.objects.update_or_create(
            table=match.table, player=player, defaults={"lapses_at": lapses_at}
        )
        notices.withdraw_rematch_notices(table_id, player.pk)
        if not is_unwelcome(match, player):
            keen = standing_for(match, player).offers
            if len(keen) == len(match.players):
                start_rematch(match, player)
            for seat in match.seats:
                if seat.player and seat.number not in keen:
                    notices.notify_rematch_offer(offer, seat.player)
            push_rematch(match)
        return standing_for(match, player)


def call_off_rematch(table_id: str, player: Player) -> Standing:
    """Withdraw or decline: a rematch needs everybody, so one no clears every offer."""
    with locked_table(table_id) as match:
        standing = standing_for(match, player)
        if standing.offers and not standing.table:
            notices.withdraw_rematch_notices(table_id)
            for offer in open_offers(match).exclude(player=player).exclude(player__in=kept_from(player)):
                notices.notify_declined_rematch(offer, player)
            match.table.rematch_offers.all().delete()
            push_rematch(match)
        return standing_for(match, player)


def push_rematch(match: Match) -> None:
    push_news(match, "rematch")
    push_own_lobbies(*(player.pk for player in match.players))


def open_offers(match: Match) -> QuerySet[RematchOffer]:
    return match.table.rematch_offers.filter(lapses_at__gt=timezone.now(), player__is_active=True)


def standing_for(match: Match, player: Player) -> Standing:
    own_seat(match, player)
    offers = open_offers(match).exclude(player__in=player.blocks.values("blocked"))
    keen = set(offers.values_list("player", flat=True))
    rematch = Rematch.objects.filter(table=match.table).first()
    seats = [seat.number for seat in match.seats if seat.player_id in keen]
    return Standing(seats, rematch.next_table_id if rematch else None)


def check_may_offer(match: Match, player: Player) -> None:
    if not match.table.ending:
        raise Conflict("not_finished", _("A rematch follows a finished game."))
    if occasion_of(match, player):
        raise Conflict("league_game", _("A league game has no rematch."))
    for other in match.players:
        check_not_blocking(player, other)


def start_rematch(match: Match, asker: Player) -> None:
    """Whoever led goes last."""
    table = match.table
    bowlers = [bowler for seat in match.seats if (bowler := seat.player or seat.bot)]
    options = TableOptions(table.ruleset, table.lane, clock_s=table.clock_s, private=table.private)
    next_table = start_table([*bowlers[1:], bowlers[0]], options, asker=asker)
    Rematch.objects.create(table=table, next_table=next_table)
