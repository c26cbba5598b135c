from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.core.rulesets import RULESET_TITLES
from games.disciplines import DISCIPLINES
from games.players.auth import player_of
from games.ratings.chart import chart_of
from games.ratings.formula import NEWCOMER
from games.ratings.leaderboards import COLUMNS, leaders
from games.ratings.models import PROVISIONAL_GAMES
from games.ratings.profiles import checked_ruleset, find_player, profile_of
from games.ratings.weights import MIN_QUALIFYING_FRAMES, MIN_QUALIFYING_SCORE, PROVISIONAL_CEILING
from games.rules import TEN_PIN
from games.rules.layouts import TRIANGLE

ONLINE_TITLES = {ruleset: RULESET_TITLES[ruleset] for ruleset in DISCIPLINES}
RATING_RULES = {
    "first_rating": NEWCOMER.mu,
    "min_games": PROVISIONAL_GAMES,
    "min_frames": MIN_QUALIFYING_FRAMES,
    "min_score": MIN_QUALIFYING_SCORE,
    "ceiling": PROVISIONAL_CEILING,
}


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = find_player(username)
    state = profile_of(player, request.GET.get("ruleset"), player_of(request.user))
    records = [
        record | {"solvable": solvable, "chart": chart_of(record["trend"])}
        for solvable, record in ((False, state["rated_lanes"]), (True, state["solvable_lanes"]))
        if record
    ]
    context = {"other": player, "records": records, "rulesets": ONLINE_TITLES, "spots": TRIANGLE.spots}
    return render(request, "ratings/profile.html", state | context | RATING_RULES)


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    ruleset = checked_ruleset(request.GET.get("ruleset", TEN_PIN.name))
    boards = {board: leaders(ruleset, board) for board in COLUMNS}
    context = {"ruleset": ruleset, "rulesets": ONLINE_TITLES, "boards": boards}
    return render(request, "ratings/leaderboards.html", context | RATING_RULES)
