from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.core.forms import refusals_on
from games.players.requests import SignedInRequest
from games.scorebook.access import shared_game
from leagues.access import league_to_run
from leagues.actions.scorebook import enter_cards
from leagues.forms.scorebook import CardsForm
from leagues.models import Venue
from leagues.views.submitting import posted


@login_required
@require_safe
def choose_league(request: SignedInRequest, share_key: str) -> HttpResponse:
    game = shared_game(share_key)
    leagues = request.user.organized_leagues.filter(venue=Venue.ALLEY, ruleset=game.ruleset)
    if len(leagues) == 1:
        return redirect("league-enter-cards", leagues[0].id, share_key)
    return render(request, "leagues/choose_for_cards.html", {"game": game, "leagues": leagues})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def enter(request: SignedInRequest, league_id: str, share_key: str) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    form = CardsForm(posted(request, "enter"), league, shared_game(share_key))
    if form.is_valid():
        week, game, reason = (form.cleaned_data[name] for name in ("week", "game", "reason"))
        with refusals_on(form):
            recorded = enter_cards(request.user, league.id, week, game, form.credited(), reason)
            messages.success(
                request, "; ".join(recorded.changes) or _("The league has these scores already.")
            )
            return redirect("league-scores", league.id, week)
    return render(request, "leagues/enter_cards.html", {"league": league, "form": form})
