from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from games.core.dates import utc_today
from games.core.errors import Invalid
from games.players.auth import player_of
from games.practice.drills import Drill
from games.practice.forms import DrillForm, RollForm
from games.practice.lessons import line_to_practise, state_before
from games.releases import starting_line
from games.tables.access import load_finished_table
from games.tables.state import oil_of
from games.tables.views import lane_setup


@never_cache
@ensure_csrf_cookie
def practice(request: HttpRequest) -> HttpResponse:
    """Show the leave of the day, or else the drill or the finished game's ball that the query names."""
    if request.GET.keys() & RollForm.base_fields.keys():
        return _practise_a_roll(request)
    today = utc_today()
    daily = Drill.of_the_day(today)
    form = DrillForm(request.GET if request.GET.keys() & DrillForm.base_fields.keys() else daily.as_json())
    drill = form.drill(default=daily)
    error = next((errors[0] for errors in form.errors.values()), None)
    setup = _script_setup(request, drill) | {"day": today if drill == daily else None}
    context = {"drill": drill, "form": DrillForm(initial={**drill.as_json()}), "setup": setup, "error": error}
    return render(request, "practice/practice.html", context, status=Invalid.status if error else 200)


def _practise_a_roll(request: HttpRequest) -> HttpResponse:
    """Show the rack and the worn lane that a ball of a finished game met, with its lesson's line set."""
    form = RollForm(request.GET)
    if not form.is_valid():
        raise Http404
    loaded = load_finished_table(form.cleaned_data["table"], player_of(request.user))
    number = form.cleaned_data["number"]
    before = state_before(loaded, number)
    drill, turn = Drill(loaded.table.discipline.kit, loaded.table.lane, before.rack), before.in_play.turn
    setup = _script_setup(request, drill) | {
        "drill": form.cleaned_data,
        "seat": turn.seat,
        "hand": before.hand,
        "line": line_to_practise(loaded, number).as_json(),
        "oil": oil_of(loaded, before_roll=number),
    }
    context = {"drill": drill, "form": DrillForm(initial={**drill.as_json()}), "setup": setup}
    context |= {"bowler": loaded.seats[turn.seat].name, "turn": turn}
    return render(request, "practice/practice.html", context)


def _script_setup(request: HttpRequest, drill: Drill) -> dict[str, object]:
    """Build what the page's scripts are told, which practice.js describes as `PracticeSetup`."""
    return {
        **lane_setup(drill.kit, drill.pattern, seats=1),
        # A tab saves the controls under this id, and each lane has a starting line of its own.
        "table": {"id": f"practice-{drill.kit.name}-{drill.lane}", "rack": drill.rack.as_json(), "seats": []},
        "player": request.user.pk,
        "ball_look": getattr(request.user, "ball_look", ""),
        "drill": drill.as_json(),
        "seat": 0,
        "hand": None,
        "safe_line": starting_line(drill.kit, drill.pattern, by_hand=True).as_json(),
        "line": None,
        "day": None,
        "api": reverse("api-1:practice"),
    }
