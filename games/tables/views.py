"""A table's page, and what the scripts of any page with a lane start from."""

from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from games.core.rulesets import boxes_of
from games.players.auth import player_of
from games.players.models import Player
from games.releases import starting_line
from games.releases.reading import READING
from games.releases.spares import spare_lines_json
from games.tables.access import invite_url, load_visible_table, own_seat
from games.tables.loading import LoadedTable, find_table
from games.tables.sources import policy_of
from games.tables.state import oil_json, oil_of, table_state
from physics import CONTROLS, Kit, Pattern


@never_cache
@ensure_csrf_cookie
def table(request: HttpRequest, table_id: str, template_name: str) -> HttpResponse:
    """Show a table to its players or to a spectator. The template is one that extends tables/table.html."""
    viewer = player_of(request.user)
    loaded = load_visible_table(table_id, viewer)
    setup = table_setup(loaded, viewer) | {
        "invite_url": invite_url(request, loaded, viewer),
        "oil": oil_of(loaded),
        "socket": f"/ws/tables/{table_id}",
    }
    policy, seat = policy_of(loaded.table), loaded.seat_of(viewer)
    context = {
        "table": loaded.table,
        "setup": setup,
        "source": policy.details(loaded, seat) if seat else None,
        "caption": "" if seat else policy.caption(loaded.table),
    }
    return render(request, template_name, context)


@never_cache
def event(request: HttpRequest, table_id: str) -> HttpResponse:
    """Draw again the parts of a player's page that say how the table's event stands."""
    viewer = player_of(request.user)
    loaded = load_visible_table(table_id, viewer)
    source = policy_of(loaded.table).details(loaded, own_seat(loaded, viewer))
    # Read last, so that the details tell of no ball that is newer than this version.
    version = find_table(table_id).version
    return render(request, "tables/event/parts.html", {"source": source, "version": version})


def table_setup(loaded: LoadedTable, viewer: Player | None) -> dict[str, Any]:
    """Gather what the scripts of both the table's page and its replay start from."""
    table = loaded.table
    return lane_setup(table.discipline.kit, table.pattern, len(loaded.seats), by_hand=table.by_hand) | {
        "table": table_state(loaded),
        "player": viewer and viewer.pk,
        "boxes": boxes_of(table.discipline.ruleset),
        "api": reverse("api-1:table", args=[table.id]),
    }


def lane_setup(kit: Kit, pattern: Pattern, seats: int, *, by_hand: bool = False) -> dict[str, Any]:
    """Gather what the scripts need to draw, and bowl on, a lane that nobody has used."""
    return {
        "controls": [
            {"name": control.name, "least": control.least, "most": control.most, "notch": control.notch}
            for control in CONTROLS
        ],
        "starting_line": starting_line(kit, pattern, by_hand=by_hand).as_json(),
        "spare_lines": spare_lines_json(kit, pattern),
        "reading": asdict(READING),
        "measures": kit.measures,
        "oil": oil_json(pattern, [[]] * seats) if pattern.wears else None,
    }
