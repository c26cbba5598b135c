"""The lists of tables, challenges and notices on the home page."""

from dataclasses import dataclass, field

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery

from games.matchmaking.models import Challenge
from games.notifications import outbox
from games.notifications.models import Notice
from games.players.blocks import blocked_either_way
from games.players.models import Player
from games.tables.clocks import MAX_LIVE_CLOCK_S
from games.tables.models import Seat, Status, Table
from leagues.tournaments.models import Score

MAX_OWN = 50
MAX_PUBLIC = 12
MAX_FINISHED = 3


@dataclass(slots=True)
class Lobby:
    """What the home page lists. A visitor who is not signed in has only `waiting` and `live`."""

    waiting: list[Table]
    live: list[Table]
    own: list[Table] = field(default_factory=list)
    finished: list[Table] = field(default_factory=list)
    challenges: list[Challenge] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def lobby_for(viewer: Player | AnonymousUser) -> Lobby:
    tables = Table.objects.prefetch_related(Prefetch("seats", Seat.objects.select_related("player")))
    scores = Score.objects.filter(table=OuterRef("pk"))
    tables = tables.annotate(tournament_name=Subquery(scores.values("entry__tournament__name")[:1]))
    public = tables.filter(private=False, is_unlisted=False).order_by("-created_at")
    waiting, live = public.joinable(), public.filter(status=Status.PLAYING, clock_s__lte=MAX_LIVE_CLOCK_S)
    if not isinstance(viewer, Player):
        return Lobby(list(waiting[:MAX_PUBLIC]), list(live[:MAX_PUBLIC]))
    waiting = waiting.exclude(seats__player=viewer).exclude(seats__player__in=blocked_either_way(viewer))
    return Lobby(
        waiting=list(waiting[:MAX_PUBLIC]),
        live=list(live.exclude(seats__player=viewer)[:MAX_PUBLIC]),
        own=list(_most_pressing_first(tables, viewer)[:MAX_OWN]),
        finished=list(_last_finished_first(tables, viewer)[:MAX_FINISHED]),
        challenges=list(Challenge.objects.open().seen_by(viewer)[:MAX_OWN]),
        notices=list(outbox.shown_to(viewer.pk)),
    )


def _most_pressing_first(tables: QuerySet[Table], player: Player) -> QuerySet[Table]:
    """List a player's open tables. Last are those that they have left, and that the others play on."""
    seats = Seat.objects.filter(table=OuterRef("pk"))
    is_up = seats.filter(Q(player=player) | ~Q(companion=""), number=OuterRef("turn"))
    return (
        tables.filter(seats__player=player, seats__finished_at__isnull=True)
        .annotate(your_turn=Exists(is_up), you_left=~Exists(seats.filter(player=player).still_bowling()))
        .order_by("you_left", "-your_turn", "due_at")
    )


def _last_finished_first(tables: QuerySet[Table], player: Player) -> QuerySet[Table]:
    # Only the seat's columns are tested, so that its index can answer. Only a finished game gives places.
    placed = tables.filter(seats__player=player, seats__finished_at__isnull=False, seats__place__isnull=False)
    return placed.order_by("-seats__finished_at")
