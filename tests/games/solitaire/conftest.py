from datetime import UTC, datetime

import pytest
from django.test import Client

from tests.games.solitaire.seats import Seat


@pytest.fixture
def sit(db, django_user_model):
    return lambda name: Seat(Client(), django_user_model.objects.create_user(username=name))


@pytest.fixture
def ann(sit):
    return sit("ann")


@pytest.fixture
def set_clock(monkeypatch):
    """To a time in January 2020, which is before any session lapses."""

    def set_clock(*day_and_time):
        monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2020, 1, *day_and_time, tzinfo=UTC))

    return set_clock
