"""Writes score lines into a week's lineups, a game at a time, finding a place for each line that has none."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from leagues.models import Week
from leagues.scores.checks import LineupError, ScoreChecker
from leagues.scores.lineups import HeldGame, LineupPlace, Lineups, ScoreLine, games_in, roster_places
from leagues.scoring.marks import Mark


class Placer:
    """The `games` of each place after some lines are written in. Games that no line names are kept."""

    def __init__(self, checker: ScoreChecker, week: Week, before: Lineups, lines: list[ScoreLine]) -> None:
        self.checker, self.week, self.before, self.usual = checker, week, before, roster_places(week)
        self.size = checker.league.team_size
        self.games = {place: games_in(entries) for place, entries in before.items()}
        self.written: set[tuple[LineupPlace, int]] = set()
        for line in lines:
            checker.check_known(line.team_id, line.bowler_id)
        self._write_in_positions([line for line in lines if line.position is not None])
        # Whoever has a game already keeps its place, so every line's own games go before anybody's new ones.
        loose = sorted((line for line in lines if line.position is None), key=self._priority)
        for line, marks in [(line, self._write_own_games(line)) for line in loose]:
            self._write_new_games(line, marks)

    def _write_in_positions(self, lines: list[ScoreLine]) -> None:
        by_place: dict[LineupPlace, list[ScoreLine]] = {}
        for line in lines:
            by_place.setdefault(LineupPlace(line.team_id, line.position or 0), []).append(line)
        for place, own in by_place.items():
            if not 1 <= place.position <= self.size:
                raise self._full(own[0])
            if len(own) == 1:
                self._replace_starter(place, own[0])
            for line in own:
                for number, mark in line.games.items():
                    if mark and (place, number) in self.written:
                        raise self._taken(place, number, line)
                    if mark or self._is_own(place, number, line):
                        self._write(place, number, line, mark)

    def _replace_starter(self, place: LineupPlace, line: ScoreLine) -> None:
        """Give a newcomer the starter's games, unless their line only fills those that the starter left."""
        entries = self.before.get(place, [])
        if not entries or any(entry.bowler_id == line.bowler_id for entry in entries):
            return
        games = entries[0].games
        # A starter who bowled some games has left those that are marked absent.
        taken = {number for number, mark in games.items() if mark.score is not None} or games.keys()
        filled = {number for number, mark in line.games.items() if mark}
        if not filled or not filled.isdisjoint(taken):
            self.games[place] |= {number: HeldGame(line.bowler_id, mark) for number, mark in games.items()}

    def _priority(self, line: ScoreLine) -> tuple[bool, bool, bool, int]:
        """Sort regulars first, so that a substitute takes what is left."""
        is_bowling = line.bowler_id is not None and bool(self._places_of(line.team_id, line.bowler_id))
        is_starter = self.usual.get(line.bowler_id or 0) in self._places(line.team_id)
        return not is_bowling, not is_starter, line.in_place_of is None, -len(line.games)

    def _write_own_games(self, line: ScoreLine) -> dict[int, Mark]:
        """Change or clear the games that the line's bowler already has. Return the line's other games."""
        others = {}
        for number, mark in line.games.items():
            own = (place for place in self._places(line.team_id) if self._is_own(place, number, line))
            if place := next(own, None):
                self._write(place, number, line, mark)
            elif mark:
                others[number] = mark
            else:
                self.checker.check_game(LineupPlace(line.team_id, 1), line.bowler_id, number, None)
        return others

    def _write_new_games(self, line: ScoreLine, marks: dict[int, Mark]) -> None:
        """Keep the games together if one place has room for them all. Otherwise each goes where it fits."""
        together = self._best_place(line, marks) if marks else None
        for number, mark in marks.items():
            if not (place := together or self._best_place(line, [number])):
                raise self._full(line, number)
            self._write(place, number, line, mark)

    def _best_place(self, line: ScoreLine, numbers: Collection[int]) -> LineupPlace | None:
        """Prefer empty games to an absentee's; then the bowler's own place; then the tightest fit."""
        wanted = [
            place
            for bowler_id in filter(None, (line.in_place_of, line.bowler_id))
            for place in (*self._places_of(line.team_id, bowler_id), self.usual.get(bowler_id))
        ]

        def preference(place: LineupPlace) -> tuple[bool, int, int]:
            games = self.games.get(place, {})
            filled = sum(not self._has_room(place, number, line) for number in games)
            rank = wanted.index(place) if place in wanted else len(wanted)
            return not games.keys().isdisjoint(numbers), rank, -filled

        places = self._places(line.team_id)
        roomy = (place for place in places if all(self._has_room(place, number, line) for number in numbers))
        return min(roomy, key=preference, default=None)

    def _has_room(self, place: LineupPlace, number: int, line: ScoreLine) -> bool:
        """Whether a game is empty, or is an absence or a vacancy from before that this line bowled."""
        held = self.games.get(place, {}).get(number)
        return not held or (line.did_bowl and held.mark.score is None and (place, number) not in self.written)

    def _is_own(self, place: LineupPlace, number: int, line: ScoreLine) -> bool:
        held = self.games.get(place, {}).get(number)
        return held is not None and held.bowler_id == line.bowler_id and (place, number) not in self.written

    def _write(self, place: LineupPlace, number: int, line: ScoreLine, mark: Mark | None) -> None:
        self.checker.check_game(place, line.bowler_id, number, mark)
        if mark:
            self.games.setdefault(place, {})[number] = HeldGame(line.bowler_id, mark.as_stored())
            self.written.add((place, number))
        else:
            del self.games[place][number]

    def _places(self, team_id: int) -> list[LineupPlace]:
        return [LineupPlace(team_id, position) for position in range(1, self.size + 1)]

    def _places_of(self, team_id: int, bowler_id: int) -> list[LineupPlace]:
        """List the places in which a bowler had games before, or has been given some since."""
        return [
            place
            for place in self._places(team_id)
            if any(entry.bowler_id == bowler_id for entry in self.before.get(place, []))
            or any(held.bowler_id == bowler_id for held in self.games.get(place, {}).values())
        ]

    def _full(self, line: ScoreLine, number: int | None = None) -> LineupError:
        problem = _("%(team)s has no place for %(name)s in week %(week)d: a lineup is %(size)d.")
        if number:
            problem = _(
                "%(team)s has no place for %(name)s in game %(game)d of week %(week)d: a lineup is %(size)d."
            )
        return self._error("lineup_full", problem, line, game=number, size=self.size)

    def _taken(self, place: LineupPlace, number: int, line: ScoreLine) -> LineupError:
        problem = _(
            "%(team)s has two scores for game %(game)d in position %(position)d of week %(week)d. "
            "A substitute's line has only the games that they bowled."
        )
        return self._error("lineup_full", problem, line, game=number, position=place.position)

    def _error(self, code: str, problem: str, line: ScoreLine, **facts: object) -> LineupError:
        return self.checker.error(code, problem, self.week, line.team_id, line.bowler_id, **facts)
