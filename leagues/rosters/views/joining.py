"""Joining and leaving. Opening a link only shows its offer, since chat apps fetch links to preview them."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.core.forms import refusals_on
from games.players.auth import SignedInRequest, player_of
from leagues.core.access import find_league
from leagues.core.forms import posted, succeed
from leagues.core.lookups import former_entry
from leagues.rosters.actions import joining
from leagues.rosters.forms import JoinForm


@never_cache
def join(request: HttpRequest, league_id: str, key: str) -> HttpResponse:
    league = find_league(league_id)
    joining.check_join_key(league, key)
    player = player_of(request.user)
    if player and league.bowlers.filter(player=player).exists():
        return redirect(league)
    if player and (former := former_entry(league, player)):
        if request.method != "POST":
            return render(request, "leagues/rosters/join.html", {"league": league, "former": former})
        joining.join_league(player, league_id, key, former.name)
        return succeed(request, _("You are back in the league."), league)
    form = JoinForm(posted(request, "join"), request.user.get_username(), joining.teams_to_join(league))
    if player and form.is_valid():
        with refusals_on(form):
            name, team_id = form.cleaned_data["name"], form.cleaned_data.get("team")
            joining.join_league(player, league_id, key, name, team_id)
            return succeed(request, _("You have joined the league."), league)
    return render(request, "leagues/rosters/join.html", {"league": league, "form": form})


@never_cache
def claim(request: HttpRequest, key: str) -> HttpResponse:
    bowler = joining.unclaimed_entry(key)
    if (player := player_of(request.user)) and request.method == "POST":
        return redirect(joining.claim_entry(player, key).league)
    return render(request, "leagues/rosters/join.html", {"league": bowler.league, "bowler": bowler})


@require_POST
@login_required
def ask(request: SignedInRequest, league_id: str) -> HttpResponse:
    joining.ask_to_join(request.user, league_id)
    return succeed(request, _("Your request is sent. You will be told the answer."), "leagues")


@require_POST
@login_required
def cancel_request(request: SignedInRequest, league_id: str) -> HttpResponse:
    joining.cancel_request(request.user, league_id)
    return succeed(request, _("Your request is withdrawn."), "leagues")


@require_POST
@login_required
def answer(request: SignedInRequest, league_id: str, request_id: int) -> HttpResponse:
    joining.answer_request(request.user, league_id, request_id, accept=bool(posted(request, "accept")))
    return redirect("league-people", league_id)


@require_POST
@login_required
def replace_link(request: SignedInRequest, league_id: str) -> HttpResponse:
    joining.replace_join_link(request.user, league_id)
    return succeed(request, _("The old link no longer works."), "league-people", league_id)


@require_POST
@login_required
def leave(request: SignedInRequest, league_id: str) -> HttpResponse:
    joining.leave_league(request.user, league_id)
    return succeed(request, _("You have left the league."), "leagues")
