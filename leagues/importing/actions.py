"""Imports a sheet of scores. A preview and a save both run on a copy of the league."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Refusal
from games.core.spreadsheets.errors import RowError
from games.core.spreadsheets.questions import Unanswered
from games.players.models import Player
from leagues.core.access import league_for_organizer
from leagues.core.names import normalize_name
from leagues.importing.matching import Matcher
from leagues.importing.questions import resolve_doubts
from leagues.importing.reader.reading import ParsedGame, ParsedSheet, duplicate_errors
from leagues.importing.rehearsal import LeagueChanged, Rehearsal
from leagues.importing.substitutions import ImportedLine, Substitutions
from leagues.models import Bowler, League, Week
from leagues.rosters.actions.bowlers import add_bowler
from leagues.scores.actions import RecordedScores, record_scores
from leagues.scores.checks import LineupError, ScoreChecker
from leagues.scores.editing import WeekEdit
from leagues.scores.lineups import ScoreLine, teams_with_a_match
from leagues.scoring.marks import VACANCY, Mark
from leagues.uploads.questions import LeagueQuestions

MAX_REHEARSALS = 3


def import_scores(
    organizer: Player,
    league_id: str,
    reading: ParsedSheet,
    answers: Mapping[str, object],
    approved: str = "",
    reason: str = "",
) -> "ScoreImport":
    """Preview an import, and save it if `approved` is the fingerprint of a preview with the same changes."""
    for _attempt in range(MAX_REHEARSALS):
        with suppress(LeagueChanged):
            league = league_for_organizer(league_id, organizer)
            rehearsal = Rehearsal(league)
            with rehearsal.on_copy():
                imported = ScoreImport(organizer, league, reading, answers)
                if imported.is_settled:
                    imported.record(approved, reason)
                if imported.is_saved:
                    rehearsal.keep()
            if imported.is_saved and imported.edits:
                rehearsal.write(organizer)
            return imported
    raise Conflict("league_busy", _("Others keep changing the league, so nothing was imported. Try again."))


class ScoreImport:
    """A sheet's games as one league's score lines. Once all is settled, `record` enters them."""

    recorded: RecordedScores | None = None
    is_saved = False
    why_not_saved = ""

    def __init__(
        self, organizer: Player, league: League, reading: ParsedSheet, answers: Mapping[str, object]
    ) -> None:
        self.organizer, self.league = organizer, league
        self.questions = LeagueQuestions(answers)
        self.matcher = Matcher(league, self.questions)
        self.notes: list[str] = []
        self.added: dict[str, Bowler] = {}
        self.lines: dict[tuple[int, Hashable], ImportedLine] = {}
        self.series_of: dict[ParsedGame, Hashable] = {}
        repeats = {error.row for error in duplicate_errors(reading.games)}
        self.duplicate_names = {normalize_name(game.bowler) for game in reading.games if game.row in repeats}
        self.errors = [str(error) for error in sorted({*reading.errors, *self.add_all(reading.games)})]
        # Who was replaced cannot be told until every row is known, and may raise more questions.
        self.lines_by_week = self.fit_lineups() if self.is_settled else {}

    @property
    def is_settled(self) -> bool:
        return not self.errors and all(question.answer for question in self.questions)

    @property
    def new_bowlers(self) -> list[str]:
        return [bowler.name for bowler in self.added.values()]

    @property
    def edits(self) -> list[WeekEdit]:
        return self.recorded.edits if self.recorded else []

    @property
    def overwritten_count(self) -> int:
        return sum(len(edit.lost_games) for edit in self.edits)

    @property
    def fingerprint(self) -> str:
        return sha256(repr((self.new_bowlers, self.recorded and self.recorded.changes)).encode()).hexdigest()

    def record(self, approved: str, reason: str) -> None:
        """Save the lines, or else preview them. A refusal is shown with a preview, so no answer is lost."""
        record = partial(record_scores, self.organizer, self.league.id, self.lines_by_week)
        if approved:
            try:
                self.recorded = record(reason=reason)
            except Refusal as refusal:
                self.why_not_saved = refusal.detail
            else:
                self.is_saved = approved == self.fingerprint
                if not self.is_saved:
                    self.why_not_saved = _(
                        "The league or the file has changed. Check this, and save it again."
                    )
                return
        try:
            self.recorded = record(preview=True)
        except LineupError as error:
            self.errors.append(self.with_row(error))
        except Refusal as refusal:
            self.errors.append(refusal.detail)

    def with_row(self, error: LineupError) -> str:
        rows = [
            each.row
            for (number, _who), each in self.lines.items()
            if (number, each.line.team_id, each.line.bowler_id) == error.whose
        ]
        return str(RowError(max(rows), error.detail)) if rows else error.detail

    def add_all(self, games: list[ParsedGame]) -> set[RowError]:
        errors = set()
        for game in games:
            try:
                if resolved := resolve_doubts(game, self.questions):
                    self.add(resolved)
            except Unanswered:
                continue
            except ValueError as error:
                errors.add(RowError(game.row, str(error)))
        return errors | duplicate_errors(self.series_of, self.series_of.__getitem__)

    def fit_lineups(self) -> dict[int, list[ScoreLine]]:
        listed: dict[int, dict[int, list[ImportedLine]]] = defaultdict(lambda: defaultdict(list))
        for (number, _who), each in self.lines.items():
            listed[number][each.line.team_id].append(each)
        lines: dict[int, list[ScoreLine]] = defaultdict(list)
        checker = ScoreChecker(self.league)
        for number, teams in listed.items():
            substitutions = Substitutions(self.matcher, checker, self.matcher.weeks[number])
            for team_id, own in teams.items():
                with suppress(Unanswered):
                    lines[number] += substitutions.fitted(team_id, own)
            self.notes += substitutions.notes
        return lines

    def add(self, game: ParsedGame) -> None:
        if game.number > self.league.games_a_series:
            problem = _("This row has a game %(game)d, but the league bowls %(games)d a week.")
            raise ValueError(problem % {"game": game.number, "games": self.league.games_a_series})
        week = self.matcher.week(game)
        if game.is_vacancy:
            self.add_vacancy(game, week)
            return
        by_row = normalize_name(game.bowler) in self.duplicate_names
        bowler_id = self.matcher.bowler(game, week, by_row=by_row) or self.new_bowler(game)
        team_id = self.matcher.team(game, week, bowler_id)
        if game.is_sub:
            bowler_id = self.matcher.substitute(game, week, bowler_id, team_id)
        self.series_of[game] = week.number, team_id, bowler_id
        # A row a game can move a bowler to another position, or have them stand in for somebody else.
        key = week.number, (team_id, bowler_id, game.position, game.sub_for)
        begun = ScoreLine(team_id, bowler_id, {}, game.position, game.is_pre_bowled)
        imported = self.lines.setdefault(key, ImportedLine(begun, game.row, game.sub_for))
        if game.is_pre_bowled:
            imported.line = replace(imported.line, is_pre_bowled=True)
        if self.league.is_singles and normalize_name(game.bowler) in self.added:
            self.give_bye(week, team_id)
        imported.line.games[game.number] = game.mark

    def give_bye(self, week: Week, team_id: int) -> None:
        """Give a newcomer to singles a bye, since they are not on the schedule."""
        playing = teams_with_a_match(week)
        if playing and team_id not in playing and not week.is_playoff:
            lane = max(week.pairings.values_list("first_lane", flat=True)) + 2
            bye = week.pairings.create(home_id=team_id, first_lane=lane)
            note = _("%(name)s gets a bye in week %(week)d.")
            self.notes.append(note % {"name": bye.home, "week": week.number})

    def add_vacancy(self, game: ParsedGame, week: Week) -> None:
        """Add a vacancy's game. If the team's first vacancy has that game already, there is another."""
        team_id = self.matcher.team(game, week, None)
        for nth in range(self.league.team_size):
            series = week.number, (team_id, game.position, nth)
            begun = ImportedLine(ScoreLine(team_id, None, {}, game.position), game.row)
            line = self.lines.setdefault(series, begun).line
            if game.number not in line.games:
                line.games[game.number] = Mark(VACANCY)
                return
        raise ValueError(_("This team has more vacancies than places."))

    def new_bowler(self, game: ParsedGame) -> int:
        """Add a bowler to the league, once: as a substitute, or in singles as a team of one."""
        name = normalize_name(game.bowler)
        if name not in self.added:
            try:
                self.added[name] = bowler = add_bowler(self.organizer, self.league.id, game.bowler)
            except Refusal as refusal:
                raise ValueError(refusal.detail) from None
            for spot in bowler.spots.all():
                self.matcher.team_in_week |= {(week, bowler.id): spot.team_id for week in self.matcher.weeks}
        return self.added[name].id
