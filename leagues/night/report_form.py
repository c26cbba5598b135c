"""The form in which a captain types a match. Like the paper, it has a line for each bowler in a position."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.core.errors import Refusal
from leagues.models import Pairing, RosterSpot, Team
from leagues.night.line_form import NEW, VACANT, Choices, LineForm
from leagues.night.reports import GameSlot, MatchGames, TypedGame, stored_games
from leagues.scores.grid import grid_of
from leagues.scores.lineups import LineupPlace


@dataclass
class PlaceForm:
    """One position of a lineup: the games that count already, and lines in which to type the rest."""

    place: LineupPlace
    # Each is a game's number, its bowler's name and its mark.
    stored: list[tuple[int, str, str]]
    open_games: list[int]
    lines: list[LineForm] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def read(self) -> MatchGames:
        """Return the typed games, and note any that has no bowler or two."""
        if not all(line.is_valid() for line in self.lines):
            self.errors += dict.fromkeys(
                str(e) for line in self.lines for own in line.errors.values() for e in own
            )
            return {}
        games, missing = {}, []
        for number in self.open_games:
            typed = [game for line in self.lines if (game := line.typed_game(number))]
            if len(typed) > 1:
                self.errors.append(
                    _("Game %d has two scores. Keep it on the line of whoever bowled it.") % number
                )
            if found := typed or [game for line in self.lines if (game := line.filler)]:
                games[GameSlot(*self.place, number)] = found[0]
            else:
                missing.append(number)
        if missing:
            self.errors.append(_("Game %d is empty. Type its score, or choose Absent.") % missing[0])
        return games


class MatchForm:
    """Both lineups of a match. It starts from the games that were `sent` before, or else from the rosters."""

    def __init__(self, data: QueryDict | None, pairing: Pairing, sent: MatchGames) -> None:
        self.data, self.week, self.league = data, pairing.week, pairing.week.league
        self.errors: list[str] = []
        self._sent, self._stored = sent, stored_games(pairing)
        self._expected = grid_of(self.league, self.week)
        self._bowlers = list(self.league.bowlers.values_list("id", "name", "has_left"))
        spots = RosterSpot.objects.filter(team__league=self.league).in_week(self.week.number)
        self._spots = {spot.bowler_id: spot for spot in spots.select_related("team")}
        self.sides = [(team, self._places(team)) for team in (pairing.home, pairing.away) if team]

    @property
    def places(self) -> list[PlaceForm]:
        return [place for _team, places in self.sides for place in places]

    @property
    def has_errors(self) -> bool:
        return bool(self.errors) or any(place.errors for place in self.places)

    def read(self) -> MatchGames | None:
        games = {slot: game for place in self.places for slot, game in place.read().items()}
        return None if self.has_errors else games

    def add_refusal(self, refusal: Refusal) -> None:
        """Put a refusal under the position that its field is in, or else at the top."""
        fields = range(self.league.games_a_series + 1)
        for form in self.places:
            if refusal.field in [form.place.field(number) for number in fields]:
                form.errors.append(refusal.detail)
                return
        self.errors.append(refusal.detail)

    def _places(self, team: Team) -> list[PlaceForm]:
        names: dict[int | None, str] = {bowler_id: name for bowler_id, name, _has_left in self._bowlers}
        choices, places = self._choices(team), []
        for place in (LineupPlace(team.id, index + 1) for index in range(self.league.team_size)):
            numbers = range(1, self.league.games_a_series + 1)
            held = {n: game for n in numbers if (game := self._stored.get(GameSlot(*place, n)))}
            stored = [(n, names.get(game.bowler_id, _("Vacant")), str(game.mark)) for n, game in held.items()]
            form = PlaceForm(place, stored, [number for number in numbers if number not in held])
            form.lines = list(self._lines(form, choices))
            places.append(form)
        return places

    def _lines(self, form: PlaceForm, choices: Choices) -> Iterator[LineForm]:
        """Yield the lines that are in use, and one more for a substitute if there is a game left for one."""
        initial = self._initial(form)
        prefixes = [
            f"{form.place.team_id}-{form.place.position}-{n + 1}" for n in range(len(form.open_games))
        ]
        for index, prefix in enumerate(prefixes):
            start = initial[index] if index < len(initial) else {}
            line = LineForm(self.data, form.open_games, choices, prefix, start, is_first=index == 0)
            yield line
            is_followed = any(f"{later}-bowler" in (self.data or ()) for later in prefixes[index + 1 :])
            if not (line.is_first or line.is_used or is_followed):
                return

    def _initial(self, form: PlaceForm) -> list[dict[str, Any]]:
        lines: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
        for number in form.open_games:
            if game := self._sent.get(GameSlot(*form.place, number)):
                lines[_choice_of(game), game.new_name][f"game{number}"] = str(game.mark)
        sent = [{"bowler": who, "newcomer": name, **games} for (who, name), games in lines.items()]
        return sent or [{"bowler": str(self._expected[form.place].bowler_id or VACANT)}]

    def _choices(self, team: Team) -> Choices:
        """Group the bowlers: the team's own, the substitutes, and then those of the other teams."""
        named = {game.bowler_id for game in (self._sent | self._stored).values()}
        own, substitutes, others = [], [], []
        for bowler_id, name, has_left in self._bowlers:
            spot = self._spots.get(bowler_id)
            if spot and spot.team_id == team.id:
                own.append((str(bowler_id), name))
            elif spot:
                others.append((str(bowler_id), name if self.league.is_singles else f"{name} ({spot.team})"))
            elif not has_left or bowler_id in named:
                substitutes.append((str(bowler_id), name))
        if not self.league.is_singles:
            substitutes.append((NEW, _("Somebody new…")))
        groups = [(team.name, [*own, (VACANT, _("Vacant"))]), (_("Substitutes"), substitutes)]
        return [group for group in (*groups, (_("Other teams"), others)) if group[1]]


def _choice_of(game: TypedGame) -> str:
    return NEW if game.new_name else str(game.bowler_id or VACANT)
