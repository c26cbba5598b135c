from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.core.forms import refusals_on
from games.players.auth import SignedInRequest
from leagues.tournaments.hosting.actions import host_tournament
from leagues.tournaments.hosting.forms import TournamentForm


@login_required
def new_tournament(request: SignedInRequest) -> HttpResponse:
    form = TournamentForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            return redirect(host_tournament(request.user, form.draft(), bots=form.bot_count))
    return render(request, "tournaments/new.html", {"form": form})
