"""What each bowler can do in an online week: which place they have, and which game is next."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby

from django.utils import timezone

from leagues.models import Bowler, Game, Pairing, RosterSpot, Series, StandIn, Team, Week
from leagues.schedule import deadlines


@dataclass(frozen=True, slots=True)
class MatchPlace:
    """A position in one team's lineup, in a match that can be bowled until `ends_at`."""

    pairing: Pairing
    team: Team
    position: int
    ends_at: datetime

    @property
    def opponent(self) -> Team | None:
        return self.pairing.away if self.team == self.pairing.home else self.pairing.home

    @property
    def is_open(self) -> bool:
        return timezone.now() < self.ends_at


@dataclass(frozen=True, slots=True)
class BowlerWeek:
    """One bowler's week online. `place` is the one that they hold or can take, if there is one."""

    bowler: Bowler
    week: Week
    place: MatchPlace | None
    series: Series | None = None
    # For a substitute: the places that they could offer to take, and the offer that they have made.
    vacancies: dict[Team, MatchPlace] = field(default_factory=dict)
    offer: StandIn | None = None

    @property
    def is_substitute(self) -> bool:
        return bool(self.vacancies)

    @property
    def games(self) -> list[Game]:
        return sorted(self.series.games.all(), key=lambda game: game.number) if self.series else []

    @property
    def in_play(self) -> Game | None:
        return next((game for game in self.games if game.kind == Game.Kind.IN_PLAY), None)

    @property
    def next_game(self) -> int | None:
        """The number of the game that the bowler could start now."""
        if not (self.place and self.place.is_open):
            return None
        numbers = set(range(1, self.week.league.games_a_series + 1))
        return min(numbers - {game.number for game in self.games}, default=None)


class OpenWeek:
    """An online week's unsettled matches, with who is in their lineups so far."""

    def __init__(self, pairings: list[Pairing]) -> None:
        self.week = week = pairings[0].week
        self.matches = {team: each for each in pairings for team in (each.home, each.away) if team}
        self.ends = {end: deadlines.after_downtime(end) for end in {each.planned_end for each in pairings}}
        self.series = list(week.series.prefetch_related("games"))
        self.spots = list(RosterSpot.objects.filter(team__league=week.league_id).in_week(week.number))

    def for_bowler(self, bowler: Bowler) -> BowlerWeek | None:
        """Return the bowler's week, or None if they have no match to bowl in or to stand in for."""
        series = next((series for series in self.series if series.bowler_id == bowler.pk), None)
        own = series or next((spot for spot in self.spots if spot.bowler_id == bowler.pk), None)
        if own is None:
            return None if self.week.league.is_singles else self._for_substitute(bowler)
        team = next((team for team in self.matches if team.pk == own.team_id), None)
        if team is None:
            return None
        place = self._place(team, series.position) if series else self._open_place(team, own.position)
        return BowlerWeek(bowler, self.week, place, series)

    def _for_substitute(self, bowler: Bowler) -> BowlerWeek | None:
        """Offer a substitute every open place, except one against a team of their own."""
        spots = bowler.spots.exclude(until_week__lt=self.week.number)
        own_teams = {bowler.former_team_id, *spots.values_list("team", flat=True)}
        vacancies = {
            place.team: place
            for place in filter(None, map(self._open_place, self.matches))
            if place.is_open and not (place.opponent and place.opponent.pk in own_teams)
        }
        offer = bowler.stand_ins.filter(week=self.week, team__in=list(vacancies)).first()
        accepted = vacancies[offer.team] if offer and offer.is_accepted else None
        return BowlerWeek(bowler, self.week, accepted, None, vacancies, offer) if vacancies else None

    def _open_place(self, team: Team, own_position: int | None = None) -> MatchPlace | None:
        """Choose a free place: the bowler's own, or else one that is nobody's, or else the last."""
        taken = {series.position for series in self.series if series.team_id == team.pk}
        owned = {spot.position for spot in self.spots if spot.team_id == team.pk}
        free = set(range(1, self.week.league.team_size + 1)) - taken
        best = sorted(free, key=lambda position: (position != own_position, position in owned, -position))
        return self._place(team, best[0]) if best else None

    def _place(self, team: Team, position: int) -> MatchPlace:
        pairing = self.matches[team]
        return MatchPlace(pairing, team, position, self.ends[pairing.planned_end])


def open_weeks(league_id: str) -> list[OpenWeek]:
    pairings = Pairing.objects.unsettled().filter(week__league=league_id)
    pairings = pairings.select_related("week__league", "home", "away").order_by("week__number", "first_lane")
    return [OpenWeek(list(matches)) for _, matches in groupby(pairings, lambda pairing: pairing.week_id)]


def bowler_weeks_of(bowler: Bowler) -> list[BowlerWeek]:
    return [own for week in open_weeks(bowler.league_id) if (own := week.for_bowler(bowler))]


def find_bowler_week(week_number: int, bowler: Bowler) -> BowlerWeek | None:
    return next((own for own in bowler_weeks_of(bowler) if own.week.number == week_number), None)
