"""Records the scores bowled at a real alley, and corrections to them."""

from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from leagues.core.lock import locked_league_for_organizer
from leagues.core.lookups import find_week
from leagues.corrections.actions import PREVIEW, Approval, SeasonChange, changing_season, checked_reason
from leagues.models import Game, League, Series, Week
from leagues.scores.checks import ScoreChecker
from leagues.scores.editing import WeekEdit
from leagues.scores.grid import GridPost, grid_of, read_typed_rows, rows_by_name
from leagues.scores.lineups import ScoreLine


@dataclass(frozen=True)
class RecordedScores:
    """The `changes` to scores, and their `effects` on pairings, points and handicaps, in words."""

    changes: list[str]
    effects: list[str]
    needs_reason: bool
    # One for each week that changes.
    edits: list[WeekEdit] = field(compare=False)


def record_scores(
    organizer: Player,
    league_id: str,
    lines_by_week: dict[int, list[ScoreLine]],
    *,
    reason: str = "",
    versions: dict[int, int] | None = None,
    preview: bool = False,
) -> RecordedScores:
    """Save all of the lines or none. Other games are left alone, and the same scores again change nothing."""
    approval = PREVIEW if preview else Approval(is_given=True, reason=reason)
    with transaction.atomic():
        with changing_season(organizer, league_id, _("Scores were entered."), approval) as change:
            edits = write_scores(change, lines_by_week, versions)
            needs_reason = any(edit.is_correction for edit in edits)
            if needs_reason and not preview:
                checked_reason(reason)
        transaction.set_rollback(not edits)
    effects = [*change.losses, *change.redraws, *change.effects]
    return RecordedScores([line for edit in edits for line in edit.changes()], effects, needs_reason, edits)


def write_scores(
    change: SeasonChange, lines_by_week: dict[int, list[ScoreLine]], versions: dict[int, int] | None = None
) -> list[WeekEdit]:
    """Save lines inside a change that is already tracked. Return an edit for each week that they alter."""
    edits = _edits(change.league, lines_by_week, versions or {})
    for edit in edits:
        _store(edit)
        if edit.is_correction:
            change.record(edit.changes(), week=edit.week)
    return edits


def save_grid(organizer: Player, league_id: str, week_number: int, post: GridPost) -> dict[str, object]:
    """Save a grid's rows, unless they have `problems` or are `changes` that still need a reason."""
    with locked_league_for_organizer(organizer, league_id) as league:
        week = week_to_score(league, week_number)
        grid = grid_of(league, week)
        lines, problems = read_typed_rows(ScoreChecker(league), grid, post.rows)
        unsaved = {
            "stored": rows_by_name(grid),
            "saved": False,
            "problems": problems,
            "changes": [],
            "effects": [],
        }
        if problems:
            return unsaved
        by_week = {week_number: lines}
        if post.reason is None and any(edit.is_correction for edit in _edits(league, by_week, {})):
            preview = record_scores(organizer, league_id, by_week, preview=True)
            return unsaved | {"changes": preview.changes, "effects": preview.effects}
        record_scores(organizer, league_id, by_week, reason=post.reason or "")
        return unsaved | {"stored": rows_by_name(grid_of(league, week)), "saved": True}


def week_to_score(league: League, number: int) -> Week:
    if league.is_online:
        raise Invalid("online_league", _("This league bowls online, so nobody types its scores."))
    return find_week(league, number)


def _edits(
    league: League, lines_by_week: dict[int, list[ScoreLine]], versions: dict[int, int]
) -> list[WeekEdit]:
    checker, edits = ScoreChecker(league), []
    for number, lines in sorted(lines_by_week.items()):
        week = week_to_score(league, number)
        edit = WeekEdit(checker, week, lines)
        if not edit.changed:
            continue
        if versions.get(number, week.version) != week.version:
            raise Conflict("stale_week", _("Somebody else has changed week %d. Look at it again.") % number)
        if week.is_closed:
            edit.check_nothing_cleared()
        edits.append(edit)
    return edits


def _store(edit: WeekEdit) -> None:
    """Delete and recreate each changed place, so that two bowlers can swap without breaking a constraint."""
    week = edit.week
    # An unchanged game keeps its card, and its id, by which reopening a week finds what closing it marked.
    columns = "id", "card", "series__team", "series__position", "number", "kind", "score"
    games = Game.objects.filter(series__week=week).values_list(*columns)
    kept = {tuple(game): {"id": game_id, "card_id": card_id} for game_id, card_id, *game in games}
    held = [series.id for series in week.series.all() if (series.team_id, series.position) in edit.changed]
    week.series.filter(id__in=held).delete()
    entries = [(place, entry) for place in edit.changed for entry in edit.after.get(place, [])]
    made = Series.objects.bulk_create(
        Series(week=week, **place._asdict(), bowler_id=entry.bowler_id, is_pre_bowled=entry.is_pre_bowled)
        for place, entry in entries
    )
    Game.objects.bulk_create(
        Game(series=series, number=number, **mark._asdict(), **kept.get((*place, number, *mark), {}))
        for series, (place, entry) in zip(made, entries, strict=True)
        for number, mark in entry.games.items()
    )
    week.version += 1
    week.save(update_fields=["version"])
