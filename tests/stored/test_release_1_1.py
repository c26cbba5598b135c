"""The site that release 1.1 left behind, opened by this version at the moment that it was stored."""

import json
from datetime import datetime

import pytest
import time_machine
from django.core.management import call_command

from bowling_site import settings as real_settings
from games.players.models import Player
from games.ratings.actions import RETRY_DELAY, count_pending_games
from games.tables.log.verify import verify
from games.tables.models import Table
from tests.games.players.second_factor.steps import asked_for_a_code, enter
from tests.games.tables.lines import gutter
from tests.stored.database import STORED, stored_database
from tests.stored.making.member import AUTHENTICATOR, Member, take_turns

RECORDED = json.loads((STORED / "1.1/answers.json").read_text())
ANSWERS = RECORDED["answers"]


@pytest.fixture(scope="module")
def empty_tables(django_db_setup, django_db_blocker, tmp_path_factory):
    """Puts the upgraded site in place of the test database, and gives the models that had no rows."""
    with (
        django_db_blocker.unblock(),
        time_machine.travel(datetime.fromisoformat(RECORDED["at"]), tick=False),
        stored_database(tmp_path_factory.mktemp("stored"), "1.1") as old,
    ):
        models = old.get_models(include_auto_created=True)
        empty = [model._meta.label for model in models if not model._base_manager.exists()]
        call_command("migrate", verbosity=0, skip_checks=True)
        yield empty


@pytest.fixture
def member(empty_tables, db):
    return lambda name: Member(Player.objects.get(username=name))


def figures(answer, path=()):
    """Every number and truth in an answer, by its place. Words may change, and keys may be added."""
    if isinstance(answer, dict | list):
        items = answer.items() if isinstance(answer, dict) else enumerate(answer)
        return {place: figure for key, item in items for place, figure in figures(item, (*path, key)).items()}
    return {path: answer} if isinstance(answer, int | float) else {}


def test_it_has_rows_in_every_table_and_all_can_be_read(empty_tables, db, capsys):
    assert empty_tables == ["account.EmailConfirmation"]  # allauth signs its links, and stores none.
    call_command("dumpdata")
    assert '"model": "tournaments.score"' in capsys.readouterr().out


def test_its_games_pass_an_audit(empty_tables, db, capsys):
    call_command("audit")
    assert f"{Table.objects.count()} checked, 0 mended, 0 bad." in capsys.readouterr().out


def test_its_figures_are_what_they_were(member):
    ann = member("ann")
    then = figures({name: each["answer"] for name, each in ANSWERS.items()})
    now = figures({name: ann.read(each["path"]) for name, each in ANSWERS.items()})
    assert {place: now.get(place) for place in then} == then


def test_its_running_game_finishes_with_a_log_that_verifies(member):
    ann, game = member("ann"), ANSWERS["running"]
    take_turns(game["answer"]["id"], [ann, member("cyd")], gutter)
    assert [len(seat["frames"]) for seat in ann.read(game["path"])["seats"]] == [10, 10]
    assert "finished" in verify(ann.read(f"{game['path']}/log"))


def test_the_game_that_it_had_not_rated_is_rated(member):
    ann, profile = member("ann"), "/players/ann?ruleset=duckpin"
    assert ann.read(profile)["rated_games"] == 0
    with time_machine.travel(datetime.fromisoformat(RECORDED["at"]) + RETRY_DELAY):
        count_pending_games("duckpin")
    assert ann.read(profile)["rated_games"] == 1


def test_its_password_and_second_factor_still_sign_in(empty_tables, db, settings):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    assert enter(asked_for_a_code("bob"), AUTHENTICATOR.next_code()).context["user"].username == "bob"
