"""What an upgrade makes of the scorebook's cards. `1.0/scorebook.json` has what release 1.0 answered."""

import json
from datetime import UTC, date, datetime

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.players.models import Player
from games.scorebook.models import Visit
from leagues.models import Game
from tests.stored.database import STORED, stored_database

ANN, BOB, CYD = 1, 2, 3
STARTED = datetime(2026, 12, 1, 2, 30, tzinfo=UTC)
BY_PINS = [["left:7-10", "left:10"], *[["X"]] * 8, ["X", "left:10", "/"]]
BEGUN = [["7", "/"], ["8"], *[[]] * 8]
# Each game's keeper, ruleset and cards. The stored site has one more, which Ann kept.
GAMES = {
    "lone": (BOB, "ten-pin", {"Robert": BY_PINS}),
    "namesake": (BOB, "ten-pin", {"Ann": BEGUN, "BOB": BY_PINS, "bob": BEGUN}),
    "others": (CYD, "candlepin", {"Ann": [["5", "3", "1"]] * 10, "Dee": BEGUN}),
}
BALL = {"seat": 2, "frame": 2, "seen": ["8"], "entries": ["8", "1"]}
NOTE = "bob, frame 2: dropped 5, which no longer fits."
# The first is a repeat of a change that has a receipt.
CHANGES = [BALL | {"request_id": "before"}, BALL | {"request_id": "after"}]


def add_games(old):
    for name, (keeper, ruleset, cards) in GAMES.items():
        game = old.get_model("scorebook.AlleyGame").objects.create(
            id=name, share_key=f"key-{name}", keeper_id=keeper, ruleset=ruleset, version=3, created_at=STARTED
        )
        for seat, (bowler, entries) in enumerate(cards.items()):
            game.cards.create(seat=seat, name=bowler, entries=entries)
    old.get_model("scorebook.Receipt").objects.create(game_id="namesake", request_id="before", note=NOTE)


def add_a_moderator(old):
    games = old.get_model("contenttypes.ContentType").objects.get(model="alleygame")
    players = old.get_model("players.Player").objects
    players.filter(pk=CYD).update(is_staff=True)
    players.get(pk=CYD).user_permissions.set(games.permission_set.filter(codename__regex="^(view|delete)"))
    old.get_model("admin.LogEntry").objects.create(
        user_id=CYD, content_type=games, object_id="lone", action_flag=2
    )


def add_what_came_between():
    """Migrate to just before visits. By then a card could count in a league, and have a date of its own."""
    executor = MigrationExecutor(connection)
    before = [("scorebook", "0006_hand_over_to_ratings"), ("leagues", "0022_spots_that_end_mid_week")]
    apps = executor.migrate([*before, ("players", "0002_time_zone")]).apps
    apps.get_model("players.Player").objects.filter(pk=BOB).update(time_zone="America/Chicago")
    apps.get_model("scorebook.AlleyGame").objects.filter(id="lone").update(bowled_on=date(2025, 3, 4))
    game = apps.get_model("leagues.Game").objects.filter(table=None, kind="bowled").earliest("id")
    game.card = apps.get_model("scorebook.AlleyCard").objects.get(game="namesake", seat=1)
    game.save()


def answers(client):
    """Read two cards in every way that release 1.0 could, and then change one."""
    found = {}
    for key in "key-others", "d173bf06cd4276324bdef318e628b722":
        found[key] = {
            "api": client.get(f"/api/v1/scorebook/shared/{key}").json(),
            "json": client.get(f"/scorebook/shared/{key}/card.json").json(),
            "txt": client.get(f"/scorebook/shared/{key}/card.txt").text,
            "csv": [
                row.split(",")[:8]
                for row in client.get(f"/scorebook/shared/{key}/card.csv").text.splitlines()
            ],
        }
    path = "/api/v1/scorebook/namesake/changes"
    return found | {"changes": [client.post(path, change, "application/json").json() for change in CHANGES]}


def without_additions(new, old):
    """Leave out the keys that an answer has gained, since those break no program."""
    if isinstance(old, dict):
        return {key: without_additions(new[key], value) for key, value in old.items()}
    if isinstance(old, list):
        return [without_additions(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.slow
@pytest.mark.database
def test_each_card_becomes_a_visit_and_answers_as_it_did(transactional_db, tmp_path, client):
    with stored_database(tmp_path) as old:
        add_games(old)
        add_a_moderator(old)
        add_what_came_between()
        call_command("migrate", verbosity=0)
        check_visits()
        check_links(client)
        check_admin(client)


def check_visits():
    def described(visit):
        cards = visit.games.get(id=visit.id, number=1).cards.all()
        return visit.date, [(card.bowler.name, card.bowler.is_me, card.final_total) for card in cards]

    # By pins, the card is 9, seven frames of 30, 29 and 20. In Chicago, it was still 30 November.
    assert {visit.id: described(visit) for visit in Visit.objects.all()} == {
        "lone": (date(2025, 3, 4), [("Robert", True, 268)]),
        "namesake": (date(2026, 11, 30), [("Ann", False, None), ("BOB", True, 268), ("bob", False, None)]),
        "others": (date(2026, 12, 1), [("Ann", False, 90), ("Dee", False, None)]),
        "evlg9tdenN7Q": (
            date(2026, 12, 31),
            [("Ann", True, None), ("Wolfeschlegelsteinhausen", False, None)],
        ),
    }
    assert Game.objects.exclude(card=None).get().card.bowler.name == "BOB"


def check_links(client):
    assert "Robert" in client.get("/scorebook/shared/key-lone").text
    client.force_login(Player.objects.get(pk=BOB))
    assert client.get("/scorebook/games/lone", follow=True).status_code == 200
    released = json.loads((STORED / "1.0/scorebook.json").read_text())
    assert without_additions(answers(client), released) == released


def check_admin(client):
    client.force_login(Player.objects.get(pk=CYD))
    assert "Robert" in client.get(LogEntry.objects.get().get_admin_url()).text
    removal = {"action": "remove", "_selected_action": "namesake", "answered": 1, "reason": "Rude"}
    client.post("/admin/scorebook/visit/", removal)
    assert (Visit.objects.count(), Game.objects.exclude(card=None).count()) == (3, 0)
