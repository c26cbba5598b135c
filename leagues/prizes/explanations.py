"""How each prize, each winner's total and the fund were worked out."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.errors import NotFound
from leagues.accounting.prizes import Pot
from leagues.models import LedgerEntry, Prize
from leagues.prizes.plan import PrizePlan
from leagues.prizes.tables import prize_link
from leagues.scoring.points import format_points
from leagues.sheet.tables import Explanation, SheetTable, Value, row


def explain_prize(plan: PrizePlan, prize_id: int) -> Explanation:
    if prize_id not in plan.prizes:
        raise NotFound("no_such_prize", _("This league has no such prize."))
    prize, pot = plan.prizes[prize_id], plan.pot_of[prize_id]
    is_by_points = prize.kind in (Prize.Kind.POINT, Prize.Kind.REST)
    steps = list(_point_steps(plan, prize, pot) if is_by_points else _place_steps(plan, prize, pot))
    if plan.results.teams_that_left and prize.kind != Prize.Kind.SPECIAL and not prize.part:
        wording = _("A team that left takes no place money or point money for the season: %s.")
        steps.append(wording % plan.sheet.names(plan.results.teams_that_left))
    if any(share.has_odd_cent for share in pot.shares):
        steps.append(
            _(
                "Each share is rounded down. The odd cents go one each to the shares that lost most by that, "
                "and between equals to the first listed."
            )
        )
    if any(plan.results.undecided()):
        steps.append(_("The season is not over, so this is how things stand today."))
    return Explanation(str(prize), steps, [_shares(plan, prize, pot, is_by_points)] if pot.shares else [])


def _place_steps(plan: PrizePlan, prize: Prize, pot: Pot) -> Iterator[str]:
    facts = {"amount": plan.money(prize.cents), "place": prize.place, "part": prize.part}
    if prize.award in plan.awards:
        title = plan.awards[prize.award].award.title
        yield _("%(amount)s is for place %(place)d in “%(award)s”.") % {**facts, "award": title}
        if plan.league.one_award_each and prize.place > 1:
            yield _("A bowler who has another award, or a prize for one, is passed over.")
    elif prize.award:
        yield _("%(amount)s is for an award that the league no longer has.") % facts
    elif prize.kind == Prize.Kind.SPECIAL:
        yield _("%(amount)s is for whoever an organizer names.") % facts
    elif prize.part:
        yield _("%(amount)s is for place %(place)d in the standings of part %(part)d.") % facts
        if prize.part < plan.sheet.figures.first_part:
            yield _("That part was bowled before the league moved here. Only its winner can be known.")
    else:
        yield _("%(amount)s is for place %(place)d at the season's end.") % facts
        if any(week.is_playoff for week in plan.sheet.weeks.values()):
            yield _("The playoff comes first. Teams that went equally far in it are placed by the standings.")
    if len(pot.shares) > 1:
        amounts = " + ".join(plan.money(each.cents) for each in pot.prizes)
        tie = {"count": len(pot.shares), "amounts": amounts}
        yield _("%(count)d are tied, so they share the prizes for their places equally: %(amounts)s.") % tie
    if not pot.shares:
        yield _("Nobody has won it, so its money is part of the rest of the fund.")


def _point_steps(plan: PrizePlan, prize: Prize, pot: Pot) -> Iterator[str]:
    results = plan.results
    facts = {
        "rate": plan.money(prize.cents),
        "cost": plan.money(plan.cost(prize)),
        "won": format_points(results.points_won),
        "to_come": format_points(results.points_to_come),
        "points": format_points(plan.season_points),
        "fund": plan.money(plan.fund),
        "others": plan.money(plan.total),
    }
    if prize.kind == Prize.Kind.POINT:
        if results.points_to_come:
            yield _("%(won)s points have been won, and %(to_come)s are still to be bowled for.") % facts
        yield _("%(points)s points at %(rate)s each come to %(cost)s.") % facts
        yield _("The money for a point that nobody earns is part of the rest of the fund.")
    else:
        yield _("The fund is %(fund)s and the other prizes are %(others)s, which leaves %(cost)s.") % facts
        if pot.paid > plan.rest:
            yield _("Prizes that nobody has won bring that to %s.") % plan.money(pot.paid)
        if results.points_won:
            yield _("Each share is in proportion to points won, out of %(won)s.") % facts
        else:
            yield _("Nobody has won a point, so the shares are equal.")
    yield _("Points brought in and rulings count, and the playoff does not. Nobody counts fewer than none.")


def _shares(plan: PrizePlan, prize: Prize, pot: Pot, is_by_points: bool) -> SheetTable:
    rows = []
    for share in pot.shares:
        balance = plan.balances[share.winner]
        points: list[Value] = [plan.points[share.winner]] if is_by_points else []
        link = plan.sheet.link("team", balance.team.id) if balance.team else ""
        if prize.kind == Prize.Kind.SPECIAL:
            link = plan.awards[prize.award].url if prize.award else ""
        note = _("with an odd cent") if share.has_odd_cent else None
        rows.append(row(balance.name, note, *points, plan.money(share.cents), link=link))
    points = [plan.results.points_won] if is_by_points else []
    rows.append(row(_("Total"), None, *points, plan.money(pot.paid), is_total=True))
    header = [_("Winner"), _("Note"), *([_("Points")] if is_by_points else []), _("Amount")]
    return SheetTable(_("Shares"), header, rows, words=(0, 1))


def explain_winner(plan: PrizePlan, account_id: int) -> Explanation:
    if account_id not in plan.balances:
        raise NotFound("no_such_account", _("This league has no such account."))
    won = [(pot, share.cents) for pot in plan.pots for share in pot.shares if share.winner == account_id]
    rows = [
        row(plan.title_of(pot), plan.money(cents), link=prize_link(plan.league, pot.prizes[0].id))
        for pot, cents in won
    ]
    rows.append(row(_("Total"), plan.money(sum(cents for _pot, cents in won)), is_total=True))
    table = SheetTable(_("Prizes"), [_("Prize"), _("Amount")], rows)
    return Explanation(
        plan.balances[account_id].name, [_("Choose a prize to see how it is shared.")], [table]
    )


def explain_fund(plan: PrizePlan) -> Explanation:
    ledger = reverse("league-ledger", args=[plan.league.id])
    totals = plan.league.ledger.exclude(kind=LedgerEntry.Kind.PRIZE).totals_by("kind")
    rows = [
        row(str(kind.label), plan.money(totals[kind,].prize_fund), link=f"{ledger}?kind={kind}")
        for kind in LedgerEntry.Kind
        if (kind,) in totals and totals[kind,].prize_fund
    ]
    rows += [
        row(_("So far"), plan.money(plan.fund_so_far), is_total=True),
        row(_("Fees still to fall due"), plan.money(plan.fund - plan.fund_so_far)),
        row(_("At the season's end"), plan.money(plan.fund), is_total=True),
    ]
    steps = [
        _("A fee counts once it is due, whether or not it has been paid. Writing it off takes it out again."),
        _("The fees still to fall due are for today's rosters and schedule."),
    ]
    return Explanation(
        _("Prize fund"), steps, [SheetTable(_("Before prizes"), [_("From"), _("Amount")], rows)]
    )
