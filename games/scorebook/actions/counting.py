"""Counts the cards that were stored before the figures existed. A migration cannot, as it has no rules."""

from django.db import transaction

from games.core.id_batches import batches
from games.players.models import Player
from games.scorebook.models import AlleyCard

VISITS_A_BATCH = 200


def count_stored_cards(keeper: Player) -> None:
    """Count each of the keeper's own cards that has not been counted. Nothing that a page shows changes."""
    uncounted = AlleyCard.objects.filter(bowler__visit__keeper=keeper, bowler__is_me=True, counted_racks=None)
    visit_ids = list(uncounted.order_by().values_list("bowler__visit_id", flat=True).distinct())
    for ids in batches(visit_ids, VISITS_A_BATCH):
        with transaction.atomic():
            visits = keeper.visits.filter(id__in=ids)
            locked = list(visits.order_by("id").select_for_update())
            # They are read under the lock, so a ball that is entered meanwhile is not counted over.
            cards = list(uncounted.filter(bowler__visit__in=locked).select_related("game__visit"))
            for card in cards:
                card.recount()
            AlleyCard.objects.bulk_update(cards, AlleyCard.COUNTED_FIELDS)
