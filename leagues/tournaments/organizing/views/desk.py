"""The organizer's first page, and the page of each entry."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.forms import refusals_on
from games.players.auth import SignedInRequest
from leagues.core.forms import posted, succeed
from leagues.corrections.views import approval_in
from leagues.tournaments.draws.finals import MatchState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Tournament
from leagues.tournaments.organizing.actions import entries, stages, voiding
from leagues.tournaments.organizing.cells import Cell
from leagues.tournaments.organizing.forms import BowlersForm, EntryForm, VoidForm
from leagues.tournaments.organizing.views.common import organizer_page
from leagues.tournaments.refusals import refusals_as_messages

DESK = "tournament-organize"


@organizer_page
def desk(request: SignedInRequest, tournament: Tournament) -> HttpResponse:
    buttons = {
        "close": (stages.close_qualifying, _("Qualifying is closed.")),
        "reopen": (stages.reopen_qualifying, _("Qualifying is open again.")),
        "call-off": (stages.call_off, _("The tournament is called off.")),
    }
    if pressed := buttons.get(request.POST.get("do", "")):
        action, message = pressed
        with refusals_as_messages(request):
            action(request.user, tournament.id, approval_in(request))
            return succeed(request, message, DESK, tournament.id)
        return redirect(DESK, tournament.id)
    form = BowlersForm(posted(request, "add"))
    if form.is_valid():
        with refusals_on(form):
            added = len(entries.add_bowlers(request.user, tournament.id, form.cleaned_data["bowlers"]))
            message = ngettext("%d bowler is added.", "%d bowlers are added.", added) % added
            return succeed(request, message, DESK, tournament.id)
    loaded = LoadedTournament(tournament)
    context = {
        "tournament": tournament,
        "form": form,
        "loaded": loaded,
        "rows": [
            (entry, loaded.handicap_of(pk), len(loaded.scores_of(pk))) for pk, entry in loaded.entries.items()
        ],
        "games_missing": sum(
            tournament.games - len(loaded.scores_of(pk)) for pk in loaded.entries.keys() - loaded.withdrawn
        ),
        "matches_ready": sum(drawn.state == MatchState.READY for drawn in loaded.draw.matches),
    }
    return render(request, "tournaments/organizing/desk.html", context)


@organizer_page
def entry_page(request: SignedInRequest, tournament: Tournament, entry_id: int) -> HttpResponse:
    loaded, organizer, approval = LoadedTournament(tournament), request.user, approval_in(request)
    entry, void_form = entries.find_entry(loaded, entry_id), VoidForm(posted(request, "void"))
    form = EntryForm(posted(request, "save"), entry)
    if form.is_valid():
        with refusals_on(form):
            entries.change_entry(organizer, tournament.id, entry_id, approval, **form.cleaned_data)
            return succeed(request, _("Saved."), DESK, tournament.id)
    with refusals_as_messages(request):
        if void_form.is_valid():
            voiding.void_game(organizer, tournament.id, void_form.cleaned_data["score"], approval)
            return succeed(request, _("The game is void."), request.path)
        if posted(request, "remove"):
            entries.remove_entry(organizer, tournament.id, entry_id, approval)
            return succeed(request, _("%s is out of the tournament.") % entry, DESK, tournament.id)
        if posted(request, "put-back"):
            entries.put_back(organizer, tournament.id, entry_id, approval)
            return succeed(request, _("%s is back in the tournament.") % entry, DESK, tournament.id)
    scores = entry.scores.select_related("match__one__player", "match__other__player").order_by("pk")
    context = {
        "tournament": tournament,
        "entry": entry,
        "form": form,
        "games": [
            (score, Cell.of(score).title, voiding.may_void(organizer, loaded, score)) for score in scores
        ],
        "may_put_back": entries.may_put_back(tournament, entry),
    }
    return render(request, "tournaments/organizing/entry.html", context)
