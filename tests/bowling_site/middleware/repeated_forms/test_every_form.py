"""Every form of the site and the admin acts once, however often one press sends it.

A new form needs nothing in its view or template, but the walk must reach it. If it has not seen yours, give
`club.py` whatever makes a page show it. If it cannot make yours act, add to the answers below.
"""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.conf import settings as site_settings
from django.contrib import admin
from django.template import engines
from django.template.loaders.filesystem import Loader

from games.players.models import Player
from leagues.models import Game
from tests.bowling_site.middleware.repeated_forms import club
from tests.bowling_site.middleware.repeated_forms.pages import browser_of, posts
from tests.bowling_site.middleware.repeated_forms.walk import Walk, everything, marked
from tests.conftest import PASSWORD
from tests.games.notifications.conftest import service  # noqa: F401
from tests.games.players.steps import NEW_PASSWORD
from tests.leagues.conftest import make_league  # noqa: F401
from tests.leagues.scores.test_grid import Desk

pytestmark = pytest.mark.slow

ANSWERS = {
    **dict.fromkeys(["password", "oldpassword", "old_password"], PASSWORD),
    **dict.fromkeys(["password1", "password2", "new_password1", "new_password2"], NEW_PASSWORD),
    "cents": "5",
    "file": b"Week,Bowler,Game 1,Game 2,Game 3\n2,Ann,150,160,170\n",
    "login": club.OWNER,
    "name": "other",
    "reason": "A power cut",
    "username": "guest",
}
ANSWERS_AT = {
    "/account/settings": {"theme": "dark"},
    "/accounts/password/reset/": {"email": "guest@club.example"},
    "/accounts/signup/": {"username": "newcomer"},
    "/leagues/<slug:league_id>/import/payments": {"pasted": "Week,Bowler,Amount\n1,Ann,20"},
    "/leagues/<slug:league_id>/money/payments": {"amount": "20"},
    "/leagues/<slug:league_id>/import/prizes": {"pasted": "Place,Amount\n1,7"},
    "/leagues/<slug:league_id>/import/roster": {"pasted": "Bowler\nZed Newcomer"},
    "/leagues/<slug:league_id>/import/rulings": {"pasted": "Week,Team,Points,Reason\n1,Ann,-1,Late"},
    "/leagues/<slug:league_id>/rulings": {"games": "1"},
    "/leagues/<slug:league_id>/import/schedule": {"pasted": "2 Position round"},
    "/players/<username>/report": {"reason": "program"},
    "/scorebook/": {"bowlers": "Ann: X 7/ 9-"},
    "/scorebook/history/import": {"pasted": "Date,Score\n2019-12-23,150"},
    "/tournaments/<slug:tournament_id>/entries/<int:entry_id>": {"average": "99"},
    "/tournaments/<slug:tournament_id>/import": {"pasted": "Bowler,Game 1\nZed Newcomer,150"},
    # A cell's name ends with the number of its game.
    "/tournaments/<slug:tournament_id>/matches": {"1": "150"},
    "/tournaments/<slug:tournament_id>/scores": {"2": "150"},
    "/tournaments/<slug:tournament_id>/settings": {"handicap_basis": "210"},
}
# Its script sends JSON, so it has a test of its own below.
SCORE_GRID = "/leagues/<slug:league_id>/weeks/<int:number>/scores/save"
# It only shows the grid again.
BACK_TO_THE_GRID = "/tournaments/<slug:tournament_id>/scores: back"


@pytest.fixture
def _marked_templates(monkeypatch):
    def forget_templates():
        for loader in engines["django"].engine.template_loaders:
            loader.reset()

    read = Loader.get_contents
    monkeypatch.setattr(Loader, "get_contents", lambda self, of: marked(read(self, of), of.template_name))
    forget_templates()
    yield
    forget_templates()


def forms_in_templates():
    folder = Path(site_settings.TEMPLATES[0]["DIRS"][0])
    for file in folder.rglob("*.html"):
        source = BeautifulSoup(marked(file.read_text(), file.relative_to(folder)), "html.parser")
        yield from (form["data-written"] for form in source.select("form") if posts(form))


def actions_in_the_admin():
    for model, model_admin in admin.site._registry.items():
        for action in model_admin.actions or ():
            yield f"/admin/{model._meta.app_label}/{model._meta.model_name}/: {action}"


@pytest.mark.usefixtures("_marked_templates")
def test_every_form_acts_once(db, settings, service):  # noqa: F811
    settings.MAIL_ENABLED, settings.ACCOUNT_EMAIL_VERIFICATION = True, "optional"
    visitors = club.visitors(service)
    made = {"endpoint": f"{service.origin}/laptop", "user": Player.objects.get(username="other").pk}
    walk = Walk(ANSWERS | made | service.keys.public(), ANSWERS_AT)
    for player, starts in visitors:
        walk.tour(browser_of(player), *starts)
    for browser, path, code in club.second_factor_pages():
        walk.answers["code"] = code
        walk.try_page(browser, path)

    assert walk.acted_again == set()
    excused = SCORE_GRID, BACK_TO_THE_GRID
    assert {name: said for name, said in walk.never_acted.items() if not name.startswith(excused)} == {}
    assert set(forms_in_templates()) - walk.written == set(), "no page showed these forms"
    assert set(actions_in_the_admin()) - {name.split(" (")[0] for name in walk.acted} == set()


@pytest.mark.usefixtures("_marked_templates")
def test_the_walk_finds_a_form_that_acts_again(make_player, settings):
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "repeated_forms" not in name]
    walk = Walk(ANSWERS, ANSWERS_AT)
    walk.try_page(browser_of(make_player("ann")), "/")
    assert {"/new-table", "/tables/bot"} <= {name.split(":")[0] for name in walk.acted_again}


def test_the_score_grid_acts_once(make_league):  # noqa: F811
    desk = Desk(make_league(teams=2))
    assert desk.save("150,160,170").json()["saved"]
    once = everything()
    assert desk.save("150,160,170").json()["saved"]
    changed = {table for table, rows in everything().items() if rows != once[table]}
    # Its version goes up, which only tells open pages to look again.
    assert changed <= {"leagues_league"}
    assert sorted(Game.objects.values_list("score", flat=True)) == [150, 160, 170]
