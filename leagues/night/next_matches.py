"""Finds a bowler's next match in each of their alley leagues, in the same few queries however many."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Exists, OuterRef, Q

from games.players.models import Player
from leagues.models import League, MatchReport, Pairing, RosterSpot, Team, Venue, Week
from leagues.night.reports import fully_scored

# How long after its day a captain is still asked for a match that nobody has entered.
REMINDER_PERIOD = timedelta(days=6)


@dataclass(frozen=True)
class OwnMatch:
    """A match of the bowler's team. It has no `pairing` until its round is drawn."""

    week: Week
    team: Team
    pairing: Pairing | None
    is_captain: bool
    today: date
    # The next league night on which there is no bowling, if one comes before this match.
    day_off: date | None

    @property
    def league(self) -> League:
        return self.team.league

    @property
    def is_postponed(self) -> bool:
        return bool(self.pairing and self.pairing.postponed_until)

    @property
    def day(self) -> date:
        """The day of the match, or the last on which a postponed one may be bowled."""
        return (self.pairing and self.pairing.postponed_to) or self.week.date

    @property
    def opponent(self) -> Team | None:
        if self.pairing is None:
            return None
        return self.pairing.away if self.pairing.home_id == self.team.id else self.pairing.home

    @property
    def is_bowled(self) -> bool:
        """Whether there are games to bowl. A bye is bowled for its points, except in a playoff."""
        return self.pairing is not None and not (self.week.is_playoff and self.opponent is None)

    @property
    def report(self) -> MatchReport | None:
        report: MatchReport | None = getattr(self.pairing, "report", None)
        return None if report is None or report.is_confirmed else report

    @property
    def step(self) -> str | None:
        """What the captain does next: "enter", "confirm", "correct" or "wait"."""
        if not (self.is_captain and self.is_bowled):
            return None
        if self.report is None:
            return "enter"
        if self.report.team_id == self.team.id:
            return "wait" if self.report.is_waiting else "correct"
        return "confirm" if self.report.is_waiting else "wait"


def own_matches(player: Player, league: League | None = None) -> list[OwnMatch]:
    """List the next match in each league, with any that is postponed or that a captain still has to enter."""
    is_pending = ~Q(status=Week.Status.CLOSED) | Q(pairings__postponed_until__isnull=False)
    is_running = Exists(Week.objects.filter(is_pending, league=OuterRef("team__league")))
    spots = RosterSpot.objects.filter(is_running, bowler__player=player, team__league__venue=Venue.ALLEY)
    if league:
        spots = spots.filter(team__league=league)
    spots_in = defaultdict(list)
    for spot in spots.select_related("team__league"):
        spots_in[spot.team.league].append(spot)
    if not spots_in:
        return []
    season = _Seasons(list(spots_in), [spot.team_id for own in spots_in.values() for spot in own])
    found = [match for own in spots_in.values() for match in _worth_showing(season.unscored(own))]
    return sorted(found, key=lambda match: match.day)


class _Seasons:
    """What is left to bowl in some leagues."""

    def __init__(self, leagues: list[League], team_ids: list[int]) -> None:
        self.weeks = list(Week.objects.filter(league__in=leagues))
        pending = Pairing.objects.filter(
            ~Q(week__status=Week.Status.CLOSED) | Q(postponed_until__isnull=False), week__league__in=leagues
        )
        self.paired = set(pending.values_list("week", flat=True).order_by().distinct())
        own = pending.filter(Q(home__in=team_ids) | Q(away__in=team_ids))
        pairings = list(own.select_related("home", "away", "report"))
        self.pairings = {(each.week_id, team): each for each in pairings for team in each.team_ids}
        self.scored = fully_scored(pairings)

    def unscored(self, spots: list[RosterSpot]) -> Iterator[OwnMatch]:
        league = spots[0].team.league
        today, last_night = league.today, None
        for week in (week for week in self.weeks if week.league_id == league.id):
            week.league = league
            day_off = _day_off(last_night, week.date, today)
            last_night = week.date
            if not (spot := next((spot for spot in spots if spot.covers(week.number)), None)):
                continue
            is_captain = league.is_singles or spot.team.captain_id == spot.bowler_id
            if pairing := self.pairings.get((week.id, spot.team_id)):
                pairing.week = week
                if pairing.id not in self.scored:
                    yield OwnMatch(week, spot.team, pairing, is_captain, today, day_off)
            elif week.id in self.paired and week.is_playoff:
                return
            elif not (week.is_closed or week.id in self.paired):
                yield OwnMatch(week, spot.team, None, is_captain, today, day_off)


def _day_off(last_night: date | None, next_night: date, today: date) -> date | None:
    if last_night is None:
        return None
    nights = (last_night + timedelta(weeks=n) for n in range(1, (next_night - last_night).days // 7))
    return next((night for night in nights if night >= today), None)


def _worth_showing(matches: Iterator[OwnMatch]) -> Iterator[OwnMatch]:
    """Go by the date and not by which weeks are closed, since a secretary may close them late."""
    has_next = False
    for match in matches:
        if match.day < match.today:
            is_recent = match.today - match.day <= REMINDER_PERIOD
            if match.step and (match.report or is_recent):
                yield match
        elif match.is_postponed or (match.step and match.report) or not has_next:
            has_next = has_next or not (match.is_postponed or match.report)
            yield match
