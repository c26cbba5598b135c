from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.players.auth import SignedInRequest
from leagues.core.lookups import find_team
from leagues.money.access import money_for_member, money_for_organizer
from leagues.money.currencies import format_money
from leagues.prizes.statements.balance import LeagueBalance, balance_for
from leagues.prizes.statements.tables import conclusion, export_tables, statement_tables
from leagues.prizes.statements.teams import team_statements
from leagues.scoring.points import format_points
from leagues.uploads.downloads import download_tables


@login_required
@require_safe
def show_balance(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = money_for_organizer(league_id, request.user)
    balance = LeagueBalance(league)
    context = {
        "league": league,
        "today": league.today,
        "total": balance.totals.cash + balance.totals.owed,
        "tables": balance.tables(partial(format_money, currency=league.money.currency)),
        "teams": league.teams.all(),
    }
    return render(request, "leagues/prizes/balance.html", context)


@login_required
@require_safe
def show_team_statements(
    request: SignedInRequest, league_id: str, team_id: int | None = None
) -> HttpResponse:
    league = money_for_member(league_id, request.user)
    team = None if team_id is None else find_team(league, team_id)
    statements = team_statements(league, request.user, only=team)
    context = {
        "league": league,
        "today": league.today,
        "statements": [
            (each, statement_tables(league, each), format_points(each.points), conclusion(league, each))
            for each in statements
        ],
    }
    return render(request, "leagues/prizes/statements.html", context)


@login_required
@require_safe
def download_statements(request: SignedInRequest, league_id: str, ending: str) -> HttpResponse:
    league = money_for_member(league_id, request.user)
    tables = export_tables(league, balance_for(league, request.user), team_statements(league, request.user))
    return download_tables(league, "statements", ending, tables)
