from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.core.errors import Invalid
from games.players.requests import SignedInRequest
from leagues.access import league_to_see
from leagues.actions import stand_ins
from leagues.forms.bowling import PlaceForm, StandInForm


@require_POST
@login_required
def offer(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    form = PlaceForm(request.POST)
    if not form.is_valid() or form.cleaned_data["team"] is None:
        raise Invalid("no_team", _("Choose a team that has an open place."), field="team")
    stand_ins.offer_to_stand_in(request.user, league_id, number, form.cleaned_data["team"])
    return redirect("league", league_id)


@require_POST
@login_required
def accept(request: SignedInRequest, league_id: str) -> HttpResponse:
    form = StandInForm(request.POST, league_to_see(league_id, request.user), request.user)
    if not form.is_valid():
        raise Invalid("no_open_place", _("Choose a substitute, and an open place on a team that you lead."))
    week_number, team_id = form.cleaned_data["place"]
    stand_ins.accept_stand_in(request.user, league_id, week_number, team_id, form.cleaned_data["bowler"])
    messages.success(request, _("The substitute can bowl, and has been told."))
    return redirect("league-people", league_id)


@require_POST
@login_required
def cancel(request: SignedInRequest, league_id: str, stand_in_id: int) -> HttpResponse:
    stand_ins.cancel_stand_in(request.user, league_id, stand_in_id)
    messages.success(request, _("The offer to stand in is off."))
    return redirect("league-people", league_id)
