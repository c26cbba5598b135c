"""What each bowler and team owes, in the same few queries whatever the league's size."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from leagues.accounting.envelopes import still_owed
from leagues.accounting.fees import rate_in
from leagues.core.weeks import roster_week
from leagues.models import League, LedgerEntry, MoneyAccount, RosterSpot, Team
from leagues.models.money import HOLDER


@dataclass(frozen=True)
class Balance:
    """One account's standing. A bowler is listed under their team, or the last one that they were on."""

    account: MoneyAccount
    team: Team | None
    # The bowler is on that team's roster now.
    is_rostered: bool
    # They are on it, and not as a reserve.
    is_regular: bool
    # What each kind of entry has added to their debt, so payments are negative.
    by_kind: dict[str, int]
    # What later seasons have added to the debt since it was brought forward.
    added_later: int

    @property
    def owed(self) -> int:
        return sum(self.by_kind.values())

    @property
    def arrears(self) -> int:
        """What is left to collect."""
        return max(still_owed(self.owed, self.added_later), 0)

    @property
    def settled_later(self) -> int:
        return max(self.owed, 0) - self.arrears

    @property
    def name(self) -> str:
        return str(self.account)


class Books:
    """A league's accounts as they stand today, read once so that any week's rosters can list them."""

    def __init__(self, league: League) -> None:
        self.league = league
        self._by_kind: dict[int, dict[str, int]] = defaultdict(dict)
        for (holder, kind), amounts in league.ledger.exclude(account=None).totals_by(HOLDER, "kind").items():
            self._by_kind[holder][kind] = amounts.owed
        spots = RosterSpot.objects.filter(team__league=league).select_related("team")
        self._spots = list(spots.order_by("from_week"))
        self._accounts = list(league.money_accounts.filter(merged_into=None).select_related("bowler", "team"))
        self._later = _added_later(self._accounts)

    def balances(self, week: int) -> list[Balance]:
        """List every account by team: its bowlers in roster order, then its own. Teamless ones are last."""
        spots: dict[int | None, RosterSpot] = {}
        for each in self._spots:
            if each.from_week <= week or each.bowler_id not in spots:
                spots[each.bowler_id] = each
        placed = []
        for account in self._accounts:
            spot = spots.get(account.bowler_id)
            team, position = (spot.team, spot.position) if spot else (account.team, 0)
            is_rostered = bool(spot and (spot.until_week is None or spot.until_week >= week))
            is_regular = is_rostered and position <= self.league.team_size
            order = (not team, team.number if team else 0, not is_rostered, not spot, position, str(account))
            by_kind, later = self._by_kind[account.id], self._later[account.id]
            placed.append((order, Balance(account, team, is_rostered, is_regular, by_kind, later)))
        return [balance for _order, balance in sorted(placed, key=lambda pair: pair[0])]


def balances_of(league: League) -> list[Balance]:
    return Books(league).balances(roster_week(league))


def _added_later(accounts: Iterable[MoneyAccount]) -> Counter[int]:
    """Follow each account through the later seasons, a season at a time, and total their own entries."""
    added: Counter[int] = Counter()
    successors = {each.id: each.carried_to_id for each in accounts if each.carried_to_id}
    while successors:
        found = MoneyAccount.objects.select_related("merged_into").in_bulk(set(successors.values()))
        holders = {account: found[key].merged_into or found[key] for account, key in successors.items()}
        entries = LedgerEntry.objects.of_accounts(*(holder.id for holder in holders.values()))
        totals = entries.exclude(kind=LedgerEntry.Kind.BROUGHT_FORWARD).totals_by(HOLDER)
        owed = {holder: amounts.owed for (holder,), amounts in totals.items()}
        added.update({account: owed.get(holder.id, 0) for account, holder in holders.items()})
        successors = {account: each.carried_to_id for account, each in holders.items() if each.carried_to_id}
    return added


def by_team(league: League, balances: Iterable[Balance]) -> dict[Team | None, list[Balance]]:
    """Group the accounts that are on a roster or have entries. A singles league has one group."""
    teams = defaultdict(list)
    for balance in balances:
        if balance.is_rostered or balance.by_kind:
            teams[None if league.is_singles else balance.team].append(balance)
    return dict(teams)


def group_name(league: League, team: Team | None) -> str:
    return team.name if team else _("Bowlers") if league.is_singles else _("On no team")


def arrears_limit(league: League) -> int:
    """Return the most that somebody may owe without being flagged, at the last closed week's fee."""
    rates = [fee.rate for fee in league.fees.all()]
    return league.money.arrears_weeks * (rate_in(rates, roster_week(league) - 1) or rates[0]).total
