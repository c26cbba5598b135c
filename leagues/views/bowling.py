from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from games.core.forms import refusals_on
from games.players.requests import SignedInRequest
from leagues.access import league_to_run
from leagues.actions.bowling import start_game
from leagues.actions.reopening import online_series, reopen_game, reopenable_games, strike_out
from leagues.forms.bowling import PlaceForm, ReopenGameForm, StrikeOutForm
from leagues.models import Week
from leagues.views.confirming import approval_in, asks_first
from leagues.views.submitting import posted


@login_required
def bowl(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    # A GET is somebody whose session had lapsed, coming back from signing in.
    if request.method != "POST":
        return redirect("home")
    form = PlaceForm(request.POST)
    team_id = form.cleaned_data["team"] if form.is_valid() else None
    return redirect(start_game(request.user, league_id, number, team_id))


@login_required
@asks_first
def reopen(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    week = get_object_or_404(league.weeks, number=number)
    games = reopenable_games(league).filter(series__week=week)
    series = online_series(league).filter(week=week)
    strike = StrikeOutForm(series, posted(request, "strike-out"))
    form = ReopenGameForm(games, request.POST if request.method == "POST" and not strike.is_bound else None)
    if form.is_valid():
        with refusals_on(form):
            game_id, reason = form.cleaned_data["game"], form.cleaned_data["reason"]
            reopen_game(request.user, league.id, game_id, reason, approval=approval_in(request))
            messages.success(request, _("The game is reopened. Its bowler has at least 48 hours."))
            return redirect(league)
    if strike.is_valid():
        with refusals_on(strike):
            series_id, reason = strike.cleaned_data["series"], strike.cleaned_data["reason"]
            strike_out(request.user, league.id, series_id, reason, approval=approval_in(request))
            messages.success(request, _("The series is struck out. Its place is open for at least 48 hours."))
            return redirect(league)
    context = {
        "league": league,
        "week": week,
        "weeks": league.weeks.exclude(status=Week.Status.UPCOMING),
        "form": form if games else None,
        "strike": strike if series else None,
    }
    return render(request, "leagues/reopen_game.html", context)
