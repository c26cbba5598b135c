"""Turns and starts, as notices. A sweep finds them, so that telling of them costs a ball nothing."""

from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from bowling_site.home import outbox
from bowling_site.home.models import Device, Kind, Notice
from games.tables.clocks import LONGEST_LIVE_S
from games.tables.models import Roll, Seat, Status

# Whoever bowls within this is at the table, and needs no telling.
GRACE = timedelta(seconds=15)
MOST_A_SWEEP = 500


def post_turns() -> None:
    for seat in untold_seats().select_related("table")[:MOST_A_SWEEP]:
        post_turn(seat)


def untold_seats() -> QuerySet[Seat]:
    """Each person at a game that has just started, and whoever has just been handed the ball by another."""
    table, next_roll = OuterRef("table"), OuterRef("table__next_roll")
    company = Seat.objects.filter(table=table, player__isnull=False).exclude(pk=OuterRef("pk"))
    own_last_ball = Roll.objects.filter(table=table, number=next_roll - 1, seat=OuterRef("pk"))
    told = Notice.objects.filter(player=OuterRef("player"), table=table, roll=next_roll)
    devices = Device.objects.filter(player=OuterRef("player"))
    return Seat.objects.filter(
        Q(table__next_roll=1) | Q(~Exists(own_last_ball), number=F("table__turn")),
        Q(table__clock_s__gt=LONGEST_LIVE_S) | Exists(devices),
        Exists(company),
        ~Exists(told),
        player__isnull=False,
        table__status=Status.PLAYING,
        table__clock_from__lte=timezone.now() - GRACE,
    )


def post_turn(seat: Seat) -> None:
    table = seat.table
    if table.next_roll > 1:
        kind, text = Kind.TURN, _("It is your turn against %(others)s.")
    elif seat.number == table.turn:
        kind, text = Kind.TURN, _("Your game against %(others)s has started, and you bowl first.")
    else:
        kind, text = Kind.START, _("Your game against %(others)s has started.")
    others = table.seats.exclude(pk=seat.pk).select_related("player")
    assert seat.player_id
    outbox.post(
        seat.player_id,
        f"table/{table.id}",
        str(table.next_roll),
        kind=kind,
        text=text % {"others": ", ".join(str(other.name) for other in others)},
        path=table.get_absolute_url(),
        table=table,
        roll=table.next_roll,
        by_mail=not table.is_live,
        expires_at=table.due_at,
    )
