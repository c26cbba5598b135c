from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.core.errors import Invalid
from games.core.figures.chart import chart_of
from games.core.forms import WayField
from games.core.rulesets import LANE_NAMES, ONLINE_RULESET_TITLES, WAY_TITLES, checked_ruleset
from games.disciplines import DISCIPLINES
from games.players.auth import player_of
from games.players.blocks import has_blocked
from games.players.preferences import preferences_of
from games.ratings.leaderboards import LEADERBOARDS
from games.ratings.profiles import bowls_by_hand, find_player, profile_state, ratings_by_way
from games.ratings.schemas import RecordState
from games.ratings.weights import MIN_QUALIFYING_FRAMES, MIN_QUALIFYING_SCORE
from games.rules import TEN_PIN
from games.rules.layouts import TRIANGLE
from physics import PATTERNS


class WayForm(forms.Form):
    by_hand = WayField()


def way_to_show(request: HttpRequest, players_way: bool | None = None) -> bool:
    """Whether to show games by hand. An address with a ruleset and no way means sliders, as the API does.

    One with neither opens on the way of the profile's player, or else on the reader's.
    """
    form = WayForm(request.GET)
    if not form.is_valid():
        raise Invalid("bad_way", _("In the address, by_hand must be true or false."), field="by_hand")
    if request.GET.keys() & {"ruleset", "by_hand"}:
        return bool(form.cleaned_data["by_hand"])
    return readers_way(request) if players_way is None else players_way


def readers_way(request: HttpRequest) -> bool:
    """Go by the reader's setting. If they have left the choice to their device, go by their games."""
    chosen, reader = preferences_of(request).by_hand, player_of(request.user)
    return bool(bowls_by_hand(reader) if reader and chosen is None else chosen)


@require_safe
def profile(request: HttpRequest, username: str, template_name: str) -> HttpResponse:
    player, viewer = find_player(username), player_of(request.user)
    by_hand = way_to_show(request, bowls_by_hand(player))
    state = profile_state(player, request.GET.get("ruleset"), viewer, by_hand=by_hand)
    ratings = ratings_by_way(player, state["ruleset"])
    context = {
        "records": [
            _record_context(record, state["ruleset"], solvable=solvable)
            for solvable, record in ((False, state["rated_lanes"]), (True, state["solvable_lanes"]))
            if record
        ],
        "is_blocked": viewer and viewer != player and has_blocked(viewer, player),
        "is_guest": player.is_guest,
        "rulesets": ONLINE_RULESET_TITLES,
        "ways": [(way, title, ratings.get(way)) for way, title in WAY_TITLES.items()],
        "spots": TRIANGLE.spots,
        "min_frames": MIN_QUALIFYING_FRAMES,
        "min_score": MIN_QUALIFYING_SCORE,
    }
    return render(request, template_name, {**state, **context})


def _record_context(record: RecordState, ruleset: str, *, solvable: bool) -> dict[str, object]:
    lanes = [lane for lane in PATTERNS if (lane not in DISCIPLINES[ruleset].rated_lanes) == solvable]
    names = get_text_list([str(LANE_NAMES[lane]) for lane in lanes], _("and"))
    trend = record["trend"]
    chart = chart_of([game["total"] for game in trend], [game["average"] for game in trend])
    return {**record, "solvable": solvable, "lanes": names, "chart": chart}


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    ruleset = checked_ruleset(request.GET.get("ruleset", TEN_PIN.name), DISCIPLINES).name
    by_hand = way_to_show(request)
    context = {
        "ruleset": ruleset,
        "rulesets": ONLINE_RULESET_TITLES,
        "by_hand": by_hand,
        "ways": [(way, title, None) for way, title in WAY_TITLES.items()],
        "boards": [(board, board.leaders(ruleset, by_hand=by_hand)) for board in LEADERBOARDS.values()],
    }
    return render(request, "ratings/leaderboards.html", context)
