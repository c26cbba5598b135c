"""A tournament's settings, and a league's tournaments."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.core.forms import refusals_on
from games.players.auth import SignedInRequest
from leagues.core.access import league_for_member, league_for_organizer, organizes
from leagues.core.forms import succeed
from leagues.corrections.views import approval_in
from leagues.tournaments.models import Tournament
from leagues.tournaments.organizing.actions.from_league import candidates, start_from_league
from leagues.tournaments.organizing.actions.settings import change_terms
from leagues.tournaments.organizing.term_forms import LeagueTournamentForm, SettingsForm
from leagues.tournaments.organizing.views.common import organizer_page


@organizer_page
def settings_page(request: SignedInRequest, tournament: Tournament) -> HttpResponse:
    form = SettingsForm(request.POST or None, tournament)
    if form.is_valid():
        with refusals_on(form):
            change_terms(request.user, tournament.id, approval_in(request), **form.changed_terms())
            return succeed(request, _("Saved."), request.path)
    return render(request, "tournaments/organizing/settings.html", {"tournament": tournament, "form": form})


@login_required
@require_safe
def league_tournaments(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    context = {
        "league": league,
        "tournaments": league.tournaments.order_by("-created_at"),
        "is_organizer": organizes(request.user, league),
    }
    return render(request, "tournaments/organizing/league_list.html", context)


@login_required
def new_league_tournament(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    everybody = candidates(request.user, league)
    form = LeagueTournamentForm(request.POST or None, league, everybody)
    if form.is_valid():
        with refusals_on(form):
            tournament = start_from_league(request.user, league.id, form.draft(), form.bowler_ids)
            return redirect("tournament-organize", tournament.id)
    left_out = league.bowlers.filter(has_left=False).exclude(pk__in=[each.bowler.pk for each in everybody])
    context = {"league": league, "form": form, "left_out": left_out}
    return render(request, "tournaments/organizing/league_new.html", context)
