"""The fees that a season's schedule, rosters and lineups give, beside those that the ledger has."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from django.db.models import Min

from leagues.accounting.amounts import COLUMNS, Amounts, add_up
from leagues.accounting.fees import FeeWeek, TeamNight, due_weeks, season_charges
from leagues.models import League, LedgerEntry, Pairing, RosterSpot, Series
from leagues.models.money import HOLDER


class AccountFee(NamedTuple):
    """One place's fee for a week, with the id of the account that owes it."""

    week: int
    account: int
    amounts: Amounts


class SeasonFees:
    """A season's fees as things stand. The weeks to come are reckoned on today's rosters."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.weeks = {week.number: week for week in league.weeks.all()}

    def weeks_due(self, *, with_week: int = 0) -> set[int]:
        """Find the weeks whose fees are due, or will be once the weeks up to `with_week` are closed."""
        money = self.league.money
        closed = [
            number for number, week in self.weeks.items() if week.has_been_closed or number <= with_week
        ]
        last = max((number for number, week in self.weeks.items() if not week.is_playoff), default=0)
        return due_weeks(closed, last, money.early_weeks, money.early_due_week)

    def in_weeks(self, numbers: Iterable[int]) -> Counter[AccountFee]:
        rates = [fee.rate for fee in self.league.fees.all()]
        accounts = self.league.money_accounts.values_list("id", "bowler", "team")
        ids: dict[tuple[int | None, int | None], int] = {
            (bowler, team): account for account, bowler, team in accounts
        }
        weeks = self._fee_weeks(sorted(self.weeks.keys() & numbers))
        return Counter(
            AccountFee(week, ids[(bowler, None) if bowler else (None, team)], amounts)
            for week, team, bowler, amounts in season_charges(weeks, rates, self.league.team_size)
        )

    @cached_property
    def charged(self) -> dict[AccountFee, list[int]]:
        """The ids of the ledger's standing entries for each fee."""
        charged = defaultdict(list)
        entries = self.league.ledger.standing().filter(kind=LedgerEntry.Kind.FEE)
        for entry, week, account, *amounts in entries.values_list("id", "week", HOLDER, *COLUMNS):
            charged[AccountFee(week, account, Amounts(*amounts))].append(entry)
        return charged

    def not_charged(self, fees: Counter[AccountFee]) -> list[AccountFee]:
        return list((fees - Counter({fee: len(ids) for fee, ids in self.charged.items()})).elements())

    @cached_property
    def to_come(self) -> list[AccountFee]:
        """The fees that the rest of the season will add to the ledger."""
        return self.not_charged(self.in_weeks(self.weeks))

    def _fee_weeks(self, numbers: list[int]) -> list[FeeWeek]:
        spots = defaultdict(list)
        for spot in RosterSpot.objects.filter(team__league=self.league):
            spots[spot.team_id].append(spot)
        bowling, lineups = self._teams_bowling(), self._lineups(numbers)
        return [
            FeeWeek(
                number,
                [
                    TeamNight(
                        team,
                        {spot.position: spot.bowler_id for spot in spots[team] if spot.covers(number)},
                        lineups[number, team],
                    )
                    for team in bowling[number]
                ],
                self.weeks[number].is_playoff,
            )
            for number in numbers
        ]

    def _teams_bowling(self) -> dict[int, list[int]]:
        """A bye is bowled, except in the playoff. Every team will bowl in a week that is not yet paired."""
        bowling: dict[int, list[int]] = defaultdict(list)
        pairings = Pairing.objects.filter(week__league=self.league)
        for number, home, away in pairings.values_list("week__number", "home", "away"):
            if away or not self.weeks[number].is_playoff:
                bowling[number] += [home, away] if away else [home]
        teams = list(self.league.teams.values_list("id", "until_week"))
        for number, week in self.weeks.items():
            if not (bowling[number] or week.is_playoff or week.has_been_closed):
                bowling[number] = [team for team, until in teams if until is None or until >= number]
        return bowling

    def _lineups(self, numbers: list[int]) -> dict[tuple[int, int], dict[int, list[int]]]:
        lineups: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        series = Series.objects.filter(week__league=self.league, week__number__in=numbers).exclude(
            bowler=None
        )
        rows = series.alias(first_game=Min("games__number")).order_by("first_game", "id")
        for number, team, position, bowler in rows.values_list("week__number", "team", "position", "bowler"):
            lineups[number, team][position].append(bowler)
        return lineups


def fees_to_come(league: League) -> Amounts:
    return add_up(fee.amounts for fee in SeasonFees(league).to_come)
