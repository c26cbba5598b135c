from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.core.forms import refusals_on
from games.disciplines import DISCIPLINES
from games.players.auth import SignedInRequest
from leagues.tournaments.hosting.actions import host_tournament
from leagues.tournaments.hosting.forms import TournamentForm
from leagues.tournaments.hosting.terms import lanes_for


@login_required
def new_tournament(request: SignedInRequest) -> HttpResponse:
    form = TournamentForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            return redirect(host_tournament(request.user, form.draft(), bots=form.bot_count))
    return render(request, "tournaments/new.html", {"form": form})


def lane_picture(request: HttpRequest) -> HttpResponse:
    """Draw the lane that the form has chosen, or nothing if its game has no such lane."""
    ruleset, lane = request.GET.get("ruleset", ""), request.GET.get("lane", "")
    if ruleset not in DISCIPLINES or lane not in lanes_for(ruleset):
        return HttpResponse()
    context = {"ruleset": ruleset, "lane": lane, "by_hand": request.GET.get("by_hand") == "true"}
    return render(request, "tournaments/lane_picture.html", context)
