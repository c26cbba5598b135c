from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.players.auth import SignedInRequest, player_of
from games.players.guests import guests_welcome, player_or_new_guest
from games.players.preferences import hand_for_new_game, preferences_of
from leagues.tournaments.actions.entering import withdraw
from leagues.tournaments.onward import table_or_board
from leagues.tournaments.tour import actions
from leagues.tournaments.tour.career import Career
from leagues.tournaments.tour.forms import StartForm


@require_safe
@never_cache
def tour(request: HttpRequest) -> HttpResponse:
    player = player_of(request.user)
    context = {
        "career": Career.of(player),
        "can_start": bool(player) or guests_welcome(),
        "bowl_view": "tour-bowl",
        "way_pictured": bool(preferences_of(request).by_hand),
    }
    return render(request, "tournaments/tour/page.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def bowl_stop(request: HttpRequest) -> HttpResponse:
    """Go straight to the lane. A GET is somebody whose session had lapsed, coming back from signing in."""
    # The button at a table has no fields, so its address names the stop and the way.
    form = StartForm(request.GET.dict() | request.POST.dict())
    if request.method != "POST" or not form.is_valid():
        return redirect("tour")
    hand, asked = hand_for_new_game(request), form.cleaned_data
    with player_or_new_guest(request) as player:
        if asked["ball_look"]:
            actions.choose_look(player, asked["ball_look"])
        tournament = actions.start_or_resume(player, asked["stop"], by_hand=asked["by_hand"])
    return redirect(table_or_board(player, tournament, hand))


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def give_up(request: SignedInRequest, tournament_id: str) -> HttpResponse:
    """Give up an attempt. If it has ended in another tab, there is nothing left to do."""
    running = [each.running.id for each in Career.of(request.user).stops if each.running]
    if request.method == "POST" and tournament_id in running:
        withdraw(request.user, tournament_id)
    return redirect("tour")


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def choose_look(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        actions.choose_look(request.user, request.POST.get("ball_look", ""))
        messages.success(request, _("You will bowl with that ball from now on."))
    return redirect("tour")
