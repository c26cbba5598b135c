from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from bowling_site.pages import guide
from bowling_site.pages.forms import GameForm, NewTableForm, PassThePhoneForm, bot_choices
from bowling_site.pages.lobby import lobby_for
from games.core.forms import refusals_on
from games.core.lanes import lane_choices
from games.core.rulesets import ONLINE_RULESET_TITLES
from games.disciplines import DISCIPLINES
from games.players.guests import guest_of, guests_welcome, player_or_new_guest
from games.players.preferences import hand_for_new_game, preferences_of
from games.rules import TEN_PIN
from games.tables.actions.seating import open_table
from games.tables.options import DEFAULT_BOT_LEVEL
from games.tables.seating_views import DEFAULT_BOT_LANE

# It averages 100, so a visitor or guest by hand, who averages about 125, usually wins.
NEWCOMERS_BOT_LEVEL = 1


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return _home_page(request)


@require_safe
@never_cache
def lobby_lists(request: HttpRequest) -> HttpResponse:
    """Refresh the lobby's lists. A page that was drawn before signing in or out is told to reload."""
    viewer = str(request.user.pk or "")
    if request.GET.get("viewer", viewer) != viewer:
        return HttpResponseClientRefresh()
    return render(request, "pages/home/refresh.html", {"lobby": lobby_for(request.user)})


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    form = NewTableForm(request.POST)
    return _open_table(request, form) or _home_page(request, table_form=form)


@require_http_methods(["GET", "HEAD", "POST"])
def pass_the_phone(request: HttpRequest) -> HttpResponse:
    form = PassThePhoneForm(request.POST)
    return _open_table(request, form) or _home_page(request, phone_form=form)


@require_safe
def show_guide(request: HttpRequest) -> HttpResponse:
    """Show the guide for the reader's hand and unit of speed, unless its address names others."""
    reader = preferences_of(request).updated_from(request.GET)
    return render(request, "pages/guide/guide.html", guide.context_for(reader))


def _open_table(request: HttpRequest, form: GameForm) -> HttpResponse | None:
    """Go to the table that the form asks for. Return None if the form has errors to show."""
    # A GET is somebody whose session had lapsed, coming back from signing in.
    if request.method != "POST":
        return redirect("home")
    if form.is_valid():
        with refusals_on(form), player_or_new_guest(request) as host:
            return redirect(open_table(host, form.options(), hand_for_new_game(request)))
    return None


def _home_page(request: HttpRequest, **posted_forms: GameForm) -> HttpResponse:
    template = "pages/home/lobby.html" if request.user.is_authenticated else "pages/home/welcome.html"
    is_newcomer = not request.user.is_authenticated or guest_of(request.user)
    games = ONLINE_RULESET_TITLES
    context = {
        "lobby": lobby_for(request.user),
        "can_start": request.user.is_authenticated or guests_welcome(),
        "table_form": NewTableForm(),
        "phone_form": PassThePhoneForm(),
        "first_bot": str(NEWCOMERS_BOT_LEVEL if is_newcomer else DEFAULT_BOT_LEVEL),
        "first_lane": DEFAULT_BOT_LANE,
        "lanes": lane_choices(),
        "games": games,
        "other_games": {name: title for name, title in games.items() if name != TEN_PIN.name},
        "bots": bot_choices(),
        "bots_by_game": {name: dict(bot_choices(game.ruleset)) for name, game in DISCIPLINES.items()},
    }
    return render(request, template, context | posted_forms)
