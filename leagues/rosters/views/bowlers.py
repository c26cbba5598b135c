from typing import Any

from django.contrib.auth.decorators import login_required
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.core.forms import refusals_on
from games.core.links import absolute_url
from games.players.auth import SignedInRequest
from leagues.core.access import league_for_member, league_for_organizer, organizes
from leagues.core.forms import posted, succeed
from leagues.core.lookups import find_bowler, find_team
from leagues.core.weeks import roster_week
from leagues.corrections.views import approval_in, confirms_changes
from leagues.models import League, Pairing, RosterSpot
from leagues.online.actions.stand_ins import offers_to_decide
from leagues.online.forms import StandInForm
from leagues.rosters.actions import bowlers, merging, spots, teams
from leagues.rosters.figure_forms import BowlerForm, TeamForm
from leagues.rosters.forms import MergeForm, MoveBowlerForm, NewBowlersForm, NewTeamForm


@login_required
def list_bowlers(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    team_form = NewTeamForm(posted(request, "add-team"))
    bowlers_form = NewBowlersForm(posted(request, "add-bowlers"), league)
    if team_form.is_valid():
        with refusals_on(team_form):
            team = teams.add_team(request.user, league_id, **team_form.cleaned_data)
            return _done(request, league, _("Added %s.") % team)
    if bowlers_form.is_valid():
        with refusals_on(bowlers_form):
            names = bowlers_form.cleaned_data["names"]
            bowlers.add_bowlers(request.user, league_id, names, bowlers_form.cleaned_data.get("team"))
            return _done(request, league, _("Bowlers added: %d.") % len(names))
    context = {
        "league": league,
        "is_organizer": organizes(request.user, league),
        "own_entry": league.bowlers.filter(player=request.user).first(),
        "join_link": absolute_url(request, reverse("league-join", args=[league.id, league.join_key])),
        "requests": league.join_requests.select_related("player"),
        "team_form": team_form,
        "bowlers_form": bowlers_form,
        "stand_ins": offers_to_decide(request.user, league),
        "stand_in_form": StandInForm(None, league, request.user),
    }
    return render(request, "leagues/rosters/bowlers.html", context | _rosters(league))


def _rosters(league: League) -> dict[str, Any]:
    week = roster_week(league)
    current = RosterSpot.objects.filter(team__league=league).exclude(until_week__lt=week)
    rosters = league.teams.prefetch_related(Prefetch("spots", current.select_related("bowler"), "roster"))
    pairs = Pairing.objects.filter(week__league=league).values_list("home", "away")
    scheduled = {team_id for pair in pairs for team_id in pair}
    return {
        "week": week,
        "teams": rosters,
        "substitutes": league.bowlers.filter(has_left=False).exclude(id__in=current.values("bowler")),
        "leavers": league.bowlers.listed().filter(has_left=True),
        "unscheduled": [
            team for team in rosters if scheduled and team.id not in scheduled and team.until_week is None
        ],
    }


@require_POST
@login_required
def move_up(request: SignedInRequest, league_id: str, team_id: int, bowler_id: int) -> HttpResponse:
    spots.move_up(request.user, league_id, team_id, bowler_id)
    return redirect(f"{reverse('league-people', args=[league_id])}#team-{team_id}")


@login_required
@confirms_changes
def edit_bowler(request: SignedInRequest, league_id: str, bowler_id: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    bowler = find_bowler(league, bowler_id)
    approval = approval_in(request)
    form = BowlerForm(posted(request, "save"), bowler)
    move = MoveBowlerForm(posted(request, "move"), bowler)
    merge = MergeForm(posted(request, "merge"), bowler)
    if form.is_valid():
        with refusals_on(form):
            bowlers.change_bowler(request.user, league_id, bowler_id, **form.cleaned_data, approval=approval)
            return _done(request, league, _("Saved %s.") % form.cleaned_data["name"])
    if move.is_valid():
        with refusals_on(move):
            team_id, from_week = move.cleaned_data["team"], move.cleaned_data["from_week"]
            spots.move_bowler(request.user, league_id, bowler_id, team_id, from_week, approval=approval)
            return _done(request, league, _("Moved %s.") % bowler)
    if merge.is_valid():
        with refusals_on(merge):
            duplicate_id = merge.cleaned_data["duplicate"]
            merging.merge_bowlers(request.user, league_id, bowler_id, duplicate_id, approval=approval)
            return _done(request, league, _("The two entries are merged."))
    if posted(request, "remove"):
        bowlers.remove_bowler(request.user, league_id, bowler_id, approval=approval)
        return _done(request, league, _("Removed %s.") % bowler)
    context = {"league": league, "bowler": bowler, "form": form, "move": move, "merge": merge}
    context["claim_link"] = absolute_url(request, reverse("league-claim", args=[bowler.claim_key]))
    return render(request, "leagues/rosters/edit_bowler.html", context)


@login_required
@confirms_changes
def edit_team(request: SignedInRequest, league_id: str, team_id: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    team, approval = find_team(league, team_id), approval_in(request)
    form = TeamForm(posted(request, "save"), team)
    if form.is_valid():
        with refusals_on(form):
            form.cleaned_data["captain_id"] = form.cleaned_data.pop("captain")
            teams.change_team(request.user, league_id, team_id, **form.cleaned_data, approval=approval)
            return _done(request, league, _("Saved %s.") % form.cleaned_data["name"])
    if posted(request, "remove"):
        teams.remove_team(request.user, league_id, team_id, approval=approval)
        return _done(request, league, _("Removed %s.") % team)
    return render(request, "leagues/rosters/edit_team.html", {"league": league, "team": team, "form": form})


def _done(request: SignedInRequest, league: League, message: str) -> HttpResponse:
    return succeed(request, message, "league-people", league.id)
