from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import F, Sum, Window
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.players.auth import SignedInRequest
from leagues.core.access import check_organizer, organizes
from leagues.core.forms import succeed
from leagues.money.access import money_for_member, visible_balance, visible_balances
from leagues.money.actions.entries import last_entry_id
from leagues.money.balances import arrears_limit, by_team, group_name
from leagues.money.forms.entries import EntryForm

ENTRIES_PER_PAGE = 100


@login_required
@require_safe
def list_balances(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = money_for_member(league_id, request.user)
    balances, limit = visible_balances(league, request.user), arrears_limit(league)
    debts = [each.arrears for each in balances]
    is_narrowed = "owing" in request.GET
    shown = [each for each in balances if each.arrears or not is_narrowed]
    teams = [
        (group_name(league, team), sum(each.owed for each in rows), rows)
        for team, rows in by_team(league, shown).items()
    ]
    context = {
        "league": league,
        "is_organizer": organizes(request.user, league),
        "teams": teams,
        "is_narrowed": is_narrowed,
        "limit": limit,
        "total_owed": sum(debts),
        "flagged": sum(debt > limit for debt in debts),
    }
    return render(request, "leagues/money/balances.html", context)


@login_required
def show_account(request: SignedInRequest, league_id: str, account_id: int) -> HttpResponse:
    league = money_for_member(league_id, request.user)
    last_entry = last_entry_id(league)
    balance = visible_balance(league, request.user, account_id)
    form = EntryForm(request.POST or None, league, last_entry, balance.account.id)
    if form.is_bound:
        check_organizer(request.user, league)
    if form.record(request.user):
        return succeed(request, _("The entry is recorded."), request.path)
    entries = league.ledger.of_accounts(balance.account.id).for_listing().order_by("-id")
    entries = entries.annotate(balance=Window(Sum("owed"), order_by=F("id").asc()))
    context = {
        "league": league,
        "is_organizer": organizes(request.user, league),
        "balance": balance,
        "limit": arrears_limit(league),
        "page": Paginator(entries, ENTRIES_PER_PAGE).get_page(request.GET.get("page")),
        "form": form,
    }
    return render(request, "leagues/money/account.html", context)
