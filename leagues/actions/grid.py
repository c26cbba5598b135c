"""Saving the rows that an organizer has typed."""

from dataclasses import dataclass, field

from games.players.models import Player
from leagues.actions.lock import run_by
from leagues.actions.scores import record_scores, week_to_score
from leagues.grid import Problems, TypedRow, fields_of, grid_of, read_rows
from leagues.lineups import Scorer


@dataclass(frozen=True)
class Answer:
    """Either it was saved, or it has problems, or it is a correction that waits for its reason."""

    stored: dict[str, str]
    saved: bool = False
    problems: Problems = field(default_factory=dict)
    changes: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)


def save_grid(
    organizer: Player, league_id: str, week_number: int, rows: list[TypedRow], reason: str | None = None
) -> Answer:
    with run_by(organizer, league_id) as league:
        week = week_to_score(league, week_number)
        grid = grid_of(league, week)
        lines, problems = read_rows(Scorer(league), grid, rows)
        if problems:
            return Answer(fields_of(grid), problems=problems)
        if reason is None:
            preview = record_scores(organizer, league_id, {week_number: lines}, preview=True)
            if preview.needs_reason:
                return Answer(fields_of(grid), changes=preview.changes, effects=preview.effects)
        record_scores(organizer, league_id, {week_number: lines}, reason=reason or "")
        return Answer(fields_of(grid_of(league, week)), saved=True)
