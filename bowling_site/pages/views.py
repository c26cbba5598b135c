from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from bowling_site.pages import guide
from bowling_site.pages.forms import GAMES, LANES, NewTableForm, bot_choices
from bowling_site.pages.lobby import lobby_for
from games.core.forms import refusals_on
from games.disciplines import DISCIPLINES
from games.players.auth import SignedInRequest
from games.rules import TEN_PIN
from games.tables.actions.seating import DEFAULT_BOT_LEVEL, open_table
from physics import CONTROLS


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return _home_page(request, NewTableForm())


@require_safe
@never_cache
def lobby_lists(request: HttpRequest) -> HttpResponse:
    """Refresh the lobby's lists. A page that was drawn before signing in or out is told to reload."""
    viewer = str(request.user.pk or "")
    if request.GET.get("viewer", viewer) != viewer:
        return HttpResponseClientRefresh()
    return render(request, "pages/home/refresh.html", {"lobby": lobby_for(request.user)})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: SignedInRequest) -> HttpResponse:
    # A GET is somebody whose session had lapsed, coming back from signing in.
    if request.method != "POST":
        return redirect("home")
    form = NewTableForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            return redirect(open_table(request.user, form.options()))
    return _home_page(request, form)


@require_safe
def show_guide(request: HttpRequest) -> HttpResponse:
    context = {"advice": guide, "diagrams": guide.diagrams(), "controls": {c.name: c for c in CONTROLS}}
    return render(request, "pages/guide/guide.html", context)


def _home_page(request: HttpRequest, form: NewTableForm) -> HttpResponse:
    template = "pages/home/lobby.html" if request.user.is_authenticated else "pages/home/welcome.html"
    context = {
        "lobby": lobby_for(request.user),
        "form": form,
        "default_bot": str(DEFAULT_BOT_LEVEL),
        "lanes": LANES,
        "games": GAMES,
        "other_games": {name: title for name, title in GAMES.items() if name != TEN_PIN.name},
        "bots": bot_choices(),
        "bots_by_game": {name: dict(bot_choices(game.ruleset)) for name, game in DISCIPLINES.items()},
    }
    return render(request, template, context)
