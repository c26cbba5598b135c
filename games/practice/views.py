from dataclasses import asdict

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache

from games.coaching import remark
from games.core.errors import Invalid
from games.core.links import link_to
from games.core.rulesets import TITLES, boxes_of
from games.practice.drills import Drill, utc_today
from games.practice.forms import DrillForm, RollForm
from games.practice.lessons import finished_match, line_to_practise, play_before
from games.practice.picture import share_picture
from games.tables.access import player_of, watch
from games.tables.models import Status
from games.tables.state import Json, oil_of, roll_facts, seen_ball, table_state
from physics import CONTROLS, KITS, Kit, Pattern

_KIT_TITLES = {name: TITLES[name] for name in KITS}


@never_cache
def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    """Any game may be linked here: one that is not finished is shown at its table."""
    viewer = player_of(request.user)
    match = watch(table_id, viewer)
    table = match.table
    if table.status != Status.FINISHED:
        return redirect(table)
    state = table_state(match)
    setup = _lane_setup(table.discipline.kit, table.pattern, len(match.seats)) | {
        "table": state,
        "player": viewer and viewer.pk,
        "boxes": boxes_of(table.discipline.ruleset),
        "api": reverse("api-1:table", args=[table.id]),
        # The advice here is each ball's lesson, which knows the lane as the coach in the game could not.
        "rolls": [
            roll_facts(match, roll) | {"remark": remark(seen_ball(match, roll))}
            for roll in match.recorded_rolls()
        ],
    }
    context = {
        "table": table,
        "setup": setup,
        "result": state["result"],
        "scores": ", ".join(f"{seat['name']} {seat['total']}" for seat in state["seats"]),
        "link": link_to(request, request.path),
        "picture": link_to(request, reverse("replay-picture", args=[table.id])),
    }
    return render(request, "practice/replay.html", context)


@cache_control(max_age=3600)
def picture(request: HttpRequest, table_id: str) -> HttpResponse:
    """Drawn for a stranger whoever asks, so a private game has none."""
    return HttpResponse(share_picture(finished_match(table_id, None)), content_type="image/png")


@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    if request.GET.keys() & RollForm.base_fields.keys():
        return _practise_a_roll(request)
    today = utc_today()
    daily = Drill.of_the_day(today)
    is_chosen = request.GET.keys() & DrillForm.base_fields.keys()
    drill, fault = DrillForm(request.GET).drill(usual=daily) if is_chosen else (daily, None)
    setup = _practice_setup(request, drill) | {"day": today if drill == daily else None}
    context = {"drill": drill, "fault": fault, "kits": _KIT_TITLES, "setup": setup}
    return render(request, "practice/practice.html", context, status=Invalid.status if fault else 200)


def _practise_a_roll(request: HttpRequest) -> HttpResponse:
    """The very rack and worn lane that a ball of a finished game met, with its lesson's line set."""
    form = RollForm(request.GET)
    if not form.is_valid():
        raise Http404
    match = finished_match(form.cleaned_data["table"], player_of(request.user))
    number = form.cleaned_data["number"]
    play = play_before(match, number)
    drill, turn = Drill(match.table.discipline.kit, match.table.lane, play.rack), play.in_play.turn
    setup = _practice_setup(request, drill) | {
        "drill": form.cleaned_data,
        "seat": turn.seat,
        "line": line_to_practise(match, number).as_json(),
        "oil": oil_of(match, before_roll=number),
    }
    context = {
        "drill": drill,
        "bowler": match.seats[turn.seat].name,
        "turn": turn,
        "kits": _KIT_TITLES,
        "setup": setup,
    }
    return render(request, "practice/practice.html", context)


def _practice_setup(request: HttpRequest, drill: Drill) -> Json:
    return _lane_setup(drill.kit, drill.pattern, seats=1) | {
        "table": {"id": f"practice-{drill.kit.name}", "rack": drill.rack.as_json(), "seats": []},
        "player": request.user.pk,
        "drill": drill.as_json(),
        "seat": 0,
        "line": None,
        "day": None,
        "api": reverse("api-1:practice"),
    }


def _lane_setup(kit: Kit, pattern: Pattern, seats: int) -> Json:
    """What the table's scripts need to draw a lane that nobody has bowled on."""
    return {
        "controls": [asdict(control) for control in CONTROLS],
        "starting_line": kit.starting_line.as_json(),
        "measures": kit.measures,
        "oil": {"outline": pattern.outline, "tracks": [[]] * seats} if pattern.wears else None,
    }
