"""Typing and correcting the scores of a tournament at an alley."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from leagues.corrections.actions import ASK, Approval
from leagues.scoring.marks import ABSENTEE, Mark, read_mark
from leagues.tournaments.draws.matches import THE_GAME, ScoreState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Score
from leagues.tournaments.organizing.cells import Cell, checked_mark, describe, mark_of
from leagues.tournaments.organizing.changes import (
    TournamentChange,
    changing_tournament,
    check_at_alley,
    check_not_called_off,
)


class Typing(NamedTuple):
    """What was typed in a cell, and what the cell held when its page was drawn."""

    text: str
    seen: str = ""


class BadCells(Invalid):
    """Nothing was saved. `problems` says what is wrong in each cell."""

    def __init__(self, problems: dict[Cell, str]) -> None:
        super().__init__("bad_scores", _("Nothing was saved. Correct the marked cells, and save again."))
        self.problems = problems


def save_scores(
    organizer: Player, tournament_id: str, typed: Mapping[Cell, Typing], approval: Approval = ASK
) -> None:
    """Save all of these cells, or none. Changing a score is a correction, and adding one in turn is not."""
    with changing_tournament(organizer, tournament_id, _("Scores corrected"), approval) as change:
        check_at_alley(change.tournament)
        check_not_called_off(change.tournament)
        change.needs_reason = True
        writer, problems = ScoreWriter(change), {}
        for cell, typing in sorted(typed.items(), key=lambda item: (item[0].match_id or 0, item[0])):
            try:
                writer.write(cell, _read(writer, cell, typing))
            except ValueError as error:
                problems[cell] = str(error)
            except (Conflict, Invalid) as refusal:
                problems[cell] = refusal.detail
        if problems:
            raise BadCells(problems)
        writer.finish()


class ScoreWriter:
    """Writes scores into a locked tournament, and records the corrections among them. End with `finish`."""

    def __init__(self, change: TournamentChange) -> None:
        self.change, self.loaded = change, change.loaded
        self.stored = {Cell.of(score): score for score in change.loaded.scores}
        self.added: list[Score] = []
        self.corrected_matches: set[int] = set()

    def write(self, cell: Cell, mark: Mark | None) -> bool:
        """Put a mark in a cell, and say whether that added a score with no need of a correction."""
        old = self.stored.get(cell)
        if mark == mark_of(old):
            return False
        is_in_turn = cell.match_id is not None or self.change.before.is_qualifying
        if old or not is_in_turn:
            self._record(cell, mark_of(old), mark)
        if old:
            self.stored.pop(cell).delete()
        if old and cell.match_id:
            self.corrected_matches.add(cell.match_id)
        if mark:
            state = ScoreState.ABSENT if mark.kind == ABSENTEE else ScoreState.BOWLED
            self.added.append(Score(**cell._asdict(), state=state, pins=mark.score))
        return is_in_turn and not old

    def finish(self) -> None:
        """Save the new scores, and take off the roll-offs of a match that is no longer tied."""
        Score.objects.bulk_create(self.added)
        if not self.corrected_matches:
            return
        loaded = LoadedTournament(self.loaded.tournament)
        for score in loaded.scores:
            last = last_cell_number(loaded, score.match_id) if score.match_id in self.corrected_matches else 0
            if 0 < last < score.number:
                self._record(Cell.of(score), mark_of(score), None)
                score.delete()

    def _record(self, cell: Cell, old: Mark | None, new: Mark | None) -> None:
        line = f"{self.change.before.names[cell.entry_id]}, {cell.title}: {describe(old)} → {describe(new)}"
        self.change.record(f"{self.change.before.title_of(cell.match_id)}. {line}" if cell.match_id else line)


def last_cell_number(loaded: LoadedTournament, match_id: int) -> int:
    """Give the number of the last score that a match has, or waits for. It is 0 if it takes no scores."""
    drawn = loaded.current_matches.get(match_id)
    return drawn.verdict.number if drawn and drawn.verdict else 0


def _read(writer: ScoreWriter, cell: Cell, typing: Typing) -> Mark | None:
    loaded = writer.loaded
    _check_exists(loaded, cell)
    name, stored = loaded.entries[cell.entry_id].name, mark_of(writer.stored.get(cell))
    mark = checked_mark(loaded.tournament, name, cell, read_mark(typing.text))
    if mark != stored and typing.seen != str(stored or ""):
        problem = _("Since you opened this page, %s was saved here. To replace that, save again.")
        raise Conflict("overtaken", problem % (stored or _("a blank"),))
    return mark


def _check_exists(loaded: LoadedTournament, cell: Cell) -> None:
    if cell.match_id is None:
        exists = cell.entry_id in loaded.entries and cell.number in loaded.game_numbers
    else:
        is_reached = THE_GAME <= cell.number <= last_cell_number(loaded, cell.match_id)
        exists = is_reached and cell.entry_id in loaded.current_matches[cell.match_id].entries
    if not exists:
        raise Conflict("no_such_cell", _("A score that you typed is for a game that is no longer here."))
