"""Imports a bowler's history. It locks the player, and then their visits."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.players.models import Player
from games.scorebook.access import lock_keeper
from games.scorebook.actions.adding import add_visits
from games.scorebook.history.planning import Plan, find_me, plan_import
from games.scorebook.history.reader.review import HistoryReview
from games.scorebook.history.saving import longer_visits, mark_changed, new_visit
from games.scorebook.history.stored import load_log
from games.scorebook.history.undoing import remember_import
from games.scorebook.limits import MAX_VISITS
from games.scorebook.models import Visit


def preview_import(keeper: Player, review: HistoryReview) -> Plan:
    """Work out what a file would add, and put any questions and errors in its review."""
    find_me(review, keeper)
    if not review.is_settled:
        return Plan()
    plan = plan_import(review, load_log(_visits_during(keeper, review)))
    if plan.visits and keeper.visits.count() + len(plan.visits) > MAX_VISITS:
        problem = _("This file would take your scorebook past %s visits, which is the limit.")
        review.refusal = problem % f"{MAX_VISITS:,}"
    return plan


def import_history(keeper: Player, review: HistoryReview, approved: str, file_name: str) -> tuple[Plan, bool]:
    """Save a file, if `approved` is the fingerprint of what it adds. Return that, and whether it is saved."""
    versions = _versions(keeper.visits.all())
    plan = preview_import(keeper, review)
    if not (review.is_settled and plan.additions and approved == plan.fingerprint):
        return plan, False
    # Planning and scoring a long file take seconds, so they are done before any lock is held.
    added = [new_visit(keeper, visit) for visit in plan.visits]
    with transaction.atomic():
        lock_keeper(keeper)
        if _versions(keeper.visits.select_for_update()) != versions:
            plan = preview_import(keeper, review)
            if not (review.is_settled and approved == plan.fingerprint):
                return plan, False
        longer = longer_visits(keeper, plan.extensions)
        add_visits([*added, *longer])
        mark_changed([new.visit.id for new in longer])
        remember_import(keeper, file_name, added, longer)
    return plan, True


def _versions(visits: QuerySet[Visit]) -> dict[str, int]:
    return dict(visits.order_by("id").values_list("id", "version"))


def _visits_during(keeper: Player, review: HistoryReview) -> QuerySet[Visit]:
    dates = [visit.occasion.date for visit in review.visits]
    return keeper.visits.filter(date__range=(min(dates), max(dates)))
