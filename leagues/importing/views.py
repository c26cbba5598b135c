from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.core.forms import refusals_on
from games.core.spreadsheets.limits import MAX_BYTES, MB
from games.players.auth import SignedInRequest
from leagues.core.access import league_for_organizer
from leagues.importing.actions import import_scores
from leagues.importing.forms import ColumnsForm, ImportForm
from leagues.importing.paging import preview_pages


@login_required
@require_safe
def import_page(request: HttpRequest, league_id: str) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    context = {"league": league, "form": ImportForm(), "max_mb": MAX_BYTES // MB}
    return render(request, "leagues/importing/page.html", context)


@login_required
@require_POST
def upload(request: SignedInRequest, league_id: str) -> HttpResponse:
    """Preview or save a file. The browser sends it again with each answer, so the site stores no uploads."""
    league = league_for_organizer(league_id, request.user)
    form = ImportForm(request.POST, request.FILES)
    reading, imported = form.read(league), None
    if reading:
        approved, reason = form.cleaned_data["approved"], form.cleaned_data["reason"]
        with refusals_on(form):
            imported = import_scores(request.user, league.id, reading, request.POST, approved, reason)
    if imported and imported.is_saved:
        messages.success(request, _("The scores are imported."))
        return HttpResponseClientRedirect(league.get_absolute_url())
    columns = form.layout and ColumnsForm(form.layout)
    context = {
        "form": form,
        "reading": reading,
        "imported": imported,
        "layout": form.layout,
        "columns": columns,
        **(preview_pages(imported, request.POST) if imported else {}),
    }
    return render(request, "leagues/importing/preview.html", context)
