from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.admin.utils import label_for_field
from django.contrib.auth.models import Permission
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils.functional import Promise

from games.players.actions import make_admin
from games.realtime.models import Outage
from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from games.tables.log.verify import verify
from games.tables.models import Frame, Roll, Seat, Table
from games.tables.signals import table_voided
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, now_at
from tests.games.tables.test_clocks import at

TABLES = "/admin/tables/table/"


@pytest.fixture
def owner(client, make_player):
    player = make_player("owner")
    make_admin(player)
    client.force_login(player)
    return player


def act(client, action, table, **answers):
    form = {"action": action, "_selected_action": table.id, "answered": "", "reason": "A fault."}
    return client.post(TABLES, form | answers, follow=True)


def listed(client, path=TABLES, **query):
    return list(client.get(path, query).context["cl"].result_list)


def history():
    return list(LogEntry.objects.values_list("user__username", "object_id", "change_message"))


@pytest.mark.parametrize("few", [0, 1000])
def test_tables_are_found_by_id_or_by_a_name_in_any_case(client, owner, seated, ann, bob, monkeypatch, few):
    monkeypatch.setattr("games.tables.admin.tables.FEW_TABLES", few)
    first, second = seated(ann), seated(bob, ann)
    resign(first.id, ann)
    assert listed(client, q=first.id) == [first]
    assert listed(client, q=" ANN ") == [second, first]
    assert listed(client, q="ann", status__exact="finished") == [first]
    assert listed(client, q="bob") == [second]
    assert listed(client, q="nobody") == []


@pytest.mark.parametrize("part", ["seat", "roll", "frame"])
def test_a_tables_parts_are_found_by_its_id_and_cannot_be_changed(client, owner, seated, ann, part):
    tables, path = [seated(ann), seated(ann)], f"/admin/tables/{part}/"
    for table in tables:
        bowl_next(table, STRIKE)
        resign(table.id, ann)
    (row,) = listed(client, path, q=tables[0].id)
    assert client.get(f"{path}{row.pk}/change/").status_code == 200
    for page in (f"{row.pk}/change/", f"{row.pk}/delete/", "add/"):
        assert client.post(path + page).status_code == 403


@pytest.mark.parametrize("model", [Table, Seat, Roll, Frame, Outage])
def test_every_name_that_the_admin_shows_can_be_translated(rf, owner, model):
    model_admin, request = admin.site.get_model_admin(model), rf.get("/")
    request.user = owner
    shown = [*model_admin.list_display, *model_admin.get_fields(request)]
    labels = [label_for_field(name, model, model_admin) for name in shown]
    labels += [model._meta.verbose_name, model._meta.verbose_name_plural, model._meta.app_config.verbose_name]
    assert [label for label in labels if not isinstance(label, Promise)] == []


def test_an_outage_is_listed_and_named(client, owner):
    outage = Outage.objects.create(part="web", started_at=at(0), ended_at=at(90))
    assert listed(client, "/admin/realtime/outage/") == [outage]
    assert "Web server was down for 0:01:30" in client.get(f"/admin/realtime/outage/{outage.pk}/change/").text


def test_a_list_counts_five_pages_ahead_and_still_reaches_its_end(client, owner):
    Table.objects.bulk_create(Table(engine=1, clock_s=60, status="cancelled") for _ in range(420))
    assert client.get(TABLES).context["cl"].result_count == 300
    assert "There may be more rows than are counted here" in client.get(TABLES).text
    assert len(listed(client, p=9)) == 20
    assert client.get(TABLES, {"p": "9" * 30}).status_code == 302
    assert "at most 100" in act(client, "verify", Table.objects.first(), select_across=1).text
    assert history() == []


def test_a_tables_page_has_its_card_rolls_and_links_but_no_secret(client, owner, seated, ann):
    table = seated(ann, private=True)
    roll = bowl_next(table, STRIKE)
    page = client.get(f"{TABLES}{table.id}/change/").text
    assert "<span>X</span>" in page
    for link in (
        f"/replays/{table.id}",
        f"/api/v1/tables/{table.id}/log",
        f"/admin/tables/roll/{roll.pk}/change/",
    ):
        assert f'href="{link}"' in page
        page += client.get(link, follow=True).text
    assert not any(secret in page for secret in (table.seed, table.key, table.invite))


@pytest.mark.parametrize("lookup", ["seed__startswith", "key", "invite__gt"])
def test_a_list_cannot_be_filtered_by_a_secret(client, owner, lookup):
    assert client.get(TABLES, {lookup: "a"}).status_code == 400


def test_verifying_records_the_verdict_either_way(client, owner, seated, ann):
    table = seated(ann)
    bowl_next(table, STRIKE)
    act(client, "verify", table)
    assert history() == [("owner", table.id, "Verified: 1 rolls, playing, totals 10.")]
    Roll.objects.update(hook_notch=F("hook_notch") + 900)
    assert "Failed to verify" in act(client, "verify", table).text
    assert "cannot be replayed" in act(client, "void", table).text
    assert len(history()) == 2
    assert client.get(f"{TABLES}{table.id}/change/").status_code == 200


def test_an_extended_deadline_outlasts_the_old_one(client, owner, seated, ann, bob, time_machine):
    table = seated(ann, bob)
    act(client, "extend", table, minutes=10)
    time_machine.move_to(table.due_at + timedelta(minutes=9))
    handle_due_table(table.id)
    after = now_at(table).table
    assert (after.due_at - table.due_at, after.version) == (timedelta(minutes=10), table.version + 1)
    assert history() == [("owner", table.id, "Extended the deadline by 10 min. Reason: A fault.")]


@pytest.mark.parametrize("answers", [{"minutes": 0}, {"minutes": 10081}, {"minutes": 5, "reason": " "}])
def test_a_bad_answer_is_asked_again(client, owner, seated, ann, answers):
    table = seated(ann)
    assert act(client, "extend", table, **answers).context["form"].errors
    assert (now_at(table).table.due_at, history()) == (table.due_at, [])


def test_a_refusal_is_shown_and_not_recorded(client, owner, seated, ann):
    waiting, over, bots_turn = seated(ann, seats=2), seated(ann), seated(ann, bots=[1])
    resign(over.id, ann)
    bowl_next(bots_turn, STRIKE)
    assert "Only a running or finished game" in act(client, "void", waiting).text
    assert "This game is over" in act(client, "extend", over, minutes=1).text
    assert "A bot is up" in act(client, "extend", bots_turn, minutes=1).text
    assert history() == []


@pytest.mark.parametrize("ending", ["", "resigned", "bowled"])
def test_a_void_game_places_nobody_and_its_log_verifies(client, owner, seated, ann, ending):
    table = seated(ann)
    bowl_next(table, STRIKE)
    if ending == "resigned":
        resign(table.id, ann)
    if ending == "bowled":
        bowl_out(table, gutter)
    act(client, "void", table)
    loaded = now_at(table)
    assert (loaded.table.ending, loaded.table.due_at) == (ending, None)
    assert [(seat.total, seat.place) for seat in loaded.seats] == [(None, None)]
    assert verify(Caller().read(f"/{table.id}/log").json()).endswith("void, totals 10")
    assert history() == [("owner", table.id, "Voided. Reason: A fault.")]
    client.force_login(ann)
    assert table.id not in client.get("/").text


def test_voiding_is_pushed_to_sockets(
    client, owner, seated, ann, monkeypatch, django_capture_on_commit_callbacks
):
    table, published = seated(ann), {}
    monkeypatch.setattr("games.realtime.pushes.publish", published.update)
    with django_capture_on_commit_callbacks(execute=True):
        act(client, "void", table)
    assert '"status":"void"' in published[f"table.{table.id}"]["text"]


def test_a_running_game_shows_its_card_so_far(client, owner, seated, ann):
    table = seated(ann)
    bowl_next(table, STRIKE)
    assert "<span>X</span>" in client.get(f"/admin/tables/table/{table.id}/change/").text


def test_a_void_goes_to_leagues_before_it_locks_the_ratings(seated, ann):
    table = seated(ann)
    resign(table.id, ann)
    with CaptureQueriesContext(connection) as queries:
        void(table.id)
    sql = " ".join(query["sql"] for query in queries)
    assert sql.rindex("leagues_game") < sql.index("ratings_ratinglock")


def test_a_void_is_undone_if_an_app_that_hears_of_it_fails(client, owner, seated, ann):
    table = seated(ann)

    def fail(loaded, **_):
        raise RuntimeError(loaded.table.status)

    table_voided.connect(fail)
    try:
        with pytest.raises(RuntimeError, match="void"):
            act(client, "void", table)
    finally:
        table_voided.disconnect(fail)
    assert (now_at(table).table.status, history()) == ("playing", [])


@pytest.mark.parametrize("granted", ["verify", "extend", "void"])
def test_each_action_needs_its_own_permission(client, seated, ann, bob, granted):
    bob.is_staff = True
    bob.save()
    bob.user_permissions.set(Permission.objects.filter(codename__in=["view_table", f"{granted}_table"]))
    client.force_login(bob)
    table = seated(ann)
    for action in {"verify", "extend", "void"} - {granted}:
        act(client, action, table, minutes=1)
    assert history() == []
    act(client, granted, table, minutes=1)
    assert len(history()) == 1


def test_a_tables_page_has_its_way_hands_releases_and_departures(client, owner, seated, ann):
    table, api = seated(ann, companions=["Mum", "Dad"], by_hand=True, play_on=True), Caller(ann)
    api.send(f"/{table.id}/hand", {"hand": "left", "seat": 2})
    meant = {"stance": 20, "target": 16.5, "speed": 8.0, "hook": 40}
    release = {"lean_deg": 14, "pace": 0, "bend_deg": -0.5}
    api.send(f"/{table.id}/rolls", {"request_id": "r", "number": 1, "delivery": meant, "release": release})
    resign(table.id, ann, 1)
    page = " ".join(client.get(f"{TABLES}{table.id}/change/").text.split())
    throw = "stance 20, target 16.5, speed 8, hook 40; lean 14°, pace 0, bend -0.5°"
    for words in (
        "Mum · seat 1 · right hand · on the host's phone · resigned after roll 1",
        "Dad · seat 2 · left hand",
        "stance 20, target 12, speed 8, hook 40",
        throw,
        "By hand:",
        "Play on:",
    ):
        assert words in page
    assert throw in client.get("/admin/tables/roll/").text
    table.rolls.update(throw_json=["damaged"])
    assert client.get(f"{TABLES}{table.id}/change/").status_code == 200
