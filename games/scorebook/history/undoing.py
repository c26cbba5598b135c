"""Remembers what a bowler's latest imports added, and takes one back."""

from itertools import groupby

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import NotFound
from games.core.id_batches import batches
from games.players.models import Player
from games.scorebook.access import lock_keeper
from games.scorebook.actions.adding import NewVisit
from games.scorebook.history.saving import mark_changed
from games.scorebook.models import AlleyCard, AlleyGame, VisitBowler

MAX_UNDOABLE = 10


def remember_import(keeper: Player, file_name: str, added: list[NewVisit], longer: list[NewVisit]) -> None:
    """Note the rows of the visits that were just `added`, and of the new cards in those that are `longer`."""
    cards = [card for new in (*added, *longer) for card in new.cards]
    ids = {
        "visits": [new.visit.id for new in (*added, *longer)],
        "games": [
            *{game.id for new in added for game in new.games.values()} | {card.game_id for card in cards}
        ],
        "bowlers": [*{each.id for new in added for each in new.bowlers} | {card.bowler_id for card in cards}],
        "cards": [card.id for card in cards],
    }
    imports = keeper.history_imports
    imports.create(file_name=file_name, card_count=len(cards), added=ids)
    imports.exclude(id__in=list(imports.values_list("id", flat=True)[:MAX_UNDOABLE])).delete()


@transaction.atomic
def undo_import(keeper: Player, import_id: int) -> None:
    """Delete the cards that an import added, and any game, bowler or visit that this leaves empty."""
    lock_keeper(keeper)
    done = keeper.history_imports.filter(id=import_id).first()
    if done is None:
        raise NotFound("no_such_import", _("That import has already been undone, or is too old to undo."))
    visit_ids = done.added["visits"]
    list(keeper.visits.select_for_update().order_by("id").values_list("id"))
    for name, rows in (
        ("cards", AlleyCard.objects.all()),
        ("games", AlleyGame.objects.filter(cards=None)),
        ("bowlers", VisitBowler.objects.filter(cards=None)),
    ):
        for ids in batches(done.added[name]):
            rows.filter(id__in=ids).delete()
    for ids in batches(visit_ids):
        keeper.visits.filter(id__in=ids, games=None).delete()
        _close_up_bowlers(ids)
    mark_changed(visit_ids)
    done.delete()


def _close_up_bowlers(visit_ids: list[str]) -> None:
    """Leave no gap in a visit's bowling order."""
    bowlers = VisitBowler.objects.filter(visit__in=visit_ids).order_by("visit_id", "position")
    for _visit_id, own in groupby(bowlers, lambda bowler: bowler.visit_id):
        for position, bowler in enumerate(own):
            if bowler.position != position:
                bowler.position = position
                bowler.save(update_fields=["position"])
