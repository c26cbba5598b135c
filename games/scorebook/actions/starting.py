"""Starts a visit under an id that a phone made up."""

import re

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.core.rulesets import checked_ruleset
from games.players.models import Player
from games.scorebook.access import lock_keeper
from games.scorebook.actions.adding import NewVisit, add_visits
from games.scorebook.changes import StartVisit
from games.scorebook.entries import blank_entries
from games.scorebook.limits import MAX_VISITS
from games.scorebook.models import DeletedVisit, Visit, VisitBowler

VISIT_ID = re.compile(r"[A-Za-z0-9]{12}")


@transaction.atomic
def start_visit(keeper: Player, visit_id: str, start: StartVisit) -> None:
    """Add the visit with its first game, unless it exists or has been deleted."""
    lock_keeper(keeper)
    if keeper.visits.filter(id=visit_id).exists() or DeletedVisit.objects.filter(id=visit_id).exists():
        return
    ruleset = checked_ruleset(start.ruleset)
    _check_ids(visit_id, start)
    check_room(keeper)
    new = NewVisit(Visit(id=visit_id, keeper=keeper, ruleset=start.ruleset, date=start.date))
    for first in start.bowlers:
        new.add_card(1, VisitBowler(key=first.bowler, name=first.name), blank_entries(ruleset))
    try:
        add_visits([new])
    except IntegrityError:
        raise Conflict("visit_id_taken", _("Another visit has this id. Save this as a new visit.")) from None


def check_room(keeper: Player) -> None:
    """Refuse another visit in a scorebook that is full. The caller holds the keeper's lock."""
    if keeper.visits.count() >= MAX_VISITS:
        detail = _("Your scorebook has %d visits, which is the limit. Delete one to make room.")
        raise Conflict("too_many_visits", detail % MAX_VISITS)


def _check_ids(visit_id: str, start: StartVisit) -> None:
    if not VISIT_ID.fullmatch(visit_id):
        raise Invalid("bad_request", _("A new visit's id is 12 letters or digits."))
    if len({first.bowler for first in start.bowlers}) < len(start.bowlers):
        raise Invalid("bad_request", _("Each bowler needs a different key."), field="bowlers")
