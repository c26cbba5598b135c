"""A week's lineups as plain values, so that a change can be checked and described before it is stored."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.errors import Invalid, NotFound
from games.rules import RULESETS
from leagues.core.weeks import teams_in
from leagues.models import Game, League, RosterSpot, Week
from leagues.scoring.marks import DERIVED_KINDS, Mark


class LineupPlace(NamedTuple):
    team_id: int
    position: int

    def field(self, game: int = 0) -> str:
        """The name of a game's cell in the grid, or of the bowler's."""
        return f"{self.team_id}-{self.position}-{game}"


class LineupEntry(NamedTuple):
    bowler_id: int | None
    games: dict[int, Mark]


Lineups = dict[LineupPlace, LineupEntry]
NOBODY = LineupEntry(None, {})


@dataclass(frozen=True)
class ScoreLine:
    """A bowler's games, or a vacancy's. A game given as None is cleared."""

    team_id: int
    bowler_id: int | None
    games: dict[int, Mark | None] = field(default_factory=dict)
    position: int | None = None


def stored_lineups(week: Week) -> Lineups:
    lineups: Lineups = {}
    for team_id, position, bowler_id, number, kind, score in Game.objects.filter(
        series__week=week
    ).values_list("series__team", "series__position", "series__bowler", "number", "kind", "score"):
        lineups.setdefault(LineupPlace(team_id, position), LineupEntry(bowler_id, {})).games[number] = Mark(
            kind, score
        )
    return lineups


def roster_places(week: Week) -> dict[int, LineupPlace]:
    """Where each bowler on a roster usually bowls."""
    spots = RosterSpot.objects.filter(team__league=week.league_id).in_week(week.number)
    return {spot.bowler_id: LineupPlace(spot.team_id, spot.position) for spot in spots}


def is_undrawn_position_round(week: Week) -> bool:
    """Every team will bowl in it, so games can be bowled ahead."""
    return week.kind == Week.Kind.POSITION and not week.pairings.exists()


def teams_with_a_match(week: Week) -> set[int]:
    """The teams that bowl in a week. A bye is bowled for its points, except in a playoff."""
    if is_undrawn_position_round(week):
        return set(teams_in(week.league, week.number))
    pairings = week.pairings.exclude(away=None) if week.kind == Week.Kind.PLAYOFF else week.pairings.all()
    return {team_id for pairing in pairings for team_id in pairing.team_ids}


class LineupEditor:
    """Writes lines into one league's lineups, and refuses by name what cannot have been bowled."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.teams = dict(league.teams.values_list("id", "name"))
        self.bowlers = dict(league.bowlers.values_list("id", "name"))

    def name(self, bowler_id: int | None) -> str:
        return _("Vacant") if bowler_id is None else self.bowlers[bowler_id]

    def written(self, week: Week, before: Lineups, lines: list[ScoreLine]) -> Lineups:
        after = dict(before)
        for place, line in self._placed(week, before, lines).items():
            for number, mark in line.games.items():
                self.check_game(place, line.bowler_id, number, mark)
            held = before.get(place, NOBODY)
            kept = held.games if line.position or held.bowler_id == line.bowler_id else {}
            games = {number: mark.as_stored() for number, mark in (kept | line.games).items() if mark}
            after[place] = LineupEntry(line.bowler_id, games)
        after = {place: entry for place, entry in after.items() if entry.games}
        self._check_once_each(week, before, after)
        self._check_has_match(week, before, after)
        return after

    def check_game(self, place: LineupPlace, bowler_id: int | None, number: int, mark: Mark | None) -> None:
        most = RULESETS[self.league.ruleset].perfect_score
        if not 1 <= number <= self.league.games_a_series:
            code, problem = "no_such_game", _("%(name)s has a game %(game)d, but a series is %(games)d.")
        elif mark and bowler_id is None and mark.kind != Game.Kind.VACANCY:
            code, problem = "no_bowler", _("Choose who bowled game %(game)d for %(team)s, or type v.")
        elif mark and mark.kind not in DERIVED_KINDS and (mark.score is None or not 0 <= mark.score <= most):
            code, problem = "no_such_score", _("%(name)s cannot have bowled %(mark)s: the most is %(most)d.")
        else:
            return
        names = {"name": self.name(bowler_id), "team": self.teams[place.team_id], "mark": mark}
        numbers = {"game": number, "games": self.league.games_a_series, "most": most}
        raise Invalid(code, problem % (names | numbers), field=place.field(number))

    def check_known(self, team_id: int, bowler_id: int | None) -> None:
        if team_id not in self.teams:
            raise NotFound("no_such_team", _("This league has no such team."))
        if bowler_id is not None and bowler_id not in self.bowlers:
            raise NotFound("no_such_bowler", _("This league has no such bowler."))

    def _placed(self, week: Week, before: Lineups, lines: list[ScoreLine]) -> dict[LineupPlace, ScoreLine]:
        """Those with the best claim to a place go first, so that a substitute takes what is left."""
        usual = roster_places(week)
        bowling = {entry.bowler_id for entry in before.values()} - {None}
        placed: dict[LineupPlace, ScoreLine] = {}

        def claim(line: ScoreLine) -> tuple[bool, ...]:
            is_on_team = any(usual.get(line.bowler_id or 0) == place for place in self._places(line))
            return line.position is None, line.bowler_id not in bowling, not is_on_team

        for line in sorted(lines, key=claim):
            self.check_known(line.team_id, line.bowler_id)
            if line.position is None and line.bowler_id not in bowling and not any(line.games.values()):
                continue
            choices = self._choices(line, before, usual.get(line.bowler_id or 0))
            place = next((place for place in choices if place not in placed), None)
            if place is None:
                raise self._no_room(week, line, placed)
            placed[place] = line
        return placed

    def _places(self, line: ScoreLine) -> list[LineupPlace]:
        return [LineupPlace(line.team_id, position + 1) for position in range(self.league.team_size)]

    def _choices(self, line: ScoreLine, before: Lineups, usual: LineupPlace | None) -> list[LineupPlace]:
        """Their own place, else an empty one, else one in which nobody bowled."""
        places = sorted(self._places(line), key=lambda place: place != usual)
        if line.position is not None:
            return [place for place in places if place.position == line.position]
        held = {place: before[place] for place in places if place in before}
        own = [place for place in held if held[place].bowler_id == line.bowler_id]
        if own and line.bowler_id:
            return own
        idle = [place for place in held if all(mark.score is None for mark in held[place].games.values())]
        did_bowl = any(mark and mark.kind not in DERIVED_KINDS for mark in line.games.values())
        return own + [place for place in places if place not in held] + (idle if did_bowl else [])

    def _no_room(self, week: Week, line: ScoreLine, placed: dict[LineupPlace, ScoreLine]) -> Invalid:
        if line.bowler_id and any(other.bowler_id == line.bowler_id for other in placed.values()):
            return self._twice(week, line.bowler_id)
        problem = _("%(team)s has no place for %(name)s in week %(week)d: a lineup is %(size)d.")
        team, name = self.teams[line.team_id], self.name(line.bowler_id)
        return Invalid(
            "lineup_full",
            problem % {"team": team, "name": name, "week": week.number, "size": self.league.team_size},
        )

    def _check_once_each(self, week: Week, before: Lineups, after: Lineups) -> None:
        times = Counter(entry.bowler_id for entry in after.values())
        for place, entry in reversed(after.items()):
            is_new = before.get(place, NOBODY).bowler_id != entry.bowler_id
            if entry.bowler_id and times[entry.bowler_id] > 1 and is_new:
                raise self._twice(week, entry.bowler_id, place.field())

    def _check_has_match(self, week: Week, before: Lineups, after: Lineups) -> None:
        """A team with no match may have stored games cleared, but is given none."""
        playing = teams_with_a_match(week)
        for place, entry in after.items():
            added = [
                number for number, _mark in entry.games.items() - before.get(place, NOBODY).games.items()
            ]
            if added and place.team_id not in playing:
                problem = (
                    _("%(team)s has no match in week %(week)d, so it cannot have scores there.")
                    if playing
                    else _("Week %(week)d has no pairings yet. Enter and close the weeks before it first.")
                )
                facts = {"team": self.teams[place.team_id], "week": week.number}
                raise Invalid("no_match", problem % facts, field=place.field(min(added)))

    def _twice(self, week: Week, bowler_id: int, cell: str | None = None) -> Invalid:
        problem = _("%(name)s is in week %(week)d twice. A bowler bowls for one team a week.")
        return Invalid(
            "bowler_twice", problem % {"name": self.name(bowler_id), "week": week.number}, field=cell
        )

    def changes(self, week: Week, before: Lineups, after: Lineups) -> Iterator[str]:
        for place in changed_places(before, after):
            old, new = before.get(place, NOBODY), after.get(place, NOBODY)
            team, name = self.teams[place.team_id], self.name((new if new.games else old).bowler_id)
            facts = {"week": week.number, "team": team, "name": name}
            if old.games and new.games and old.bowler_id != new.bowler_id:
                swap = _("Week %(week)d, %(team)s: %(name)s in place of %(old)s")
                yield swap % (facts | {"old": self.name(old.bowler_id)})
            for number in sorted(old.games | new.games):
                was, now = old.games.get(number), new.games.get(number)
                if was != now:
                    change = _("Week %(week)d, %(name)s, game %(game)d: %(was)s → %(now)s")
                    yield change % (facts | {"game": number, "was": in_words(was), "now": in_words(now)})


def changed_places(before: Lineups, after: Lineups) -> list[LineupPlace]:
    return [place for place in sorted(before | after) if before.get(place) != after.get(place)]


def rewrites(before: Lineups, after: Lineups) -> bool:
    """Whether anything already stored would change, as opposed to games being added."""
    return any(
        place not in after
        or after[place].bowler_id != entry.bowler_id
        or not entry.games.items() <= after[place].games.items()
        for place, entry in before.items()
    )


def in_words(mark: Mark | None) -> str:
    if mark is None:
        return _("blank")
    return Game.Kind(mark.kind).label.lower() if mark.kind in DERIVED_KINDS else str(mark)
