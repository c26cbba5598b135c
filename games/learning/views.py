from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import cache_control, never_cache

from games.boxes import boxes_of
from games.learning.drills import Drill
from games.learning.forms import DrillForm
from games.learning.lessons import finished_match
from games.learning.picture import share_picture
from games.links import link_to
from games.refusals import NotThat
from games.tables.access import player_of, watch
from games.tables.models import Status
from games.tables.state import Json, roll_state, table_state
from games.titles import TITLES
from physics import CONTROLS, KITS, Kit, Pattern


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
        "rolls": [roll_state(match, roll) for roll in match.recorded_rolls()],
    }
    context = {
        "table": table,
        "setup": setup,
        "scores": ", ".join(f"{seat['name']} {seat['total']}" for seat in state["seats"]),
        "link": link_to(request, request.path),
        "picture": link_to(request, reverse("replay-picture", args=[table.id])),
    }
    return render(request, "learning/replay.html", context)


@cache_control(max_age=3600)
def picture(request: HttpRequest, table_id: str) -> HttpResponse:
    """Drawn for a stranger whoever asks, so a private game has none."""
    return HttpResponse(share_picture(finished_match(table_id, None)), content_type="image/png")


@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    drill = daily = Drill.of_the_day(timezone.localdate())
    fault = None
    if request.GET.keys() & DrillForm.base_fields.keys():
        try:
            drill = DrillForm(request.GET).drill(usual=daily)
        except NotThat as refusal:
            fault = refusal.detail
    setup = _lane_setup(drill.kit, drill.pattern, seats=1) | {
        "table": {"id": f"practice-{drill.kit.name}", "rack": drill.rack.as_json(), "seats": []},
        "player": request.user.pk,
        "drill": {"kit": drill.kit.name, "lane": drill.lane, "pins": drill.pins},
        "api": reverse("api-1:practice"),
    }
    kits = {name: TITLES[name] for name in KITS}
    context = {"drill": drill, "is_daily": drill == daily, "fault": fault, "kits": kits, "setup": setup}
    return render(request, "learning/practice.html", context, status=NotThat.status if fault else 200)


def _lane_setup(kit: Kit, pattern: Pattern, seats: int) -> Json:
    """What the table's scripts need to draw a lane that nobody has bowled on."""
    return {
        "controls": [asdict(control) for control in CONTROLS],
        "starting_line": kit.starting_line.as_json(),
        "measures": kit.measures,
        "oil": {"outline": pattern.outline, "tracks": [[]] * seats} if pattern.wears else None,
    }
