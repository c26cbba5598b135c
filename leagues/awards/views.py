from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.core.errors import NotFound
from games.core.forms import refusals_on
from games.players.auth import SignedInRequest
from leagues.awards import actions
from leagues.awards.explanations import chosen_rules, explain_award, games_needed
from leagues.awards.forms import NewGroupForm, OptionsForm, PlacesForm, RenameGroupForm
from leagues.awards.results import award_results
from leagues.awards.tables import final_averages_file, winners_file, winners_tables
from leagues.core.access import league_for_member, league_for_organizer, organizes
from leagues.core.forms import posted, succeed
from leagues.sheet.weekly import WeeklySheet
from leagues.uploads.downloads import download_tables


@login_required
def show_awards(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    form = OptionsForm(posted(request, "options"), league)
    if form.is_valid():
        actions.set_options(request.user, league_id, form.cleaned_data)
        return succeed(request, _("The rules for awards are saved."), "league-awards", league_id)
    sheet = WeeklySheet(league, reader=request.user)
    context = {
        "league": league,
        "sheet": sheet,
        "tables": winners_tables(sheet),
        "is_final": sheet.figures.is_over,
        "rules": [games_needed(sheet.figures), *chosen_rules(league)],
        "form": form if organizes(request.user, league) else None,
    }
    return render(request, "leagues/awards/page.html", context)


@login_required
@require_safe
def show_award(request: SignedInRequest, league_id: str, key: str) -> HttpResponse:
    sheet = WeeklySheet(league_for_member(league_id, request.user), reader=request.user)
    result = award_results(sheet).get(key)
    if result is None:
        raise NotFound("no_such_award", _("This league has no such award."))
    context = {"league": sheet.league, "sheet": sheet, "explanation": explain_award(sheet, result)}
    return render(request, "leagues/awards/award.html", context)


@login_required
@require_safe
def download_winners(request: SignedInRequest, league_id: str, ending: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    return download_tables(league, "awards", ending, {"Awards": winners_file(league)})


@login_required
@require_safe
def download_final_averages(request: SignedInRequest, league_id: str, ending: str) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    return download_tables(league, "final averages", ending, {"Final averages": final_averages_file(league)})


@login_required
def edit_groups(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    groups = list(league.groups.annotate(size=Count("bowlers")).order_by("id"))
    new_form = NewGroupForm(posted(request, "add"))
    rename_forms = [RenameGroupForm(posted(request, f"rename-{group.id}"), group) for group in groups]
    places_form = PlacesForm(posted(request, "places"), league, groups)
    if new_form.is_valid():
        with refusals_on(new_form):
            group = actions.add_group(request.user, league_id, **new_form.cleaned_data)
            return succeed(request, _("%s is ready for its bowlers.") % group, "league-groups", league_id)
    for form in filter(RenameGroupForm.is_valid, rename_forms):
        with refusals_on(form):
            actions.rename_group(request.user, league_id, form.group.id, **form.cleaned_data)
            return succeed(request, _("The group is renamed."), "league-groups", league_id)
    if places_form.is_valid():
        with refusals_on(places_form):
            actions.place_bowlers(request.user, league_id, places_form.places())
            return succeed(request, _("The groups are saved."), "league-groups", league_id)
    context = {
        "league": league,
        "new_form": new_form,
        "rename_forms": rename_forms,
        "places_form": places_form,
    }
    return render(request, "leagues/awards/groups.html", context)


@login_required
@require_POST
def remove_group(request: SignedInRequest, league_id: str, group_id: int) -> HttpResponse:
    actions.remove_group(request.user, league_id, group_id)
    return succeed(request, _("The group is removed."), "league-groups", league_id)
