"""Works out what some score lines would do to a week, so that it can be checked and shown before saving."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.models import Game, Week
from leagues.scores import lineups
from leagues.scores.lineups import LineupEntry, LineupPlace, ScoreChecker, ScoreLine
from leagues.scoring.marks import DERIVED_KINDS, Mark

NOBODY = LineupEntry(None, {})


class WeekEdit:
    """A week's lineups `before` and `after` some lines are written in. Lines that cannot be are refused."""

    def __init__(self, checker: ScoreChecker, week: Week, lines: list[ScoreLine]) -> None:
        self.checker, self.week = checker, week
        self.before = before = lineups.stored_lineups(week)
        after = dict(before)
        for place, line in self._placed(lines).items():
            for number, mark in line.games.items():
                checker.check_game(place, line.bowler_id, number, mark)
            held = before.get(place, NOBODY)
            kept = held.games if line.position or held.bowler_id == line.bowler_id else {}
            games = {number: mark.as_stored() for number, mark in (kept | line.games).items() if mark}
            after[place] = LineupEntry(line.bowler_id, games)
        self.after = after = {place: entry for place, entry in after.items() if entry.games}
        self.changed = [place for place in sorted(before | after) if before.get(place) != after.get(place)]
        self.playing = lineups.teams_with_a_match(week)
        self._check_once_each()
        self._check_has_match()

    @property
    def is_correction(self) -> bool:
        """Whether the league has seen these scores already. Adding games to an open week is no correction."""
        return self.week.has_been_closed or any(
            (new := self.after.get(place, NOBODY)).bowler_id != old.bowler_id
            or not old.games.items() <= new.games.items()
            for place, old in self.before.items()
        )

    def changes(self) -> Iterator[str]:
        for place in self.changed:
            old, new = self.before.get(place, NOBODY), self.after.get(place, NOBODY)
            facts = self._facts(place.team_id, (new if new.games else old).bowler_id)
            if old.games and new.games and old.bowler_id != new.bowler_id:
                swap = _("Week %(week)d, %(team)s: %(name)s in place of %(old)s")
                yield swap % (facts | {"old": self.checker.name(old.bowler_id)})
            for number in sorted(old.games | new.games):
                was, now = old.games.get(number), new.games.get(number)
                if was != now:
                    change = _("Week %(week)d, %(name)s, game %(game)d: %(was)s → %(now)s")
                    yield change % (facts | {"game": number, "was": _in_words(was), "now": _in_words(now)})

    def check_nothing_cleared(self) -> None:
        for place, entry in self.before.items():
            cleared = entry.games.keys() - self.after.get(place, NOBODY).games.keys()
            if cleared and place.team_id in self.playing:
                problem = _("Week %d is closed, so every game needs a score, a (absent) or v (vacant).")
                raise Invalid("closed_week", problem % self.week.number, field=place.field(min(cleared)))

    def _placed(self, lines: list[ScoreLine]) -> dict[LineupPlace, ScoreLine]:
        """Give each line a place. Regulars choose first, so that a substitute takes what is left."""
        usual, size = lineups.roster_places(self.week), self.checker.league.team_size
        bowling = {entry.bowler_id for entry in self.before.values()} - {None}
        starters = {(place.team_id, bowler) for bowler, place in usual.items() if place.position <= size}
        placed: dict[LineupPlace, ScoreLine] = {}

        def priority(line: ScoreLine) -> tuple[bool, ...]:
            is_starter = (line.team_id, line.bowler_id) in starters
            return line.position is None, line.bowler_id not in bowling, not is_starter

        for line in sorted(lines, key=priority):
            self.checker.check_known(line.team_id, line.bowler_id)
            if line.position is None and line.bowler_id not in bowling and not any(line.games.values()):
                continue
            choices = self._choices(line, usual.get(line.bowler_id or 0))
            if place := next((place for place in choices if place not in placed), None):
                placed[place] = line
            elif line.bowler_id and any(other.bowler_id == line.bowler_id for other in placed.values()):
                raise self._twice(line.team_id, line.bowler_id)
            else:
                problem = _("%(team)s has no place for %(name)s in week %(week)d: a lineup is %(size)d.")
                facts = self._facts(line.team_id, line.bowler_id) | {"size": size}
                raise Invalid("lineup_full", problem % facts)
        return placed

    def _choices(self, line: ScoreLine, usual: LineupPlace | None) -> list[LineupPlace]:
        """List the places that a line may take: its own, else an empty one, else one where nobody bowled."""
        places = [LineupPlace(line.team_id, index + 1) for index in range(self.checker.league.team_size)]
        places.sort(key=lambda place: place != usual)
        if line.position is not None:
            return [place for place in places if place.position == line.position]
        held = {place: self.before[place] for place in places if place in self.before}
        own = [place for place in held if held[place].bowler_id == line.bowler_id]
        if own and line.bowler_id:
            return own
        idle = [place for place in held if all(mark.score is None for mark in held[place].games.values())]
        return own + [place for place in places if place not in held] + (idle if line.did_bowl else [])

    def _check_once_each(self) -> None:
        times = Counter(entry.bowler_id for entry in self.after.values())
        for place, (bowler_id, _games) in reversed(self.after.items()):
            if bowler_id and times[bowler_id] > 1 and self.before.get(place, NOBODY).bowler_id != bowler_id:
                raise self._twice(place.team_id, bowler_id, place.field())

    def _check_has_match(self) -> None:
        """Refuse new games for a team with no match. Its stored games may still be cleared."""
        for place, entry in self.after.items():
            added = dict(entry.games.items() - self.before.get(place, NOBODY).games.items())
            if added and place.team_id not in self.playing:
                problem = _("%(team)s has no match in week %(week)d, so it cannot have scores there.")
                if not self.playing:
                    problem = _(
                        "Week %(week)d has no pairings yet. Enter and close the weeks before it first."
                    )
                raise Invalid("no_match", problem % self._facts(place.team_id), field=place.field(min(added)))

    def _twice(self, team_id: int, bowler_id: int, field: str | None = None) -> Invalid:
        problem = _("%(name)s is in week %(week)d twice. A bowler bowls for one team a week.")
        return Invalid("bowler_twice", problem % self._facts(team_id, bowler_id), field=field)

    def _facts(self, team_id: int, bowler_id: int | None = None) -> dict[str, object]:
        team, name = self.checker.teams[team_id], self.checker.name(bowler_id)
        return {"week": self.week.number, "team": team, "name": name}


def _in_words(mark: Mark | None) -> str:
    if mark is None:
        return _("blank")
    return Game.Kind(mark.kind).label.lower() if mark.kind in DERIVED_KINDS else str(mark)
