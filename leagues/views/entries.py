"""An organizer's page for one bowler, and for one team."""

from django.contrib.auth.decorators import login_required
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.core.forms import refusals_on
from games.core.links import link_to
from games.players.requests import SignedInRequest
from games.rules import RULESETS
from leagues.access import league_to_run
from leagues.actions import people
from leagues.actions.merging import merge_bowlers
from leagues.actions.rosters import move_bowler
from leagues.entries import bowler_in, roster_week, team_in
from leagues.forms.people import BowlerForm, MergeForm, MoveForm, TeamForm
from leagues.views.confirming import approval_in, asks_first
from leagues.views.submitting import posted


@login_required
@asks_first
def edit_bowler(request: SignedInRequest, league_id: str, bowler_id: int) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    bowler = bowler_in(league, bowler_id)
    back, approval = redirect("league-people", league_id), approval_in(request)
    week = roster_week(league)
    weeks = range(week, max(week, league.planned_weeks, league.weeks.count()) + 1)
    team_id = bowler.spots.filter(until_week=None).values_list("team", flat=True).first()
    most = RULESETS[league.ruleset].perfect_score
    form = BowlerForm(posted(request, "save"), most, initial=model_to_dict(bowler))
    move = MoveForm(posted(request, "move"), league.teams.all(), team_id, weeks)
    merge = MergeForm(posted(request, "merge"), league.bowlers.exclude(id=bowler_id))
    if form.is_valid():
        with refusals_on(form):
            people.change_bowler(request.user, league_id, bowler_id, **form.cleaned_data, approval=approval)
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
        people.remove_bowler(request.user, league_id, bowler_id, approval=approval)
        return back
    claim_link = link_to(request, reverse("league-claim", args=[bowler.claim_key]))
    context = {"league": league, "bowler": bowler, "claim_link": claim_link}
    return render(request, "leagues/edit_bowler.html", context | {"form": form, "move": move, "merge": merge})


@login_required
@asks_first
def edit_team(request: SignedInRequest, league_id: str, team_id: int) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    team = team_in(league, team_id)
    form = TeamForm(posted(request, "save"), team)
    if form.is_valid():
        with refusals_on(form):
            answers, approval = form.cleaned_data, approval_in(request)
            people.change_team(
                request.user,
                league_id,
                team_id,
                captain_id=answers.pop("captain"),
                **answers,
                approval=approval,
            )
            return redirect("league-people", league_id)
    if posted(request, "remove"):
        people.remove_team(request.user, league_id, team_id, approval=approval_in(request))
        return redirect("league-people", league_id)
    return render(request, "leagues/edit_team.html", {"league": league, "team": team, "form": form})
