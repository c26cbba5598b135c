"""Loads the games and releases that the evidence is drawn from. Each sample has a limit.

A seat that was bowled by hand with a token is left out. That is allowed where nothing is rated, so its
perfect releases say nothing against its player, and would make anybody else's look ordinary.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from games.players.models import Player
from games.releases import Release
from games.tables.models import Roll, Seat, SeatQuerySet, Table, read_throw

OWN_GAMES = 200
SITE_GAMES = 3000
# So that one keen player is not taken for everybody.
GAMES_OF_EACH_OTHER = 20
OWN_GAMES_WITH_RELEASES = 15
OTHERS_WITH_RELEASES = 30
GAMES_WITH_RELEASES_OF_EACH_OTHER = 4


class Conditions(NamedTuple):
    """What must be the same for two scores to be compared."""

    ruleset: str
    by_hand: bool
    lane: str


class SampledCard(NamedTuple):
    """A card that one player bowled to its end."""

    seat_id: int
    player_id: int
    total: int
    conditions: Conditions


def latest_seats(player: Player) -> list[Seat]:
    """List the player's seats in their latest finished games, newest first, with the tables."""
    # Only the seat's columns are tested, so that its index can answer. Only a finished game gives places.
    placed = player.seats.filter(finished_at__isnull=False, place__isnull=False).order_by("-finished_at")
    return list(placed.select_related("table").prefetch_related("table__seats__player")[:OWN_GAMES])


def own_cards(seats: list[Seat]) -> list[SampledCard]:
    return _cards(Seat.objects.filter(pk__in=[seat.pk for seat in seats]))


def others_cards(player: Player) -> list[SampledCard]:
    """List the cards in the site's latest games, newest first, without this player's or a marked one's."""
    # A tournament's bots bowl far more games than its people, and would crowd them out.
    latest = Table.objects.counted_in_records().order_by("-created_at", "-id").values("pk")
    seats = Seat.objects.filter(table__in=latest[:SITE_GAMES], player__isnull=False, player__marked_at=None)
    cards = _cards(seats.exclude(player=player))
    return _first_of_each(cards, GAMES_OF_EACH_OTHER, lambda card: (card.player_id, card.conditions))


def _cards(seats: SeatQuerySet) -> list[SampledCard]:
    # As a join, SQLite would start from the index of all finished tables.
    is_whole = Exists(Seat.objects.with_whole_card().filter(pk=OuterRef("pk")))
    whole = seats.filter(is_whole, by_hand_with_token=False).order_by("-finished_at")
    rows = whole.values_list("pk", "player", "total", "table__ruleset", "table__by_hand", "table__lane")
    return [
        SampledCard(pk, player, total or 0, Conditions(ruleset, by_hand, lane))
        for pk, player, total, ruleset, by_hand, lane in rows
    ]


def own_releases(seats: list[Seat]) -> list[Release]:
    """List the releases of the latest games by hand, whether or not they were bowled to the end."""
    by_hand = [seat.pk for seat in seats if seat.table.by_hand and not seat.by_hand_with_token]
    return [release for _player_id, release in _releases(by_hand[:OWN_GAMES_WITH_RELEASES])]


def others_releases(cards: list[SampledCard]) -> list[list[Release]]:
    """List the releases of each of the players who last bowled by hand."""
    by_hand = [card for card in cards if card.conditions.by_hand]
    players = list(dict.fromkeys(card.player_id for card in by_hand))[:OTHERS_WITH_RELEASES]
    latest = _first_of_each(by_hand, GAMES_WITH_RELEASES_OF_EACH_OTHER, lambda card: card.player_id)
    by_player = defaultdict(list)
    for player_id, release in _releases([card.seat_id for card in latest if card.player_id in players]):
        by_player[player_id].append(release)
    return list(by_player.values())


def _releases(seat_ids: list[int]) -> list[tuple[int, Release]]:
    rows = Roll.objects.filter(seat__in=seat_ids).order_by().values_list("seat__player", "throw_json")
    return [(player_id, throw.release) for player_id, stored in rows if (throw := read_throw(stored))]


def _first_of_each(
    cards: Iterable[SampledCard], limit: int, key: Callable[[SampledCard], Hashable]
) -> list[SampledCard]:
    seen: Counter[Hashable] = Counter()
    kept = []
    for card in cards:
        seen[key(card)] += 1
        if seen[key(card)] <= limit:
            kept.append(card)
    return kept
