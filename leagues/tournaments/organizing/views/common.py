"""What the organizer's views share: who may open them, and the page that confirms a change."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.players.auth import SignedInRequest
from leagues.corrections.actions import NeedsConfirmation
from leagues.corrections.views import confirmation_context
from leagues.tournaments.access import check_organizer
from leagues.tournaments.loading import find_tournament


def organizer_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Give a view the tournament, if it is the player's to run, and confirm any change that needs it."""

    @wraps(view)
    def wrapper(request: SignedInRequest, tournament_id: str, **kwargs: Any) -> HttpResponse:
        tournament = find_tournament(tournament_id)
        check_organizer(request.user, tournament)
        try:
            return view(request, tournament, **kwargs)
        except NeedsConfirmation as refusal:
            desk = reverse("tournament-organize", args=[tournament.id])
            context = {"tournament": tournament, **confirmation_context(request, refusal.change, desk)}
            return render(request, "tournaments/organizing/confirm.html", context)

    return login_required(wrapper)
