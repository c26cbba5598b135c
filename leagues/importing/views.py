from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.core.errors import NotFound
from games.core.forms import refusals_on
from games.core.spreadsheets.writing import Rows, write_csv, write_xlsx
from games.players.auth import SignedInRequest
from leagues.core.access import league_for_member, league_for_organizer
from leagues.importing.actions import import_scores
from leagues.importing.forms import ColumnsForm, ImportForm
from leagues.importing.reader.limits import MAX_BYTES, MB
from leagues.models import League
from leagues.sheet.export import export_tables, score_rows

FORMATS = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@login_required
@require_safe
def import_page(request: HttpRequest, league_id: str) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    context = {"league": league, "form": ImportForm(), "most_mb": MAX_BYTES // MB}
    return render(request, "leagues/importing/page.html", context)


@login_required
@require_POST
def upload(request: SignedInRequest, league_id: str) -> HttpResponse:
    """The browser sends the file again with each answer, so the site keeps none."""
    league = league_for_organizer(league_id, request.user)
    form = ImportForm(request.POST, request.FILES)
    imported = None
    if reading := form.read(league):
        approved, reason = form.cleaned_data["approved"], form.cleaned_data["reason"]
        with refusals_on(form):
            imported = import_scores(
                request.user, league.id, reading, request.POST, approved=approved, reason=reason
            )
    if imported and imported.is_saved:
        messages.success(request, _("The scores are imported."))
        return HttpResponseClientRedirect(league.get_absolute_url())
    context = {
        "form": form,
        "reading": reading,
        "imported": imported,
        "layout": form.layout,
        "columns": form.layout and ColumnsForm(form.layout),
    }
    return render(request, "leagues/importing/preview.html", context)


@login_required
@require_safe
def export_sheet(request: HttpRequest, league_id: str, ending: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    tables = export_tables(league, week_asked(request, league))
    return download(
        f"{league.name} sheet", ending, {table.title: [table.header, *table.rows] for table in tables}
    )


@login_required
@require_safe
def export_scores(request: HttpRequest, league_id: str, ending: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    return download(
        f"{league.name} scores", ending, {"Scores": score_rows(league, week_asked(request, league))}
    )


def week_asked(request: HttpRequest, league: League) -> int | None:
    weeks = {str(number): number for number in league.weeks.values_list("number", flat=True)}
    asked = request.GET.get("week", "")
    if asked and asked not in weeks:
        raise NotFound("no_such_week", _("This league has no such week."))
    return weeks.get(asked)


def download(name: str, ending: str, tables: dict[str, Rows]) -> HttpResponse:
    if ending not in FORMATS:
        raise Http404
    write, content_type = FORMATS[ending]
    disposition = content_disposition_header(as_attachment=True, filename=f"{slugify(name)}.{ending}")
    return HttpResponse(write(tables), content_type, headers={"Content-Disposition": disposition})
