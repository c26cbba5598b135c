from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from games.core.links import absolute_url
from games.players.auth import player_of
from games.tables.access import check_finished, load_visible_table, private_table
from games.tables.loading import find_table
from games.tables.models import Status
from games.tables.replays.picture import share_picture
from games.tables.shots import Shot
from games.tables.sources import policy_of
from games.tables.views import table_setup


@never_cache
@ensure_csrf_cookie
def replay(request: HttpRequest, table_id: str, template_name: str) -> HttpResponse:
    """Show a finished game's replay. A link to any other game leads to its table."""
    viewer = player_of(request.user)
    loaded = load_visible_table(table_id, viewer)
    table = loaded.table
    if table.status != Status.FINISHED:
        return redirect(table)
    # No advice: a replay has lessons, which know the lane as the coach in the game could not.
    rolls = [{"number": roll.number, **Shot.of(loaded, roll).describe()} for roll in loaded.recorded_rolls()]
    setup = table_setup(loaded, viewer) | {"rolls": rolls}
    context = {
        "table": table,
        "setup": setup,
        "scores": ", ".join(f"{seat.name} {seat.total}" for seat in loaded.seats),
        "caption": policy_of(table).caption(table),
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
