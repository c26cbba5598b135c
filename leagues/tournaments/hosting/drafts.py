"""Turns what a player asked for, in the form or the API, into an unsaved tournament."""

from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from leagues.tournaments.hosting import terms
from leagues.tournaments.models import Tournament

MAX_NOTICE = timedelta(days=365)
ONLINE_TERMS = ("lane", "by_hand", "clock_s", "opens_at", "closes_at", "time_to_turn_up")


def draft_tournament(**asked: Any) -> Tournament:
    """Take values for a tournament's fields. One that is None, or that does not apply, gets its default."""
    given = {field: value for field, value in asked.items() if value is not None}
    if not Tournament(**given).is_online:
        given = {field: value for field, value in given.items() if field not in ONLINE_TERMS}
    tournament = Tournament(**given)
    tournament.name = tournament.name.strip()
    tournament.finalists = terms.finalists_for(tournament.finals, given.get("finalists"))
    if not (tournament.handicap_percent and "handicap_basis" in given):
        tournament.handicap_basis = terms.usual_basis(tournament)
    if not tournament.handicap_percent:
        tournament.handicap_cap = None
    if tournament.is_online:
        now = timezone.now()
        tournament.lane = given.get("lane", terms.DEFAULT_LANE)
        tournament.opens_at = max(tournament.opens_at, now)
        is_soon = tournament.opens_at <= now + MAX_NOTICE
        terms.require(is_soon, "opens_at", _("Qualifying must open within a year."))
        tournament.closes_at = tournament.closes_at or tournament.opens_at + terms.DEFAULT_WINDOW
        terms.check_close_is_ahead(tournament.closes_at)
    return tournament
