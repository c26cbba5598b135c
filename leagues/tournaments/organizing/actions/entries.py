"""Adding, changing and removing a tournament's entries."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid, NotFound
from games.players.models import Player
from games.rules import RULESETS
from leagues.core.names import normalize_name
from leagues.corrections.actions import ASK, Approval
from leagues.night.text import one_line
from leagues.rosters.identity import MAX_NAME_LENGTH
from leagues.tournaments.actions.entering import MAX_ENTRIES
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Stage, Tournament, Withdrawal
from leagues.tournaments.organizing.changes import (
    TournamentChange,
    changing_tournament,
    check_at_alley,
    check_not_called_off,
)


def add_bowlers(
    organizer: Player, tournament_id: str, bowlers: Iterable[tuple[str, int | None]]
) -> list[Entry]:
    """Enter bowlers at an alley, each with their name and any average. If one is refused, none is added."""
    with changing_tournament(organizer, tournament_id, "", ASK) as change:
        check_at_alley(change.tournament)
        entries = list(change.loaded.entries.values())
        return [add_bowler(change.tournament, entries, name, average) for name, average in bowlers]


def add_bowler(tournament: Tournament, entries: list[Entry], name: str, average: int | None) -> Entry:
    """Add a bowler to a locked tournament, and to `entries`, which are those that it has."""
    if not tournament.is_qualifying:
        raise Conflict("entries_closed", _("Qualifying has closed. Reopen it to add %s.") % name)
    if len(entries) >= MAX_ENTRIES:
        raise Conflict("tournament_full", _("A tournament can have at most %d entries.") % MAX_ENTRIES)
    name = _checked_name(name, entries)
    check_average(tournament, name, average)
    entries.append(tournament.entries.create(given_name=name, average=average))
    return entries[-1]


def change_entry(
    organizer: Player,
    tournament_id: str,
    entry_id: int,
    approval: Approval = ASK,
    *,
    average: int | None,
    name: str | None = None,
) -> None:
    """Set an entry's average and, at an alley, its name."""
    with changing_tournament(organizer, tournament_id, _("Entry corrected"), approval) as change:
        tournament, entry = change.tournament, find_entry(change.loaded, entry_id)
        check_not_called_off(tournament)
        if name is not None:
            check_at_alley(tournament)
            others = [other for other in change.loaded.entries.values() if other != entry]
            entry.given_name = _checked_name(name, others)
            entry.save(update_fields=["given_name"])
        if entry.player_id == organizer.pk and average != entry.average and change.loaded.scores_of(entry.pk):
            raise Conflict("own_average", _("You have bowled, so you cannot change your own average."))
        set_average(change, entry, average)


def set_average(change: TournamentChange, entry: Entry, average: int | None) -> None:
    """Set an average. That is a correction once its bowler has bowled with the handicap that it gave."""
    tournament, old = change.tournament, entry.average
    check_average(tournament, entry.name, average)
    if average == old:
        return
    entry.average = average
    entry.save(update_fields=["average"])
    # An organizer's own average is listed even before they bowl, since nobody else vouches for it.
    is_own = entry.player_id == tournament.organizer_id
    if tournament.handicap_percent and (is_own or change.loaded.scores_of(entry.pk)):
        line = _("%(name)s, average: %(old)s → %(new)s, so handicap: %(had)d → %(has)d")
        averages = {
            "old": _("none") if old is None else old,
            "new": _("none") if average is None else average,
        }
        handicaps = {"had": tournament.handicap_for(old), "has": tournament.handicap_for(average)}
        change.record(line % {"name": entry.name, **averages, **handicaps})


def remove_entry(organizer: Player, tournament_id: str, entry_id: int, approval: Approval = ASK) -> None:
    """Take an entry out, even of a finished tournament. At an alley, one with no score is just deleted."""
    with changing_tournament(organizer, tournament_id, _("A bowler withdrew"), approval) as change:
        tournament, entry = change.tournament, find_entry(change.loaded, entry_id)
        check_not_called_off(tournament)
        if entry.player_id == organizer.pk:
            raise Conflict("own_entry", _("To leave it yourself, withdraw on the tournament's page."))
        has_bowled = any(score.entry_id == entry.pk for score in change.loaded.scores)
        if not (tournament.is_online or has_bowled):
            entry.delete()
        elif not entry.withdrawal:
            withdraw_entry(change, entry)


def withdraw_entry(change: TournamentChange, entry: Entry) -> None:
    tournament = change.tournament
    if tournament.stage == Stage.FINISHED:
        # It finishes again as the change is worked out.
        tournament.stage = Stage.FINALS
    if tournament.is_online:
        entry.go_out(Withdrawal.REMOVED)
        change.record(_("%s is removed from the tournament.") % entry.name)
        change.warnings.append(
            _("Any game that they are in ends. They cannot enter again unless you put them back.")
        )
        change.needs_reason = True
    else:
        entry.go_out(Withdrawal.OWN)
        change.record(_("%s withdraws.") % entry.name)


def put_back(organizer: Player, tournament_id: str, entry_id: int, approval: Approval = ASK) -> None:
    """Undo a removal. The entry has the games that it had."""
    with changing_tournament(organizer, tournament_id, _("A bowler was put back"), approval) as change:
        entry = find_entry(change.loaded, entry_id)
        check_not_called_off(change.tournament)
        if not entry.withdrawal:
            return
        if not may_put_back(change.tournament, entry):
            raise Conflict("not_removed", _("You can put back only somebody whom you removed."))
        entry.come_back()
        change.record(_("%s is back in the tournament.") % entry.name)


def may_put_back(tournament: Tournament, entry: Entry) -> bool:
    """A player's own withdrawal, and an admin's removal, are not the organizer's to undo."""
    return entry.withdrawal == (Withdrawal.REMOVED if tournament.is_online else Withdrawal.OWN)


def find_entry(loaded: LoadedTournament, entry_id: int) -> Entry:
    if entry_id not in loaded.entries:
        raise NotFound("no_such_entry", _("This tournament has no such bowler."))
    return loaded.entries[entry_id]


def check_average(tournament: Tournament, name: str, average: int | None) -> None:
    most = RULESETS[tournament.ruleset].perfect_score
    if average is not None and not 0 <= average <= most:
        problem = _("%(name)s cannot average %(average)d: the most is %(most)d.")
        raise Invalid(
            "no_such_average", problem % {"name": name, "average": average, "most": most}, field="average"
        )


def _checked_name(name: str, others: Iterable[Entry]) -> str:
    """No two bowlers share a name, since a printed draw and a spreadsheet have nothing else to go by."""
    if not (name := one_line(name, MAX_NAME_LENGTH, "name")):
        raise Invalid("no_name", _("Name the bowler."), field="name")
    key = normalize_name(name)
    if namesake := next((other for other in others if normalize_name(other.name) == key), None):
        problem = _("%s is already entered. If this is somebody else, add an initial to the name.")
        raise Invalid("name_taken", problem % namesake.name, field="name")
    return name
