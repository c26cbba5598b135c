from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import F, Prefetch
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.core.forms import refusals_on
from games.core.links import link_to
from games.players.models import Player
from games.players.requests import SignedInRequest
from leagues import windows
from leagues.access import league_to_see, organizes, teams_led_by
from leagues.actions import people, rosters
from leagues.entries import roster_week
from leagues.forms.bowling import StandInForm
from leagues.forms.people import NewBowlersForm, NewTeamForm
from leagues.models import League, Pairing, RosterSpot, StandIn
from leagues.views.submitting import posted


@login_required
def league_people(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_to_see(league_id, request.user)
    team_form = NewTeamForm(posted(request, "add-team"))
    bowlers_form = NewBowlersForm(
        posted(request, "add-bowlers"), league.teams.all() if league.team_size > 1 else []
    )
    if team_form.is_valid():
        with refusals_on(team_form):
            team = people.add_team(request.user, league_id, **team_form.cleaned_data)
            messages.success(request, _("Added %s.") % team.name)
            return redirect("league-people", league_id)
    if bowlers_form.is_valid():
        with refusals_on(bowlers_form):
            answers = bowlers_form.cleaned_data
            people.add_bowlers(request.user, league_id, answers["names"], answers.get("team"))
            messages.success(request, _("Bowlers added: %d.") % len(answers["names"]))
            return redirect("league-people", league_id)
    context = {
        "league": league,
        "runs": organizes(request.user, league),
        "own_entry": league.bowlers.filter(player=request.user).first(),
        "join_link": link_to(request, reverse("league-join", args=[league.id, league.join_key])),
        "requests": league.join_requests.select_related("player"),
        "team_form": team_form,
        "bowlers_form": bowlers_form,
    }
    return render(
        request, "leagues/people.html", context | _rosters(league) | _stand_ins(league, request.user)
    )


def _stand_ins(league: League, player: Player) -> dict[str, Any]:
    """What a captain or an organizer has to decide. A substitute who has begun to bowl is past deciding."""
    weeks = windows.unsettled_pairings().values("week")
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
