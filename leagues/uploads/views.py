"""The page that imports a table. A feature supplies an `Importer`, a template and a path under import/."""

from collections.abc import Callable, Mapping
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from games.core.spreadsheets.errors import UnreadableFile
from games.core.spreadsheets.tabs import Tabs, read_tabs
from games.core.uploads import UploadForm
from games.players.auth import SignedInRequest
from leagues.corrections.views import approval_in
from leagues.models import League
from leagues.uploads.actions import BaseUpload, Importer, Upload, run_import
from leagues.uploads.forms import LeagueUploadForm


def import_page(
    request: SignedInRequest,
    league: League,
    importer: Importer,
    template: str,
    next_url: str,
    context: Mapping[str, object] | None = None,
) -> HttpResponse:
    """Show `template`, which extends leagues/uploads/page.html, or answer its form with a preview.

    The browser sends the file again with each answer, so the site stores no uploads.
    """
    if request.method != "POST":
        own = {"league": league, "importer": importer, "form": LeagueUploadForm()}
        return render(request, template, {**own, **(context or {})})

    def run(tabs: Tabs) -> Upload:
        records = importer.read(tabs, importer.columns)
        return run_import(request.user, league.id, importer, records, approval_in(request), request.POST)

    form = LeagueUploadForm(request.POST, request.FILES)
    return answer_upload(request, form, run, importer.preview, next_url, {"league": league})


def answer_upload(
    request: SignedInRequest,
    form: UploadForm,
    run: Callable[[Tabs], BaseUpload[Any]],
    preview: str,
    next_url: str,
    context: Mapping[str, object],
) -> HttpResponse:
    """Run an import on what the form was sent. Go on to `next_url` if it is saved, or else preview it."""
    upload = None
    if form.is_valid():
        try:
            upload = run(read_tabs(*form.content_and_name()))
        except UnreadableFile as error:
            form.add_error(None, str(error))
    if upload and upload.is_saved:
        messages.success(request, _("The import is saved."))
        return HttpResponseClientRedirect(next_url)
    return render(request, preview, {**context, "form": form, "upload": upload})
