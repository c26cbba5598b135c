"""Works out what some score lines would do to a week, so that it can be checked and shown before saving."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.models import Week
from leagues.scores import lineups
from leagues.scores.changes import describe_place
from leagues.scores.checks import ScoreChecker
from leagues.scores.lineups import HeldGame, LineupEntry, LineupPlace, Lineups, ScoreLine, games_in
from leagues.scores.placing import Placer

MAX_TEAMS_A_BOWLER = 2


class WeekEdit:
    """A week's lineups `before` and `after` some lines are written in. Lines that cannot be are refused."""

    def __init__(self, checker: ScoreChecker, week: Week, lines: list[ScoreLine]) -> None:
        self.checker, self.week = checker, week
        self.before = before = lineups.stored_lineups(week)
        self.playing = lineups.teams_with_a_match(week)
        # Scores for most of the teams at once are a league night's, whatever the week's date.
        is_whole_night = len({line.team_id for line in lines}) > len(self.playing) / 2
        self.is_ahead = not is_whole_night and lineups.is_ahead_of_turn(week)
        self.stated = {
            (line.team_id, line.position, line.bowler_id): line.is_pre_bowled
            for line in lines
            if line.is_pre_bowled is not None
        }
        placed = Placer(checker, week, before, lines).games
        self.after = after = {place: self._entries(place, games) for place, games in placed.items() if games}
        self.changed = [place for place in sorted(before | after) if before.get(place) != after.get(place)]
        self._check_new_games()

    @property
    def is_correction(self) -> bool:
        """Whether the league has seen these scores already. Adding games to an open week is no correction."""
        return self.week.has_been_closed or bool(self.lost_games)

    @cached_property
    def lost_games(self) -> list[tuple[LineupPlace, int, HeldGame]]:
        """The saved games that are cleared, or are given another score or bowler."""
        return _gained(self.after, self.before)

    def changes(self) -> list[str]:
        return [line for lines in self._described.values() for line in lines]

    def overwritten(self) -> list[str]:
        """Describe the changes to each place that loses a saved game."""
        places = dict.fromkeys(place for place, _number, _held in self.lost_games)
        return [line for place in places for line in self._described[place]]

    @cached_property
    def _described(self) -> dict[LineupPlace, list[str]]:
        return {place: list(self._describe(place)) for place in self.changed}

    def _describe(self, place: LineupPlace) -> Iterator[str]:
        old, new = self.before.get(place, []), self.after.get(place, [])
        return describe_place(self.checker, self.week, place.team_id, old, new)

    def check_nothing_cleared(self) -> None:
        for place, entries in self.before.items():
            cleared = games_in(entries).keys() - games_in(self.after.get(place, [])).keys()
            if cleared and place.team_id in self.playing:
                problem = _("Week %d is closed, so every game needs a score, a (absent) or v (vacant).")
                raise Invalid("closed_week", problem % self.week.number, field=place.field(min(cleared)))

    def _entries(self, place: LineupPlace, games: dict[int, HeldGame]) -> list[LineupEntry]:
        entries: dict[int | None, LineupEntry] = {}
        for number, (bowler_id, mark) in sorted(games.items()):
            entries.setdefault(bowler_id, LineupEntry(bowler_id, {})).games[number] = mark
        return [each._replace(is_pre_bowled=self._is_pre_bowled(place, each)) for each in entries.values()]

    def _is_pre_bowled(self, place: LineupPlace, entry: LineupEntry) -> bool:
        """Take the lines' word for it, or else keep the mark that the bowler or these very scores had."""
        if not entry.did_bowl:
            return False
        for position in place.position, None:
            if (stated := self.stated.get((place.team_id, position, entry.bowler_id))) is not None:
                return stated
        bowled = [old for old in self.before.get(place, []) if old.did_bowl]
        own = [old for old in bowled if old.bowler_id == entry.bowler_id]
        same = own or [old for old in bowled if old.games.items() & entry.games.items()]
        return same[0].is_pre_bowled if same else self.is_ahead

    def _check_new_games(self) -> None:
        """Check only what is new, so that a change of rules or pairings never locks stored games."""
        places: dict[int | None, list[tuple[LineupPlace, int]]] = defaultdict(list)
        for place, entry in lineups.entries_in(self.after):
            places[entry.bowler_id] += [(place, number) for number in entry.games]
        had = {(place.team_id, entry.bowler_id) for place, entry in lineups.entries_in(self.before)}
        gained = _gained(self.before, self.after)
        for place, number, (bowler_id, mark) in reversed(gained):
            self.checker.check_game(place, bowler_id, number, mark)
            if bowler_id:
                others = [each for each in places[bowler_id] if each != (place, number)]
                is_new_team = (place.team_id, bowler_id) not in had
                if problem := self._overbooking(place, number, others, is_new_team=is_new_team):
                    raise self._error("bowler_twice", problem, place, number, bowler_id)
        for place, number, (bowler_id, mark) in gained:
            was = games_in(self.before.get(place, [])).get(number)
            if place.team_id not in self.playing and not (was and was.mark == mark):
                problem = _("%(team)s has no match in week %(week)d, so it cannot have scores there.")
                if not self.playing:
                    problem = _(
                        "Week %(week)d has no pairings yet. Enter and close the weeks before it first."
                    )
                raise self._error("no_match", problem, place, number, bowler_id)

    def _overbooking(
        self, place: LineupPlace, number: int, others: list[tuple[LineupPlace, int]], *, is_new_team: bool
    ) -> str | None:
        """Say why a bowler who has the `others` cannot have this game too, if they cannot."""
        teams = {place.team_id, *(other.team_id for other, _number in others)}
        at_once = {other.team_id for other, other_number in others if other_number == number}
        if place.team_id in at_once:
            return _("%(name)s is in week %(week)d twice, in two places for game %(game)d.")
        if is_new_team and len(teams) > 1 and not self.checker.league.substitutes_bowl_twice:
            return _(
                "%(name)s is in week %(week)d twice. A bowler bowls for one team a week, unless the league's "
                "settings let a substitute bowl for two."
            )
        if is_new_team and len(teams) > MAX_TEAMS_A_BOWLER:
            return _("%(name)s cannot bowl for more than two teams in week %(week)d.")
        matches = self.week.pairings.of_team(place.team_id) if at_once else ()
        if any(at_once.intersection(match.team_ids) for match in matches):
            return _("%(name)s cannot bowl game %(game)d for both teams of a match in week %(week)d.")
        return None

    def _error(self, code: str, problem: str, place: LineupPlace, game: int, bowler: int | None) -> Invalid:
        error = self.checker.error(code, problem, self.week, place.team_id, bowler, game=game)
        is_about_starter = code == "bowler_twice" and len(self.after[place]) == 1
        error.field = place.field(0 if is_about_starter else game)
        return error


def _gained(old: Lineups, new: Lineups) -> list[tuple[LineupPlace, int, HeldGame]]:
    """List the games of `new` that `old` lacks, or has with another bowler or score."""
    return [
        (place, number, held)
        for place in sorted(new)
        if new[place] != old.get(place)
        for number, held in sorted(games_in(new[place]).items())
        if games_in(old.get(place, [])).get(number) != held
    ]
