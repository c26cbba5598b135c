from dataclasses import asdict

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.core.errors import Refusal
from games.core.forms import refusals_on
from games.players.auth import SignedInRequest
from games.scorebook.access import find_shared_game
from leagues.core.access import league_for_organizer
from leagues.core.forms import posted
from leagues.corrections.actions import MAX_REASON_LENGTH
from leagues.models import League, RosterSpot, Venue, Week
from leagues.scores.actions import save_grid, week_to_score
from leagues.scores.cards import enter_cards
from leagues.scores.forms import CardsForm
from leagues.scores.grid import fields_of, grid_of, read_post
from leagues.scores.lineups import is_undrawn_position_round, teams_with_a_match


@login_required
@require_safe
def grid(request: HttpRequest, league_id: str, number: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    if league.is_online:
        return redirect(league)
    week = week_to_score(league, number)
    context = {
        "league": league,
        "week": week,
        "week_numbers": list(league.weeks.values_list("number", flat=True)),
        "longest_reason": MAX_REASON_LENGTH,
    }
    return render(request, "leagues/scores/grid.html", context | _layout(league, week))


def _layout(league: League, week: Week) -> dict[str, object]:
    bowlers = league.bowlers.in_bulk()
    playing, is_undrawn = teams_with_a_match(week), is_undrawn_position_round(week)
    unmatched = league.teams.filter(series__week=week).exclude(id__in=playing)
    if is_undrawn:
        unmatched |= league.teams.filter(id__in=playing)
    spots = RosterSpot.objects.filter(team__league=league).in_week(week.number)
    team_names = dict(spots.values_list("bowler", "team__name"))
    rows: dict[int | None, list[object]] = {}
    for place, row in grid_of(league, week).items():
        shown = {"place": place, "bowler": bowlers.get(row.bowler_id), "cells": row.cells}
        rows.setdefault(place.team_id, []).append(shown)
    return {
        "games": range(1, league.games_a_series + 1),
        "matches": [
            (pairing, [(team, rows[team.id]) for team in (pairing.home, pairing.away) if team])
            for pairing in week.pairings.select_related("home", "away")
            if pairing.home_id in playing
        ],
        "unmatched": [(team, rows[team.id]) for team in unmatched.distinct()],
        "is_undrawn": is_undrawn,
        # Substitutes come first, and a team's name tells two bowlers of one name apart.
        "choices": sorted(
            (team_names.get(bowler.id, ""), bowler.name, bowler.id) for bowler in league.bowlers.listed()
        ),
    }


@login_required
@require_http_methods(["GET", "POST"])
def save(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    """Answers with what is stored, after saving any rows that are posted."""
    try:
        if request.method == "GET":
            league = league_for_organizer(league_id, request.user)
            return JsonResponse({"stored": fields_of(grid_of(league, week_to_score(league, number)))})
        post = read_post(request.body)
        answer = save_grid(request.user, league_id, number, post.rows, post.reason)
    except Refusal as refusal:
        return JsonResponse({"problems": {refusal.field or "": refusal.detail}}, status=refusal.status)
    return JsonResponse(asdict(answer), status=422 if answer.problems else 200)


@login_required
@require_safe
def choose_league(request: SignedInRequest, share_key: str) -> HttpResponse:
    game = find_shared_game(share_key)
    leagues = request.user.organized_leagues.filter(venue=Venue.ALLEY, ruleset=game.ruleset)
    if len(leagues) == 1:
        return redirect("league-enter-cards", leagues[0].id, share_key)
    return render(request, "leagues/scores/choose_league.html", {"game": game, "leagues": leagues})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def enter(request: SignedInRequest, league_id: str, share_key: str) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    form = CardsForm(posted(request, "enter"), league, find_shared_game(share_key))
    if form.is_valid():
        week, game, reason = (form.cleaned_data[name] for name in ("week", "game", "reason"))
        with refusals_on(form):
            recorded = enter_cards(request.user, league.id, week, game, form.credited(), reason)
            messages.success(
                request, "; ".join(recorded.changes) or _("The league has these scores already.")
            )
            return redirect("league-scores", league.id, week)
    return render(request, "leagues/scores/enter_cards.html", {"league": league, "form": form})
