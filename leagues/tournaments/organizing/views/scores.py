"""The pages on which an alley's scores are typed, imported and downloaded."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.downloads import spreadsheet_response
from games.core.errors import Conflict, Invalid
from games.core.spreadsheets.records import Records
from games.core.spreadsheets.tabs import Tabs
from games.players.auth import SignedInRequest
from leagues.core.forms import succeed
from leagues.corrections.views import approval_in
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Tournament
from leagues.tournaments.organizing.actions.scores import BadCells, save_scores
from leagues.tournaments.organizing.changes import check_at_alley
from leagues.tournaments.organizing.forms import EntryUploadForm
from leagues.tournaments.organizing.grids import Grid, typing_in
from leagues.tournaments.organizing.spreadsheets.export import entry_rows, match_rows
from leagues.tournaments.organizing.spreadsheets.importing import EntryUpload, import_entries
from leagues.tournaments.organizing.spreadsheets.reading import COLUMNS
from leagues.tournaments.organizing.views.common import organizer_page
from leagues.uploads.views import answer_upload


@organizer_page
def score_grid(request: SignedInRequest, tournament: Tournament, template: str) -> HttpResponse:
    """Show or save a grid. The confirmation page's `back` button returns to it with the typing kept."""
    check_at_alley(tournament)
    typed, problems, error = typing_in(request.POST), {}, ""
    if request.method == "POST" and "back" not in request.POST:
        try:
            save_scores(request.user, tournament.id, typed, approval_in(request))
            return succeed(request, _("Saved."), request.path)
        except BadCells as refusal:
            problems, error = refusal.problems, refusal.detail
        except (Conflict, Invalid) as refusal:
            error = refusal.detail
    grid = Grid(LoadedTournament(tournament), typed, problems)
    context = {
        "tournament": tournament,
        "grid": grid,
        "error": error,
        "problems": dict.fromkeys(problems.values()),
    }
    return render(request, template, context)


@organizer_page
def import_page(request: SignedInRequest, tournament: Tournament) -> HttpResponse:
    check_at_alley(tournament)
    if request.method != "POST":
        context = {"tournament": tournament, "form": EntryUploadForm()}
        return render(request, "tournaments/organizing/import.html", context)

    def run(tabs: Tabs) -> EntryUpload:
        return import_entries(
            request.user, tournament.id, Records(tabs, COLUMNS), approval_in(request), request.POST
        )

    form = EntryUploadForm(request.POST, request.FILES)
    grid = reverse("tournament-scores", args=[tournament.id])
    return answer_upload(request, form, run, "tournaments/organizing/preview.html", grid, {})


@organizer_page
def download(request: SignedInRequest, tournament: Tournament, ending: str) -> HttpResponse:
    tables = {"Qualifying": entry_rows(LoadedTournament(tournament))}
    return spreadsheet_response(f"{tournament.name} scores", ending, tables)


@organizer_page
def download_matches(request: SignedInRequest, tournament: Tournament, ending: str) -> HttpResponse:
    tables = {"Matches": match_rows(LoadedTournament(tournament))}
    return spreadsheet_response(f"{tournament.name} matches", ending, tables)
