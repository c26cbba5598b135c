from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.core.rulesets import LANE_NAMES, RULESET_TITLES
from games.disciplines import DISCIPLINES
from games.players.auth import player_of
from games.players.blocks import has_blocked
from games.ratings.chart import chart_of
from games.ratings.leaderboards import LEADERBOARDS
from games.ratings.profiles import checked_ruleset, find_player, profile_state
from games.ratings.schemas import RecordState
from games.ratings.weights import MIN_QUALIFYING_FRAMES, MIN_QUALIFYING_SCORE
from games.rules import TEN_PIN
from games.rules.layouts import TRIANGLE
from physics import PATTERNS

ONLINE_TITLES = {ruleset: RULESET_TITLES[ruleset] for ruleset in DISCIPLINES}


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player, viewer = find_player(username), player_of(request.user)
    state = profile_state(player, request.GET.get("ruleset"), viewer)
    context = {
        "records": [
            _record_context(record, state["ruleset"], solvable=solvable)
            for solvable, record in ((False, state["rated_lanes"]), (True, state["solvable_lanes"]))
            if record
        ],
        "is_blocked": viewer and viewer != player and has_blocked(viewer, player),
        "rulesets": ONLINE_TITLES,
        "spots": TRIANGLE.spots,
        "min_frames": MIN_QUALIFYING_FRAMES,
        "min_score": MIN_QUALIFYING_SCORE,
    }
    return render(request, "ratings/profile.html", {**state, **context})


def _record_context(record: RecordState, ruleset: str, *, solvable: bool) -> dict[str, object]:
    lanes = [lane for lane in PATTERNS if (lane not in DISCIPLINES[ruleset].rated_lanes) == solvable]
    names = get_text_list([str(LANE_NAMES[lane]) for lane in lanes], _("and"))
    return {**record, "solvable": solvable, "lanes": names, "chart": chart_of(record["trend"])}


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    ruleset = checked_ruleset(request.GET.get("ruleset", TEN_PIN.name))
    boards = [(board, board.leaders(ruleset)) for board in LEADERBOARDS.values()]
    context = {"ruleset": ruleset, "rulesets": ONLINE_TITLES, "boards": boards}
    return render(request, "ratings/leaderboards.html", context)
