"""Recording what was bowled at a real alley, and correcting it."""

from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid, NotFound
from games.players.models import Player
from leagues.core.lock import locked_league_for_organizer
from leagues.corrections.actions import PREVIEW, Approval, changing_season, checked_reason
from leagues.models import Game, League, Series, Week
from leagues.scores.grid import Problems, TypedRow, fields_of, grid_of, read_rows
from leagues.scores.lineups import (
    NOBODY,
    LineupEditor,
    Lineups,
    ScoreLine,
    changed_places,
    rewrites,
    stored_lineups,
    teams_with_a_match,
)
from leagues.scoring.marks import Mark


@dataclass(frozen=True)
class RecordedScores:
    """`changes` are to scores. `effects` follow from them: on pairings, points and handicaps."""

    changes: list[str]
    effects: list[str]
    needs_reason: bool


@dataclass(frozen=True)
class WeekEdit:
    week: Week
    before: Lineups
    after: Lineups
    changes: list[str]

    @property
    def is_correction(self) -> bool:
        return self.week.has_been_closed or rewrites(self.before, self.after)


def record_scores(
    organizer: Player,
    league_id: str,
    lines_by_week: dict[int, list[ScoreLine]],
    *,
    reason: str = "",
    versions: dict[int, int] | None = None,
    preview: bool = False,
) -> RecordedScores:
    """All or nothing. Games that are not named are left alone, and the same scores again change nothing."""
    approval = PREVIEW if preview else Approval(is_given=True, reason=reason)
    with transaction.atomic():
        with changing_season(organizer, league_id, _("Scores were entered."), approval) as change:
            edits = _edits(change.league, lines_by_week, versions or {})
            corrections = [edit for edit in edits if edit.is_correction]
            if corrections and not preview:
                checked_reason(reason)
            for edit in edits:
                _store(edit)
            for edit in corrections:
                change.record(edit.changes, week=edit.week)
        transaction.set_rollback(not edits)
    effects = [*change.losses, *change.redraws, *change.effects]
    return RecordedScores([line for edit in edits for line in edit.changes], effects, bool(corrections))


def week_to_score(league: League, number: int) -> Week:
    if league.is_online:
        raise Invalid("online_league", _("This league bowls online, so nobody types its scores."))
    try:
        return league.weeks.get(number=number)
    except Week.DoesNotExist:
        raise NotFound("no_such_week", _("This league has no week %d.") % number) from None


def _edits(
    league: League, lines_by_week: dict[int, list[ScoreLine]], versions: dict[int, int]
) -> list[WeekEdit]:
    scorer = LineupEditor(league)
    edits = []
    for number, lines in sorted(lines_by_week.items()):
        week = week_to_score(league, number)
        before = stored_lineups(week)
        after = scorer.written(week, before, lines)
        if after == before:
            continue
        if versions.get(number, week.version) != week.version:
            raise Conflict("stale_week", _("Somebody else has changed week %d. Look at it again.") % number)
        if week.status == Week.Status.CLOSED:
            _check_no_gaps(week, before, after)
        edits.append(WeekEdit(week, before, after, list(scorer.changes(week, before, after))))
    return edits


def _check_no_gaps(week: Week, before: Lineups, after: Lineups) -> None:
    playing = teams_with_a_match(week)
    for place, entry in before.items():
        cleared = entry.games.keys() - after.get(place, NOBODY).games.keys()
        if cleared and place.team_id in playing:
            problem = _("Week %d is closed, so every game needs a score, a (absent) or v (vacant).")
            raise Invalid("closed_week", problem % week.number, field=place.field(min(cleared)))


def _store(edit: WeekEdit) -> None:
    """Changed places are made afresh, so that two bowlers can swap without ever holding two at once."""
    week = edit.week
    places = changed_places(edit.before, edit.after)
    # A game that stays as it was keeps its card, and its id, by which reopening knows the marks of closing.
    games = Game.objects.filter(series__week=week)
    kept = {
        (team_id, position, number, Mark(kind, score)): {"id": game_id, "card_id": card_id}
        for game_id, card_id, team_id, position, number, kind, score in games.values_list(
            "id", "card", "series__team", "series__position", "number", "kind", "score"
        )
    }
    held = {(series.team_id, series.position): series.id for series in week.series.all()}
    week.series.filter(id__in=[held[place] for place in places if place in held]).delete()
    entries = {place: edit.after[place] for place in places if place in edit.after}
    made = Series.objects.bulk_create(
        Series(week=week, team_id=place.team_id, position=place.position, bowler_id=entry.bowler_id)
        for place, entry in entries.items()
    )
    Game.objects.bulk_create(
        Game(series=series, number=number, **mark._asdict(), **kept.get((*place, number, mark), {}))
        for series, (place, entry) in zip(made, entries.items(), strict=True)
        for number, mark in entry.games.items()
    )
    week.version += 1
    week.save(update_fields=["version"])


@dataclass(frozen=True)
class GridResponse:
    """Either it was saved, or it has problems, or it is a correction that waits for its reason."""

    stored: dict[str, str]
    saved: bool = False
    problems: Problems = field(default_factory=dict)
    changes: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)


def save_grid(
    organizer: Player, league_id: str, week_number: int, rows: list[TypedRow], reason: str | None = None
) -> GridResponse:
    with locked_league_for_organizer(organizer, league_id) as league:
        week = week_to_score(league, week_number)
        grid = grid_of(league, week)
        lines, problems = read_rows(LineupEditor(league), grid, rows)
        if problems:
            return GridResponse(fields_of(grid), problems=problems)
        if reason is None:
            preview = record_scores(organizer, league_id, {week_number: lines}, preview=True)
            if preview.needs_reason:
                return GridResponse(fields_of(grid), changes=preview.changes, effects=preview.effects)
        record_scores(organizer, league_id, {week_number: lines}, reason=reason or "")
        return GridResponse(fields_of(grid_of(league, week)), saved=True)
