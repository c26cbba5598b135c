"""The lists of tables, challenges and notices on the front page."""

from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from games.matchmaking.models import Challenge
from games.notifications import outbox
from games.notifications.models import Notice
from games.players.blocks import blocked_either_way
from games.players.models import Player
from games.tables.clocks import MAX_LIVE_CLOCK_S
from games.tables.models import Seat, Status, Table

MAX_OWN = 50
MAX_PUBLIC = 12
MAX_FINISHED = 3


@dataclass(frozen=True, slots=True)
class Lobby:
    own: list[Table]
    finished: list[Table]
    waiting: list[Table]
    live: list[Table]
    challenges: list[Challenge]
    notices: list[Notice]


def lobby_for(viewer: Player | AnonymousUser) -> Lobby:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    tables = Table.objects.prefetch_related(seats)
    public = tables.filter(private=False).order_by("-created_at")
    own, finished, challenges, notices = [], [], [], []
    if isinstance(viewer, Player):
        public = public.exclude(seats__player=viewer)
        challenges = list(Challenge.objects.open().seen_by(viewer)[:MAX_OWN])
        notices = list(outbox.shown_to(viewer.pk))
        own = list(_most_pressing_first(tables, viewer)[:MAX_OWN])
        finished = list(_last_finished_first(tables, viewer)[:MAX_FINISHED])
    waiting = public.joinable()
    if isinstance(viewer, Player):
        waiting = waiting.exclude(seats__player__in=blocked_either_way(viewer))
    live = public.filter(status=Status.PLAYING, clock_s__lte=MAX_LIVE_CLOCK_S)
    return Lobby(own, finished, list(waiting[:MAX_PUBLIC]), list(live[:MAX_PUBLIC]), challenges, notices)


def _most_pressing_first(tables: QuerySet[Table], player: Player) -> QuerySet[Table]:
    is_up = Seat.objects.filter(table=OuterRef("pk"), number=OuterRef("turn"), player=player)
    return (
        tables.filter(seats__player=player, seats__finished_at__isnull=True)
        .annotate(your_turn=Exists(is_up))
        .order_by("-your_turn", "due_at")
    )


def _last_finished_first(tables: QuerySet[Table], player: Player) -> QuerySet[Table]:
    # Asked of the seat alone, whose index has the answer. Only a finished game gives places.
    placed = tables.filter(seats__player=player, seats__finished_at__isnull=False, seats__place__isnull=False)
    return placed.order_by("-seats__finished_at")
