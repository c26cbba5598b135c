from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.forms import refusals_on
from games.players.auth import SignedInRequest
from games.players.models import Player
from games.ratings.fair_play.actions import MAX_REPORTS_A_DAY, report_player, reportable_at
from games.ratings.fair_play.forms import ReportForm
from games.ratings.profiles import find_player
from games.tables.access import load_visible_table


@login_required
def report_from_profile(request: SignedInRequest, username: str) -> HttpResponse:
    player = find_player(username)
    players = [] if player == request.user else [player]
    return _report(request, players, reverse("profile", args=[player.username]))


@login_required
def report_from_game(request: SignedInRequest, table_id: str) -> HttpResponse:
    loaded = load_visible_table(table_id, request.user)
    return _report(request, reportable_at(loaded, request.user), loaded.table.get_absolute_url(), table_id)


def _report(
    request: SignedInRequest, players: list[Player], back: str, table_id: str | None = None
) -> HttpResponse:
    form = ReportForm(request.POST or None, players)
    if form.is_valid():
        answers = form.cleaned_data
        with refusals_on(form):
            player = form.players[answers["name"]]
            report_player(request.user, player, answers["reason"], answers["note"], table_id)
            messages.success(request, _("Thank you. The admins have your report of %s.") % player.username)
            return redirect(back)
    context = {"form": form, "players": players, "back": back, "table_id": table_id}
    return render(request, "ratings/fair_play/report.html", context | {"limit": MAX_REPORTS_A_DAY})
