"""The list of tournaments, a tournament's page, and the buttons on it."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from games.core.links import absolute_url
from games.players.auth import player_of
from games.players.guests import player_or_new_guest
from games.players.preferences import hand_for_new_game
from leagues.tournaments.access import listed_for, load_tournament, tournaments_of
from leagues.tournaments.actions import bowling, entering
from leagues.tournaments.display.page import live_context
from leagues.tournaments.listing import newest
from leagues.tournaments.refusals import refusals_as_messages


def tournaments(request: HttpRequest) -> HttpResponse:
    viewer = player_of(request.user)
    own = newest(tournaments_of(viewer)) if viewer else []
    public = newest(listed_for(viewer).exclude(id__in=[each.id for each in own]))
    return render(request, "tournaments/list.html", {"own": own, "public": public})


@never_cache
@ensure_csrf_cookie
def tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    context = live_context(load_tournament(tournament_id), player_of(request.user))
    return render(request, "tournaments/page.html", context | {"link": absolute_url(request, request.path)})


@never_cache
def live_part(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """Draw the part of the page that changes, for its script."""
    context = live_context(load_tournament(tournament_id), player_of(request.user))
    return render(request, "tournaments/live.html", context)


def enter(request: HttpRequest, tournament_id: str) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request), player_or_new_guest(request) as player:
            entering.enter(player, tournament_id)
    return redirect("tournament", tournament_id)


def bowl(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """Go to the player's table. If there is none yet, go back to the page, which waits for it."""
    if request.method == "POST" and (player := player_of(request.user)):
        with refusals_as_messages(request), suppress(bowling.WaitingForOpponent):
            return redirect(bowling.bowl(player, tournament_id, hand_for_new_game(request)))
    return redirect("tournament", tournament_id)


def withdraw(request: HttpRequest, tournament_id: str) -> HttpResponse:
    if request.method == "POST" and (player := player_of(request.user)):
        with refusals_as_messages(request):
            entering.withdraw(player, tournament_id)
    return redirect("tournament", tournament_id)
