from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import F, Prefetch
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.core.forms import refusals_on
from games.core.links import absolute_url
from games.players.auth import SignedInRequest
from games.players.models import Player
from games.rules import RULESETS
from leagues.core.access import league_for_member, league_for_organizer, organizes, teams_led_by
from leagues.core.forms import posted
from leagues.core.lookups import find_bowler, find_team
from leagues.core.weeks import roster_week
from leagues.corrections.views import approval_in, confirms_changes
from leagues.models import League, Pairing, RosterSpot, StandIn
from leagues.online.forms import StandInForm
from leagues.rosters.actions import bowlers, teams
from leagues.rosters.actions import spots as rosters
from leagues.rosters.actions import teams as actions_teams
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.spots import move_bowler
from leagues.rosters.forms import BowlerForm, MergeForm, MoveBowlerForm, NewBowlersForm, NewTeamForm, TeamForm
from leagues.schedule import deadlines


@login_required
def league_people(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    team_form = NewTeamForm(posted(request, "add-team"))
    bowlers_form = NewBowlersForm(
        posted(request, "add-bowlers"), league.teams.all() if league.team_size > 1 else []
    )
    if team_form.is_valid():
        with refusals_on(team_form):
            team = actions_teams.add_team(request.user, league_id, **team_form.cleaned_data)
            messages.success(request, _("Added %s.") % team.name)
            return redirect("league-people", league_id)
    if bowlers_form.is_valid():
        with refusals_on(bowlers_form):
            answers = bowlers_form.cleaned_data
            bowlers.add_bowlers(request.user, league_id, answers["names"], answers.get("team"))
            messages.success(request, _("Bowlers added: %d.") % len(answers["names"]))
            return redirect("league-people", league_id)
    context = {
        "league": league,
        "runs": organizes(request.user, league),
        "own_entry": league.bowlers.filter(player=request.user).first(),
        "join_link": absolute_url(request, reverse("league-join", args=[league.id, league.join_key])),
        "requests": league.join_requests.select_related("player"),
        "team_form": team_form,
        "bowlers_form": bowlers_form,
    }
    return render(
        request, "leagues/rosters/bowlers.html", context | _rosters(league) | _stand_ins(league, request.user)
    )


def _stand_ins(league: League, player: Player) -> dict[str, Any]:
    """What a captain or an organizer has to decide. A substitute who has begun to bowl is past deciding."""
    weeks = deadlines.unsettled_pairings().values("week")
    offers = StandIn.objects.filter(team__in=teams_led_by(player, league), week__in=weeks)
    return {
        "stand_ins": offers.exclude(week__series__bowler=F("bowler")).select_related(
            "bowler__player", "team", "week"
        ),
        "stand_in_form": StandInForm(None, league, player),
    }


def _rosters(league: League) -> dict[str, Any]:
    week = roster_week(league)
    spots = RosterSpot.objects.filter(team__league=league).exclude(until_week__lt=week)
    teams = league.teams.prefetch_related(Prefetch("spots", spots.select_related("bowler"), "roster"))
    pairs = Pairing.objects.filter(week__league=league).values_list("home", "away")
    scheduled = {team_id for pair in pairs for team_id in pair}
    return {
        "week": week,
        "teams": teams,
        "substitutes": league.bowlers.filter(has_left=False).exclude(id__in=spots.values("bowler")),
        "leavers": league.bowlers.listed().filter(has_left=True),
        "has_schedule": bool(scheduled),
        "unscheduled": [team.name for team in teams if team.id not in scheduled and team.until_week is None],
    }


@require_POST
@login_required
def move_up(request: SignedInRequest, league_id: str, team_id: int, bowler_id: int) -> HttpResponse:
    rosters.move_up(request.user, league_id, team_id, bowler_id)
    return redirect(f"{reverse('league-people', args=[league_id])}#team-{team_id}")


@login_required
@confirms_changes
def edit_bowler(request: SignedInRequest, league_id: str, bowler_id: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    bowler = find_bowler(league, bowler_id)
    back, approval = redirect("league-people", league_id), approval_in(request)
    week = roster_week(league)
    weeks = range(week, max(week, league.planned_weeks, league.weeks.count()) + 1)
    team_id = bowler.spots.filter(until_week=None).values_list("team", flat=True).first()
    most = RULESETS[league.ruleset].perfect_score
    form = BowlerForm(posted(request, "save"), most, initial=model_to_dict(bowler))
    move = MoveBowlerForm(posted(request, "move"), league.teams.all(), team_id, weeks)
    merge = MergeForm(posted(request, "merge"), league.bowlers.exclude(id=bowler_id))
    if form.is_valid():
        with refusals_on(form):
            bowlers.change_bowler(request.user, league_id, bowler_id, **form.cleaned_data, approval=approval)
            return back
    if move.is_valid():
        with refusals_on(move):
            team_id, from_week = move.cleaned_data["team"], move.cleaned_data["from_week"]
            move_bowler(request.user, league_id, bowler_id, team_id, from_week, approval=approval)
            return back
    if merge.is_valid():
        with refusals_on(merge):
            merge_bowlers(request.user, league_id, bowler_id, merge.cleaned_data["double"], approval=approval)
            return back
    if posted(request, "remove"):
        bowlers.remove_bowler(request.user, league_id, bowler_id, approval=approval)
        return back
    claim_link = absolute_url(request, reverse("league-claim", args=[bowler.claim_key]))
    context = {"league": league, "bowler": bowler, "claim_link": claim_link}
    return render(
        request, "leagues/rosters/edit_bowler.html", context | {"form": form, "move": move, "merge": merge}
    )


@login_required
@confirms_changes
def edit_team(request: SignedInRequest, league_id: str, team_id: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    team = find_team(league, team_id)
    form = TeamForm(posted(request, "save"), team)
    if form.is_valid():
        with refusals_on(form):
            answers, approval = form.cleaned_data, approval_in(request)
            teams.change_team(
                request.user,
                league_id,
                team_id,
                captain_id=answers.pop("captain"),
                **answers,
                approval=approval,
            )
            return redirect("league-people", league_id)
    if posted(request, "remove"):
        teams.remove_team(request.user, league_id, team_id, approval=approval_in(request))
        return redirect("league-people", league_id)
    return render(request, "leagues/rosters/edit_team.html", {"league": league, "team": team, "form": form})
