"""What paying out the prizes would add to the ledger, beside what it has already."""

from collections import Counter
from functools import cached_property
from hashlib import sha256

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from leagues.accounting.prize_cash import Holding, PrizeEnvelope, envelopes
from leagues.accounting.prizes import winnings
from leagues.models import League, LedgerEntry
from leagues.models.money import CASH_SOURCE, HOLDER
from leagues.money.posting import Kind
from leagues.prizes.plan import PrizePlan

# How the source of a prize's entry begins. The prize's id follows.
PRIZE_SOURCE = "prize:"


def posted_prizes(league: League) -> dict[int, list[LedgerEntry]]:
    """Give the ledger's prizes that have not been reversed, by the account that they count toward."""
    posted: dict[int, list[LedgerEntry]] = {}
    for entry in league.ledger.standing().filter(kind=Kind.PRIZE).annotate(winner=HOLDER):
        posted.setdefault(entry.winner, []).append(entry)
    return posted


class Payout:
    """`due` has what each account has won as things stand, and `paid` what it has been credited with."""

    def __init__(self, league: League) -> None:
        self.league, self.plan = league, PrizePlan(league)
        self.due = winnings(self.plan.pots)
        self.entries = posted_prizes(league)
        self.paid = Counter({key: sum(each.cents for each in own) for key, own in self.entries.items()})

    @property
    def is_paid(self) -> bool:
        return bool(self.entries)

    @property
    def is_out_of_date(self) -> bool:
        return self.is_paid and self.due != dict(self.paid)

    @property
    def total(self) -> int:
        return sum(self.due.values())

    @property
    def left_in_fund(self) -> int:
        return self.plan.fund - self.total

    @cached_property
    def obstacles(self) -> list[str]:
        """The reasons why the prizes cannot be paid yet."""
        reasons = list(self.plan.results.undecided())
        if not (reasons or self.due or self.is_paid):
            reasons.append(_("The prize list pays nothing."))
        elif self.due and self.left_in_fund < 0:
            reasons.append(_("The prizes are %s more than the fund.") % self.plan.money(-self.left_in_fund))
        return reasons

    @cached_property
    def envelopes(self) -> list[PrizeEnvelope]:
        """The cash that is still to be handed to the winners."""
        balances = self.plan.balances
        teams = {each.account.team_id: key for key, each in balances.items() if each.account.team_id}
        holdings = [
            Holding(
                key,
                each.owed,
                self.paid[key] - each.by_kind.get(Kind.PAYOUT, 0),
                teams[each.team.id] if each.team and each.account.bowler_id else None,
                each.added_later,
            )
            for key, each in balances.items()
        ]
        return list(envelopes(holdings))

    @property
    def cash_entries(self) -> QuerySet[LedgerEntry]:
        return self.league.ledger.standing().filter(source__startswith=CASH_SOURCE)

    @cached_property
    def version(self) -> str:
        """Changes with the winners and with the ledger, so that an organizer confirms only what they saw."""
        latest = self.league.ledger.last_id()
        return sha256(repr((sorted(self.due.items()), self.envelopes, latest)).encode()).hexdigest()[:16]
