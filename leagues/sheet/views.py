from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.core.errors import NotFound
from leagues.core.access import organizes
from leagues.sheet.bowlers import bowlers_table, honours_tables, over_the_basis
from leagues.sheet.chart import chart_of
from leagues.sheet.explanations import working_of
from leagues.sheet.results import recaps
from leagues.sheet.standings import champion_line, next_week_table, standings_tables
from leagues.sheet.weekly import WeeklySheet, league_for_sheet


class WeekForm(forms.Form):
    week = forms.IntegerField(required=False)


def _edition(request: HttpRequest, league_id: str, key: str | None) -> WeeklySheet:
    league, form = league_for_sheet(league_id, request.user, key), WeekForm(request.GET)
    if not form.is_valid():
        raise NotFound("no_such_week", _("This league has no such week."))
    return WeeklySheet(league, form.cleaned_data["week"], public=key is not None)


@require_safe
def sheet(request: HttpRequest, league_id: str, key: str | None = None) -> HttpResponse:
    edition = _edition(request, league_id, key)
    is_organizer = key is None and organizes(request.user, edition.league)
    context = {
        "league": edition.league,
        "sheet": edition,
        "week": edition.weeks.get(edition.number),
        "is_organizer": is_organizer,
        "over_the_basis": over_the_basis(edition) if is_organizer else [],
        "week_to_score": next((w for w in edition.weeks.values() if w.status != w.Status.CLOSED), None),
        "champion": champion_line(edition),
        "standings": standings_tables(edition),
        "next_week": next_week_table(edition),
        "recaps": recaps(edition),
        "honours": honours_tables(edition),
        "chart": chart_of(edition),
        "bowlers": bowlers_table(edition),
    }
    return render(request, "leagues/sheet/page.html", context)


@require_safe
def working(
    request: HttpRequest, league_id: str, subject: str, subject_id: int, key: str | None = None
) -> HttpResponse:
    edition = _edition(request, league_id, key)
    context = {
        "league": edition.league,
        "sheet": edition,
        "working": working_of(edition, subject, subject_id),
    }
    return render(request, "leagues/sheet/explanation.html", context)
