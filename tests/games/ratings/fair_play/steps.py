"""Marking a player as an admin does, and games whose figures are stored without being bowled."""

from django.utils import timezone

from games.players import marks
from games.players.models import Player
from games.releases import Throw
from games.tables.models import Ending, Frame, Roll, Seat, Status, Table
from physics import STARTING_LINE
from tests.games.ratings.cards import committed


def judge():
    return Player.objects.get_or_create(username="judge", is_staff=True, is_superuser=True)[0]


def mark(player):
    with committed():
        marks.mark(player, by=judge())


def undo_mark(player):
    with committed():
        marks.undo_mark(player, by=judge())


def stored_game(totals, *, releases=(), leaver=None, with_token=False, **terms):
    """`totals` is by player. The first of them made the `releases`, and a `leaver` comes last."""
    now, ending = timezone.now(), Ending.RESIGNED if leaver else Ending.BOWLED
    terms = {"ruleset": "ten-pin", "lane": "house", "by_hand": bool(releases)} | terms
    table = Table.objects.create(
        engine=1, clock_s=60, status=Status.FINISHED, ending=ending, finished_at=now, **terms
    )
    order = sorted(totals, key=lambda player: (player == leaver, -totals[player]))
    seats = Seat.objects.bulk_create(
        Seat(
            table=table,
            number=number,
            player=player,
            total=total,
            place=order.index(player) + 1,
            departure=ending if player == leaver else "",
            by_hand_with_token=with_token,
            finished_at=now,
        )
        for number, (player, total) in enumerate(totals.items())
    )
    if not leaver:
        Frame.objects.bulk_create(
            Frame(seat=seat, number=10, marks=[], splits=[], total=seat.total) for seat in seats
        )
    blank = {"engine": 1, "rack_before": [], "rack_after": [], "recording": {}, "duration_ms": 0}
    Roll.objects.bulk_create(
        Roll(
            table=table,
            seat=seats[0],
            number=number,
            request_id=number,
            delivery=STARTING_LINE,
            throw=Throw(STARTING_LINE, release),
            **blank,
        )
        for number, release in enumerate(releases, 1)
    )
    return table
