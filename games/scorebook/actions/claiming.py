"""Marks a name as the keeper's own, on the visits where nobody is marked yet, or takes that back."""

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from games.core.id_batches import batches
from games.players.models import Player
from games.scorebook.figures.names import fold
from games.scorebook.models import Visit, VisitBowler


def unmarked_visits(keeper: Player) -> QuerySet[Visit]:
    return keeper.visits.filter(~Exists(VisitBowler.objects.filter(visit=OuterRef("pk"), is_me=True)))


@transaction.atomic
def claim_name(keeper: Player, name: str) -> int:
    """Return how many visits were marked. Where two bowlers have the name, the first is marked."""
    visit_ids = list(unmarked_visits(keeper).order_by("id").select_for_update().values_list("id", flat=True))
    marked = 0
    for ids in batches(visit_ids):
        # A phone may have marked somebody while this waited for the locks, so it looks again.
        visits = unmarked_visits(keeper).filter(id__in=ids)
        own: dict[str, int] = {}
        for bowler in VisitBowler.objects.filter(visit__in=visits).order_by("position"):
            if fold(bowler.name) == fold(name):
                own.setdefault(bowler.visit_id, bowler.pk)
        VisitBowler.objects.filter(pk__in=own.values()).update(is_me=True)
        marked += keeper.visits.filter(id__in=own).update(version=F("version") + 1)
    return marked


@transaction.atomic
def disclaim_name(keeper: Player, name: str) -> int:
    """Leave nobody marked on the visits where this name is marked as the keeper, and return how many."""
    visit_ids = list(keeper.visits.order_by("id").select_for_update().values_list("id", flat=True))
    unmarked = 0
    for ids in batches(visit_ids):
        marked = VisitBowler.objects.filter(visit__in=ids, is_me=True)
        mistaken = [bowler.visit_id for bowler in marked if fold(bowler.name) == fold(name)]
        VisitBowler.objects.filter(visit__in=mistaken).update(is_me=False)
        unmarked += keeper.visits.filter(id__in=mistaken).update(version=F("version") + 1)
    return unmarked
