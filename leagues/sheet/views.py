from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.core.errors import NotFound
from games.players.auth import player_of
from leagues.core.access import league_for_member, may_view, organizes
from leagues.core.roll_offs import awaited_roll_offs
from leagues.models import League, Week
from leagues.sheet.bowlers import over_the_basis
from leagues.sheet.common import common_parts
from leagues.sheet.explanations.subjects import explain
from leagues.sheet.export import export_tables, scores_table
from leagues.sheet.notes import note_on
from leagues.sheet.rulings import rulings_table
from leagues.sheet.standings import next_week_table
from leagues.sheet.weekly import WeeklySheet, league_for_sheet
from leagues.uploads.downloads import download_tables


def _week_asked(request: HttpRequest) -> int | None:
    try:
        return forms.IntegerField().to_python(request.GET.get("week"))
    except forms.ValidationError:
        raise NotFound("no_such_week", _("This league has no such week.")) from None


def _sheet_asked(request: HttpRequest, league_id: str, key: str | None) -> WeeklySheet:
    league = league_for_sheet(league_id, request.user, key)
    reader = player_of(request.user) if key is None else None
    return WeeklySheet(league, _week_asked(request), public=key is not None, reader=reader)


def _week_to_recap(sheet: WeeklySheet) -> Week | None:
    """Find the coming league night by its date, since the weeks before it may be closed late."""
    if sheet.league.is_online or sheet.is_public:
        return None
    still_open = [week for week in sheet.weeks.values() if not week.is_closed]
    to_come = [week for week in still_open if week.closes_at > timezone.now()]
    return next(iter(to_come or still_open), None)


def _other_seasons(sheet: WeeklySheet) -> dict[str, League]:
    """Find the seasons before and after this one, if the reader may open them."""
    if sheet.reader is None:
        return {}
    seasons = {"last_season": sheet.league.previous, "next_season": getattr(sheet.league, "following", None)}
    return {name: season for name, season in seasons.items() if season and may_view(sheet.reader, season)}


@require_safe
def show_sheet(request: HttpRequest, league_id: str, key: str | None = None) -> HttpResponse:
    sheet = _sheet_asked(request, league_id, key)
    is_organizer = key is None and organizes(request.user, sheet.league)
    context = {
        "league": sheet.league,
        "sheet": sheet,
        "week": sheet.weeks.get(sheet.number),
        "is_organizer": is_organizer,
        "own_links": sheet.own_links,
        "over_the_basis": over_the_basis(sheet) if is_organizer else [],
        "week_to_score": next((w for w in sheet.weeks.values() if not w.is_closed), None),
        "note": note_on(sheet),
        "week_to_recap": _week_to_recap(sheet),
        "next_week": next_week_table(sheet),
        "roll_offs": awaited_roll_offs(sheet.figures, sheet.teams),
        "rulings": rulings_table(sheet),
        **_other_seasons(sheet),
        **common_parts(sheet),
    }
    return render(request, "leagues/sheet/page.html", context)


@require_safe
def show_explanation(
    request: HttpRequest, league_id: str, subject: str, subject_id: int, key: str | None = None
) -> HttpResponse:
    sheet = _sheet_asked(request, league_id, key)
    context = {"league": sheet.league, "sheet": sheet, "explanation": explain(sheet, subject, subject_id)}
    return render(request, "leagues/sheet/explanation.html", context)


@login_required
@require_safe
def download(request: HttpRequest, league_id: str, ending: str, what: str) -> HttpResponse:
    """Send the "sheet" or the raw "scores" as a file."""
    league, week = league_for_member(league_id, request.user), _week_asked(request)
    tables = export_tables(league, week) if what == "sheet" else [scores_table(league, week)]
    return download_tables(
        league, what, ending, {table.title: [table.header, *table.rows] for table in tables}
    )
