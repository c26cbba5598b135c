from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from games.core.errors import Invalid
from games.core.rulesets import RULESET_TITLES
from games.players.auth import player_of
from games.practice.drills import Drill, utc_today
from games.practice.forms import DrillForm, RollForm
from games.practice.lessons import line_to_practise, play_before
from games.tables.access import load_finished_table
from games.tables.state import Json, oil_of
from games.tables.views import lane_setup
from physics import KITS

_KIT_TITLES = {name: RULESET_TITLES[name] for name in KITS}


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
    loaded = load_finished_table(form.cleaned_data["table"], player_of(request.user))
    number = form.cleaned_data["number"]
    play = play_before(loaded, number)
    drill, turn = Drill(loaded.table.discipline.kit, loaded.table.lane, play.rack), play.in_play.turn
    setup = _practice_setup(request, drill) | {
        "drill": form.cleaned_data,
        "seat": turn.seat,
        "line": line_to_practise(loaded, number).as_json(),
        "oil": oil_of(loaded, before_roll=number),
    }
    context = {
        "drill": drill,
        "bowler": loaded.seats[turn.seat].name,
        "turn": turn,
        "kits": _KIT_TITLES,
        "setup": setup,
    }
    return render(request, "practice/practice.html", context)


def _practice_setup(request: HttpRequest, drill: Drill) -> Json:
    return lane_setup(drill.kit, drill.pattern, seats=1) | {
        "table": {"id": f"practice-{drill.kit.name}", "rack": drill.rack.as_json(), "seats": []},
        "player": request.user.pk,
        "drill": drill.as_json(),
        "seat": 0,
        "line": None,
        "day": None,
        "api": reverse("api-1:practice"),
    }
