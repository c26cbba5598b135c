from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from games.coaching import remark
from games.core.links import absolute_url
from games.core.rulesets import boxes_of
from games.players.auth import player_of
from games.tables.access import check_finished, load_visible_table, private_table
from games.tables.loading import find_table
from games.tables.models import Status
from games.tables.replays.picture import share_picture
from games.tables.state import roll_facts, seen_ball, table_state
from games.tables.views import lane_setup


@never_cache
@ensure_csrf_cookie
def replay(request: HttpRequest, table_id: str, template_name: str) -> HttpResponse:
    """Show a finished game's replay. A link to any other game leads to its table."""
    viewer = player_of(request.user)
    loaded = load_visible_table(table_id, viewer)
    table = loaded.table
    if table.status != Status.FINISHED:
        return redirect(table)
    state = table_state(loaded)
    setup = lane_setup(table.discipline.kit, table.pattern, len(loaded.seats)) | {
        "table": state,
        "player": viewer and viewer.pk,
        "boxes": boxes_of(table.discipline.ruleset),
        "api": reverse("api-1:table", args=[table.id]),
        # The advice here is each ball's lesson, which knows the lane as the coach in the game could not.
        "rolls": [
            roll_facts(loaded, roll) | {"remark": remark(seen_ball(loaded, roll))}
            for roll in loaded.recorded_rolls()
        ],
    }
    context = {
        "table": table,
        "setup": setup,
        "result": state["result"],
        "scores": ", ".join(f"{seat['name']} {seat['total']}" for seat in state["seats"]),
        "link": absolute_url(request, request.path),
        "picture": absolute_url(request, reverse("replay-picture", args=[table.id])),
    }
    return render(request, template_name, context)


@cache_control(max_age=3600)
def picture(request: HttpRequest, table_id: str) -> HttpResponse:
    """Draw the picture that a link's preview shows. Anybody may fetch it, so a private game has none."""
    table = find_table(table_id)
    if table.private:
        raise private_table()
    check_finished(table)
    return HttpResponse(share_picture(table), content_type="image/png")
