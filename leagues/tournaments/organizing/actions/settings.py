"""Changing a tournament's terms, as far as that is still safe."""

from datetime import UTC, datetime, timedelta
from typing import Any

from django.db.models import Field
from django.utils.text import capfirst
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from games.core.dates import moment_in_words
from games.core.errors import Conflict
from games.players.models import Player
from leagues.corrections.actions import ASK, Approval, shown_value
from leagues.tournaments.actions.tables import relist_games
from leagues.tournaments.hosting.terms import check_close_is_ahead, check_terms, require
from leagues.tournaments.models import Stage, Tournament
from leagues.tournaments.organizing.changes import TournamentChange, changing_tournament

# Nobody's result depends on these.
LABELS = ("name", "is_public")
RULES = ("games", "finals", "finalists", "handicap_percent", "handicap_basis", "handicap_cap")
DEADLINES = ("closes_at", "time_to_turn_up")


def rules_of(tournament: Tournament) -> list[str]:
    """List the terms that can change only until qualifying closes."""
    return [*RULES, *(DEADLINES if tournament.is_online else ())]


def changeable_terms(tournament: Tournament) -> list[str]:
    """The game, lane and way are never among them, since people entered for those."""
    terms = ["name"]
    if tournament.stage == Stage.QUALIFYING:
        terms += rules_of(tournament)
    # A league's bowlers did not ask to be listed for everybody.
    return terms if tournament.league_id else [*terms, "is_public"]


def change_terms(organizer: Player, tournament_id: str, approval: Approval = ASK, **terms: Any) -> None:
    """Set some of a tournament's fields. Once anybody has bowled, a new rule or deadline is a correction."""
    with changing_tournament(organizer, tournament_id, _("Settings changed"), approval) as change:
        tournament = change.tournament
        changed = {name: value for name, value in terms.items() if value != getattr(tournament, name)}
        if changed.keys() - changeable_terms(tournament):
            raise Conflict("terms_fixed", _("Qualifying has closed, so that can no longer be changed."))
        for name, value in changed.items():
            if change.before.has_begun and name not in LABELS:
                _record(change, name, value)
            setattr(tournament, name, value)
        check_terms(tournament)
        furthest = max((score.number for score in change.loaded.scores if not score.match_id), default=0)
        require(furthest <= tournament.games, "games", _("Somebody has already bowled game %d.") % furthest)
        if closes_at := changed.get("closes_at"):
            check_close_is_ahead(closes_at)
        tournament.save(update_fields=list(changed))
    if "is_public" in changed:
        relist_games(tournament_id)


def _record(change: TournamentChange, name: str, value: object) -> None:
    column: Any = Tournament._meta.get_field(name)
    old, new = (_shown(column, each) for each in (getattr(change.tournament, name), value))
    change.record(f"{capfirst(column.verbose_name)}: {old} → {new}")


def _shown(column: "Field[Any, Any]", value: object) -> str:
    if isinstance(value, datetime):
        return moment_in_words(value)
    if isinstance(value, timedelta):
        start = datetime(2000, 1, 1, tzinfo=UTC)
        return timeuntil(start + value, start)
    return shown_value(column, value)
