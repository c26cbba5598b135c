"""How far a player has come on the tour. Nothing stores that: it is read from their entries."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from django.db.models import QuerySet

from games.core.rulesets import LANE_NAMES
from games.players.models import Player
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Kind, Tournament
from leagues.tournaments.tour.stops import STOPS, Look, Stop


class StopState(StrEnum):
    LOCKED = "locked"
    OPEN = "open"
    IN_PROGRESS = "in_progress"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Progress:
    """One player at one stop. `attempts` are their entries, oldest first."""

    stop: Stop
    attempts: tuple[Entry, ...]
    is_open: bool
    # The attempt that they can still win.
    running: Tournament | None

    @property
    def lane_name(self) -> str:
        return str(LANE_NAMES[self.stop.lane])

    @property
    def best(self) -> Entry | None:
        """The first attempt at which they finished highest."""
        placed = (entry for entry in self.attempts if entry.place)
        return min(placed, key=lambda entry: entry.place or 0, default=None)

    @property
    def is_won(self) -> bool:
        return self.best is not None and self.best.place == 1

    @property
    def state(self) -> StopState:
        if self.running:
            return StopState.IN_PROGRESS
        if self.is_won:
            return StopState.WON
        return StopState.OPEN if self.is_open else StopState.LOCKED


@dataclass(frozen=True, slots=True)
class Career:
    """A player's progress at each stop, in order. It is one career, whichever way they bowl."""

    stops: tuple[Progress, ...]

    @classmethod
    def of(cls, player: Player | None) -> Self:
        entries = list(_attempts_of(player)) if player else []
        stops: list[Progress] = []
        for stop in STOPS.values():
            attempts = tuple(entry for entry in entries if entry.tournament.tour_stop == stop.number)
            running = next((entry.tournament for entry in reversed(attempts) if can_still_win(entry)), None)
            # A stop that has been tried stays open, even if an admin voids the win that opened it.
            is_open = not stops or stops[-1].is_won or bool(attempts)
            stops.append(Progress(stop, attempts, is_open, running))
        return cls(tuple(stops))

    def at(self, number: int) -> Progress:
        return self.stops[number - 1]

    @property
    def current(self) -> Progress:
        """The first stop that has not been won, or else the last."""
        return next((each for each in self.stops if not each.is_won), self.stops[-1])

    @property
    def wins(self) -> int:
        return sum(each.is_won for each in self.stops)

    @property
    def is_complete(self) -> bool:
        return self.wins == len(self.stops)

    @property
    def looks(self) -> list[Look]:
        return [each.stop.prize for each in self.stops if each.is_won]


def _attempts_of(player: Player) -> QuerySet[Entry]:
    return player.tournament_entries.filter(tournament__kind=Kind.TOUR).select_related("tournament")


def can_still_win(entry: Entry) -> bool:
    """The bots bowl on after a player has missed the cut or lost a match, but the attempt is over."""
    tournament = entry.tournament
    if entry.withdrawal or tournament.is_over:
        return False
    return tournament.is_qualifying or LoadedTournament(tournament).draw.match_ahead_of(entry.pk) is not None
