import pytest
from django.test import Client

from games.players.tokens import issue_token
from games.tables.actions.leaving import resign
from games.tables.actions.seating import join, open_table
from games.tables.options import TableOptions
from tests.games.tables.lines import bowl_next, gutter, now_at, some_pins


class Caller(Client):
    """The API, as a program calls it."""

    def __init__(self, player=None):
        headers = {"Authorization": f"Bearer {issue_token(player, 'test')}"} if player else {}
        super().__init__(enforce_csrf_checks=True, headers=headers)

    def read(self, path):
        return self.get(f"/api/v1/tables{path}")

    def send(self, path, body=""):
        return self.post(f"/api/v1/tables{path}", body, content_type="application/json")


class Page(Caller):
    """The API, as a signed-in player's page calls it."""

    def __init__(self, player):
        Client.__init__(self)
        self.force_login(player)


def refusal(answer):
    """The status and code of an API error."""
    return answer.status_code, answer.json().get("code")


@pytest.fixture
def cy(make_player):
    return make_player("cyd")


@pytest.fixture
def seated():
    """Opens a table and seats these players at it."""

    def seat(host, *guests, **options):
        options.setdefault(
            "seats", 1 + len(guests) + len([*options.get("bots", ()), *options.get("companions", ())])
        )
        table = open_table(host, TableOptions(**options))
        for guest in guests:
            join(table.id, guest, table.invite)
        table.refresh_from_db()
        return table

    return seat


@pytest.fixture
def finished(seated, ann, bob):
    """Twelve balls, of which every second one is in the gutter, and then Bob resigns."""

    def bowl(**options):
        table = seated(ann, bob, **options)
        for _ in range(12):
            bowl_next(table, lambda number: some_pins(number) if number % 2 else gutter(number))
        resign(table.id, bob)
        return now_at(table)

    return bowl
