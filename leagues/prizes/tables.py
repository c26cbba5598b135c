"""The tables of the prize list and of its payout."""

from collections import Counter, defaultdict

from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from leagues.accounting.prizes import PrizeKind, cut_to_fit
from leagues.models import League, LedgerEntry, Prize
from leagues.prizes.payout import Payout
from leagues.prizes.plan import PrizePlan
from leagues.scoring.points import format_points
from leagues.sheet.tables import SheetTable, row

MAX_NAMES = 3


def prize_link(league: League, prize_id: int) -> str:
    return reverse("league-prize-working", args=[league.id, prize_id])


def account_link(league: League, account_id: int) -> str:
    return reverse("league-money-account", args=[league.id, account_id])


def list_table(plan: PrizePlan) -> SheetTable:
    rows = [
        row(
            str(prize), _goes_to(plan, prize), plan.money(plan.cost(prize)), link=prize_link(plan.league, key)
        )
        for key, prize in plan.prizes.items()
    ]
    rows.append(row(_("Total"), None, plan.money(plan.total + plan.rest), is_total=True))
    note = _("The winners as things stand") if any(plan.results.undecided()) else ""
    return SheetTable(_("Prize list"), [_("Prize"), _("Goes to"), _("Amount")], rows, (0, 1), note)


def _goes_to(plan: PrizePlan, prize: Prize) -> str:
    if prize.kind == Prize.Kind.POINT:
        facts = {"rate": plan.money(prize.cents), "points": format_points(plan.season_points)}
        return _("%(rate)s for each of %(points)s points") % facts
    if prize.kind == Prize.Kind.REST:
        return _("Shared by points won")
    if prize.award and prize.award not in plan.awards:
        return _("Nobody: the league no longer has this award")
    names = [plan.balances[share.winner].name for share in plan.pot_of[prize.id].shares]
    are_all_tied = 1 < len(names) == len(plan.points)
    if not names or (are_all_tied and not plan.results.points_won):
        return _("Nobody yet")
    return _("%d are tied") % len(names) if len(names) > MAX_NAMES else get_text_list(list(names), _("and"))


def how_to_add_up(plan: PrizePlan) -> str:
    """Say what making the list add up would do."""
    cuts = cut_to_fit(plan.listed, plan.season_points, plan.fund)
    lowered = [cut for cut in cuts if cut.cents != plan.prizes[cut.id].cents]
    if not lowered:
        return _("This shares the rest of the fund by points won.")
    if all(cut.kind == PrizeKind.POINT for cut in lowered):
        wording = _("This lowers the money for each point to %s, and shares any rest by points won.")
        return wording % plan.money(lowered[0].cents)
    facts = {"percent": round(100 * plan.over / plan.total) or 1}
    return _("This lowers every prize by about %(percent)d%%, and shares any rest by points won.") % facts


def payout_table(payout: Payout) -> SheetTable:
    """List each winner's prizes by kind, the largest total first, beside what is posted if that differs."""
    plan = payout.plan
    headings = {
        Prize.Kind.PLACE: _("Places"),
        Prize.Kind.POINT: _("Points"),
        Prize.Kind.SPECIAL: _("Special"),
    }
    by_kind: dict[str, Counter[int]] = defaultdict(Counter)
    for pot in plan.pots:
        kind = plan.prizes[pot.prizes[0].id].kind
        by_kind[Prize.Kind.POINT if kind == Prize.Kind.REST else kind].update(
            {share.winner: share.cents for share in pot.shares}
        )
    due = Counter(payout.due)
    if payout.is_out_of_date:
        difference = due.copy()
        difference.subtract(payout.paid)
        columns = {_("Posted"): payout.paid, _("Due now"): due, _("Difference"): difference}
    else:
        columns = {headings[kind]: by_kind[kind] for kind in headings if kind in by_kind} | {_("Total"): due}
    winners = sorted(
        (key for key in plan.balances if due[key] or payout.paid[key]), key=lambda key: -due[key]
    )
    rows = [
        row(
            plan.balances[key].name,
            *(plan.money(cents[key]) if cents[key] else None for cents in columns.values()),
            link=reverse("league-prize-winner", args=[plan.league.id, key]),
        )
        for key in winners
    ]
    rows.append(row(_("Total"), *(plan.money(cents.total()) for cents in columns.values()), is_total=True))
    return SheetTable(_("Who gets what"), [_("Winner"), *columns], rows)


def cash_table(payout: Payout) -> SheetTable:
    plan = payout.plan
    sums = {each.account: (each.prizes, each.kept_back, each.cash) for each in payout.envelopes}
    for key, cents in payout.paid.items():
        if not plan.balances[key].by_kind.get(LedgerEntry.Kind.PAYOUT):
            # With no envelope, all of it is kept back.
            sums.setdefault(key, (cents, cents, 0))
    rows = [
        row(plan.balances[key].name, *map(plan.money, cents), link=account_link(plan.league, key))
        for key, cents in sums.items()
    ]
    totals = (plan.money(sum(column)) for column in zip(*sums.values(), strict=True))
    header = [_("Winner"), _("Prizes"), _("Kept back"), _("Cash")]
    note = _("What a winner owes is kept back, and so is what a winning team's bowlers owe.")
    return SheetTable(
        _("Cash to hand over"), header, [*rows, row(_("Total"), *totals, is_total=True)], note=note
    )
