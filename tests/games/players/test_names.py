import pytest
from django.db import IntegrityError

from games.bots import LEVELS
from games.core.errors import Invalid
from games.players.actions import add_player
from games.players.models import Player

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["ann", "J", "Talbot", "Rookie", "my_bot", "o.neil-300", "a" * 32])
def test_an_ordinary_name_is_taken_as_typed(name):
    assert add_player(name)[0].username == name


@pytest.mark.parametrize(
    "name", ["", "a" * 33, "ann lee", "ann\n", "<b>", "-ann", "\N{CYRILLIC SMALL LETTER A}nn"]
)
def test_a_name_that_could_mislead_is_refused(name):
    with pytest.raises(Invalid):
        add_player(name)
    assert not Player.objects.exists()


@pytest.mark.parametrize("level", LEVELS.values(), ids=lambda level: level.name)
@pytest.mark.parametrize("space", [" ", "", "_", "."])
def test_a_person_cannot_pass_for_a_bot(level, space):
    name = level.name.replace(" ", space)
    for lookalike in (name, name.lower(), f"{name}2"):
        with pytest.raises(Invalid):
            add_player(lookalike)


def test_names_that_differ_only_in_case_are_one_name():
    add_player("Ann")
    with pytest.raises(Invalid, match="already bowls under that name"):
        add_player("aNN")


def test_the_database_also_holds_one_name_in_any_case():
    Player.objects.create(username="Ann")
    with pytest.raises(IntegrityError):
        Player.objects.create(username="aNN")
