"""Keeps the ledger in step with its league, as part of every write to the league."""

from collections import Counter
from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _

from leagues.core.lock import league_changed, locked_league
from leagues.models import Bowler, League, LedgerEntry, MoneyAccount, MoneySettings, Team
from leagues.models.money import HOLDER
from leagues.money.charges import SeasonFees
from leagues.money.posting import Kind, entry_of, new_entry, open_accounts, post, reversal_of


@receiver(league_changed)
def bring_up_to_date(league: League, **_details: Any) -> None:
    """Add whatever entries the ledger lacks. It adds nothing when it is run again."""
    if money := MoneySettings.objects.filter(league=league, is_on=True).first():
        league.money = money
        open_accounts(league)
        _charge_fees(league)
        _bring_balances_forward(league)


def _charge_fees(league: League) -> None:
    """Charge each fee that is due, and reverse each that no longer is."""
    fees = SeasonFees(league)
    due = fees.in_weeks(fees.weeks_due())
    wrong = [entry for fee, entries in fees.charged.items() for entry in entries[due[fee] :]]
    reason = _("The lineup, the schedule or the fee was changed.")
    reversals = [reversal_of(entry, reason) for entry in LedgerEntry.objects.in_bulk(wrong).values()]
    charges = [
        entry_of(Kind.FEE, fee.amounts, account_id=fee.account, week=fee.week)
        for fee in fees.not_charged(due)
    ]
    post(league, [*reversals, *charges])


def _bring_balances_forward(league: League) -> None:
    """Keep what the next season has brought forward equal to this season's balances.

    Only this writes such entries, so this season's lock is enough to compare them.
    """
    carried = league.money_accounts.filter(merged_into=None).exclude(carried_to=None)
    links = list(carried.values_list("id", "carried_to", "carried_to__league"))
    if not links:
        return
    following = links[0][2]
    owed = {holder: amounts.owed for (holder,), amounts in league.ledger.totals_by(HOLDER).items()}
    brought = LedgerEntry.objects.filter(league=following, kind=Kind.BROUGHT_FORWARD)
    gaps: Counter[int] = Counter()
    for account, successor, _league in links:
        gaps[successor] += owed.get(account, 0)
    for (successor,), amounts in brought.totals_by("account").items():
        gaps[successor] -= amounts.owed
    if any(gaps.values()):
        with locked_league(following) as new:
            post(new, [new_entry(Kind.BROUGHT_FORWARD, cents, account_id=to) for to, cents in gaps.items()])


@receiver(pre_delete, sender=Bowler)
@receiver(pre_delete, sender=Team)
def keep_name(instance: Bowler | Team, **_details: Any) -> None:
    holder = "bowler" if isinstance(instance, Bowler) else "team"
    MoneyAccount.objects.filter(**{holder: instance}).update(former_name=instance.name)
