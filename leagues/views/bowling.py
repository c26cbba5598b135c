from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from games.players.requests import SignedInRequest
from leagues.access import league_to_run
from leagues.actions.bowling import start_game
from leagues.actions.reopening import reopen_game, reopenable_games
from leagues.forms.bowling import PlaceForm, ReopenGameForm
from leagues.models import Week


@login_required
def bowl(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    # A GET is somebody whose session had lapsed, coming back from signing in.
    if request.method != "POST":
        return redirect("home")
    form = PlaceForm(request.POST)
    team_id = form.cleaned_data["team"] if form.is_valid() else None
    return redirect(start_game(request.user, league_id, number, team_id))


@login_required
def reopen(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    week = get_object_or_404(league.weeks, number=number)
    games = reopenable_games(league).filter(series__week=week)
    form = ReopenGameForm(games, request.POST if request.method == "POST" else None)
    if form.is_valid():
        reopen_game(request.user, league.id, form.cleaned_data["game"], form.cleaned_data["reason"])
        messages.success(request, _("The game is reopened. Its bowler has at least 48 hours."))
        return redirect(league)
    weeks = league.weeks.exclude(status=Week.Status.UPCOMING)
    context = {"league": league, "week": week, "weeks": weeks, "form": form, "has_games": bool(games)}
    return render(request, "leagues/reopen_game.html", context)
