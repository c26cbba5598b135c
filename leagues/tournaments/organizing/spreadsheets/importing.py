"""Imports bowlers and qualifying scores. An empty cell leaves what is stored alone."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from games.core.spreadsheets.questions import Questions
from games.core.spreadsheets.records import Records
from games.players.models import Player
from leagues.core.names import closest_names, normalize_name
from leagues.corrections.actions import Approval
from leagues.tournaments.models import Entry
from leagues.tournaments.organizing.actions.entries import add_bowler, set_average, withdraw_entry
from leagues.tournaments.organizing.actions.scores import ScoreWriter
from leagues.tournaments.organizing.cells import Cell
from leagues.tournaments.organizing.changes import (
    TournamentChange,
    changing_tournament,
    check_at_alley,
    check_not_called_off,
)
from leagues.tournaments.organizing.spreadsheets.reading import ListedEntry, read_entries
from leagues.uploads.actions import BaseUpload, try_import
from leagues.uploads.questions import NEW

EntryUpload = BaseUpload[TournamentChange]
MIN_LIKENESS = 0.6


def import_entries(
    organizer: Player, tournament_id: str, records: Records, approval: Approval, answers: Mapping[str, object]
) -> EntryUpload:
    return try_import(
        lambda tracked: changing_tournament(
            organizer, tournament_id, _("Imported from a spreadsheet"), tracked
        ),
        lambda change: EntryUpload(change, records, Questions(answers)),
        _import,
        approval,
    )


def _import(upload: EntryUpload) -> None:
    change, tournament = upload.change, upload.change.tournament
    check_at_alley(tournament)
    check_not_called_off(tournament)
    everybody, entries = read_entries(upload, tournament), list(change.loaded.entries.values())
    unclaimed = {normalize_name(entry.name): entry for entry in entries}
    named = [(listed, unclaimed.pop(normalize_name(listed.name), None)) for listed in everybody]
    writer = ScoreWriter(change)
    for listed, exact in named:
        with upload.row(listed.row):
            if entry := exact or _misspelt(upload, listed, unclaimed):
                _update_average(upload, entry, listed.average)
            else:
                entry = add_bowler(tournament, entries, listed.name, listed.average)
                average = _("no average") if entry.average is None else _("average %d") % entry.average
                upload.report(_("%(name)s is added, with %(average)s.") % {"name": entry, "average": average})
            _write_games(upload, writer, entry, listed)
            if listed.has_withdrawn and not entry.withdrawal:
                withdraw_entry(change, entry)
    writer.finish()
    if not any(listed.games for listed in everybody):
        upload.warnings.append(_("No scores were read. Head their columns Game 1, Game 2 and so on."))


def _misspelt(upload: EntryUpload, listed: ListedEntry, unclaimed: dict[str, Entry]) -> Entry | None:
    """Ask whether a new name means a like one that the file leaves out."""
    close = closest_names(normalize_name(listed.name), unclaimed, 5, MIN_LIKENESS)
    if not close:
        return None
    keys = {str(unclaimed[key].pk): key for key in close}
    choices = {pk: unclaimed[key].name for pk, key in keys.items()} | {NEW: _("Add as a new bowler")}
    answer = upload.questions.ask(
        listed.row, _("Nobody called “%s” is entered. Who is it?") % listed.name, choices
    )
    return None if answer == NEW else unclaimed.pop(keys[answer])


def _update_average(upload: EntryUpload, entry: Entry, average: int | None) -> None:
    if average in (None, entry.average):
        return
    corrections = len(upload.change.changes)
    set_average(upload.change, entry, average)
    if len(upload.change.changes) == corrections:
        upload.report(_("%(name)s has an average of %(average)d.") % {"name": entry, "average": average})


def _write_games(upload: EntryUpload, writer: ScoreWriter, entry: Entry, listed: ListedEntry) -> None:
    cells = {Cell(entry.pk, number): mark for number, mark in sorted(listed.games.items())}
    if added := [f"{cell.title}: {mark}" for cell, mark in cells.items() if writer.write(cell, mark)]:
        upload.report(f"{entry}, {', '.join(added)}")
