import pytest
from django.test import Client

from tests.games.players.second_factor.steps import turn_on


@pytest.fixture
def laptop(ann):
    browser = Client()
    browser.force_login(ann)
    return browser


@pytest.fixture
def app(laptop):
    """Ann's app, once she has turned on her second factor at her laptop."""
    return turn_on(laptop)
