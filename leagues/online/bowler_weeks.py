"""Where a bowler stands in a week that can be bowled online."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby

from django.utils import timezone

from leagues.models import Bowler, Game, Pairing, RosterSpot, Series, StandIn, Team, Week
from leagues.schedule import deadlines


@dataclass(frozen=True, slots=True)
class MatchPlace:
    """A position in one team's lineup."""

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
    """`places` has the one that the bowler holds or can take, if there is one."""

    bowler: Bowler
    week: Week
    places: list[MatchPlace]
    series: Series | None = None
    is_substitute: bool = False
    # For a substitute: the places that they could offer to take, and the offer that they have made.
    vacancies: list[MatchPlace] = field(default_factory=list)
    offer: StandIn | None = None

    @property
    def games(self) -> list[Game]:
        return sorted(self.series.games.all(), key=lambda game: game.number) if self.series else []

    @property
    def in_play(self) -> Game | None:
        return next((game for game in self.games if game.kind == Game.Kind.IN_PLAY), None)

    @property
    def next_game(self) -> int | None:
        """The number of the game that could be started."""
        if not any(place.is_open for place in self.places):
            return None
        numbers = set(range(1, self.week.league.games_a_series + 1))
        return min(numbers - {game.number for game in self.games}, default=None)


class OpenWeek:
    """One week's unsettled matches, with who is in them so far."""

    def __init__(self, pairings: list[Pairing]) -> None:
        self.week = week = pairings[0].week
        self.matches = {
            team: pairing for pairing in pairings for team in (pairing.home, pairing.away) if team
        }
        self.ends = {end: deadlines.after_downtime(end) for end in set(map(deadlines.planned_end, pairings))}
        self.series = list(week.series.prefetch_related("games"))
        self.spots = list(RosterSpot.objects.filter(team__league=week.league_id).in_week(week.number))

    def for_bowler(self, bowler: Bowler) -> BowlerWeek | None:
        """None if the bowler's team has no unsettled match."""
        series = next((series for series in self.series if series.bowler_id == bowler.pk), None)
        own = series or next((spot for spot in self.spots if spot.bowler_id == bowler.pk), None)
        if own is None:
            return self.for_substitute(bowler)
        team = next((team for team in self.matches if team.pk == own.team_id), None)
        if team is None:
            return None
        places = [self.place(team, series.position)] if series else self.open_place(team, own.position)
        return BowlerWeek(bowler, self.week, places, series)

    def for_substitute(self, bowler: Bowler) -> BowlerWeek | None:
        """A substitute bowls only where they have been accepted, and never against a team of their own."""
        # In singles there is nobody to stand in for.
        if self.week.league.team_size == 1:
            return None
        spots = bowler.spots.exclude(until_week__lt=self.week.number)
        own_teams = {bowler.former_team_id, *spots.values_list("team", flat=True)}
        vacancies = [
            place
            for team in self.matches
            for place in self.open_place(team)
            if place.is_open and not (place.opponent and place.opponent.pk in own_teams)
        ]
        offer = bowler.stand_ins.filter(week=self.week, team__in=[place.team for place in vacancies]).first()
        places = [place for place in vacancies if offer and offer.is_accepted and place.team == offer.team]
        bowler_week = BowlerWeek(
            bowler, self.week, places, is_substitute=True, vacancies=vacancies, offer=offer
        )
        return bowler_week if vacancies else None

    def open_place(self, team: Team, own_position: int | None = None) -> list[MatchPlace]:
        """At most one: the bowler's own position, or one that is nobody's, or the last."""
        taken = {series.position for series in self.series if series.team_id == team.pk}
        owned = {spot.position for spot in self.spots if spot.team_id == team.pk}
        free = set(range(1, self.week.league.team_size + 1)) - taken
        best = sorted(free, key=lambda position: (position != own_position, position in owned, -position))
        return [self.place(team, position) for position in best[:1]]

    def place(self, team: Team, position: int) -> MatchPlace:
        pairing = self.matches[team]
        return MatchPlace(pairing, team, position, self.ends[deadlines.planned_end(pairing)])


def open_weeks(league_id: str) -> list[OpenWeek]:
    pairings = deadlines.unsettled_pairings().filter(week__league=league_id)
    return [OpenWeek(list(matches)) for _, matches in groupby(pairings, lambda pairing: pairing.week_id)]


def bowler_weeks_of(bowler: Bowler) -> list[BowlerWeek]:
    return [
        bowler_week for lineups in open_weeks(bowler.league_id) if (bowler_week := lineups.for_bowler(bowler))
    ]


def find_bowler_week(week_number: int, bowler: Bowler) -> BowlerWeek | None:
    return next(
        (bowler_week for bowler_week in bowler_weeks_of(bowler) if bowler_week.week.number == week_number),
        None,
    )
