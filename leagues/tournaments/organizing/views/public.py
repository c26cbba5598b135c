"""What anybody who can see a tournament may also see: its printed sheets, and its corrections."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from leagues.corrections.views import CORRECTIONS_PER_PAGE
from leagues.tournaments.access import load_tournament
from leagues.tournaments.loading import find_tournament
from leagues.tournaments.organizing.sheets import board_rows, draw_sheets


@require_safe
def print_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    loaded = load_tournament(tournament_id)
    sheets = {"board": board_rows(loaded), "sheets": list(draw_sheets(loaded))}
    context = {"tournament": loaded.tournament, "loaded": loaded, **sheets}
    return render(request, "tournaments/organizing/print.html", context)


@require_safe
def list_corrections(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = find_tournament(tournament_id)
    amendments = tournament.amendments.select_related("by")
    context = {
        "tournament": tournament,
        "page": Paginator(amendments, CORRECTIONS_PER_PAGE).get_page(request.GET.get("page")),
        "organizer_bowls": tournament.organizer
        and tournament.entries.filter(player=tournament.organizer).exists(),
    }
    return render(request, "tournaments/organizing/corrections.html", context)
