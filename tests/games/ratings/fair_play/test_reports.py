import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.utils import timezone

from bowling_site.account.deletion import delete_account
from bowling_site.account.export import export_account
from bowling_site.account.guests import remove_expired_guests
from games.players.guests import add_guest
from games.players.models import Player
from games.ratings.fair_play.actions import close_reports
from games.ratings.models import Report
from tests.games.ratings.cards import X, bowl_cards, resign, seat_at_table
from tests.games.tables.conftest import Page, refusal
from tests.games.tables.lines import STRIKE, bowl_next


def report(reporter, name, **body):
    return Page(reporter).post(
        f"/api/v1/players/{name}/reports", {"reason": "program"} | body, "application/json"
    )


def one_ball_each(*players, **options):
    return bowl_cards(seat_at_table(*players, **options), *[[X]] * len(players), [])


def test_a_game_is_reported_once_even_after_its_report_is_closed(players):
    ann, bob, *_ = players
    game, other_game = one_ball_each(ann, bob), one_ball_each(ann, bob)
    first = report(ann, "BOB", table=game.id, note=" Never\nmisses\x00 ")
    assert first.json() == {"name": "bob", "table": game.id}
    close_reports(bob)
    assert report(ann, "bob", table=game.id, reason="arranged").json() == first.json()
    report(ann, "bob", table=other_game.id)
    stored = Report.objects.order_by("pk").values_list("table", "reason", "note")
    assert list(stored) == [(game.id, "program", "Never misses"), (other_game.id, "program", "")]


def test_a_profile_can_be_reported_again_only_once_its_report_is_closed(players):
    ann, bob, *_ = players
    report(ann, "bob"), report(ann, "bob")
    assert Report.objects.count() == 1
    close_reports(bob)
    report(ann, "bob")
    assert Report.objects.count() == 2


def test_what_cannot_be_reported(players):
    ann, bob, cyd, dee = players
    private, unbowled = one_ball_each(bob, cyd, private=True), seat_at_table(ann, bob)
    # The companion has a player's name, but is not that player.
    shared = bowl_cards(seat_at_table(ann, bots=[1]), [X], [X])
    shared.seats.filter(number=1).update(bot=None, companion="dee")
    assert [
        refusal(report(ann, "ann")),
        refusal(report(ann, "nobody")),
        refusal(report(ann, "bob", table=private.id)),
        refusal(report(ann, "bob", table="nosuchtable")),
        refusal(report(ann, "bob", table=unbowled.id)),
        refusal(report(ann, dee.username, table=shared.id)),
        refusal(report(ann, "bob", reason="other", note=" ")),
        refusal(report(ann, "bob", reason="rude")),
        refusal(report(ann, "bob", note="x" * 301)),
        refusal(report(add_guest(), "bob")),
    ] == [
        (422, "yourself"),
        (404, "no_such_player"),
        (403, "private_table"),
        (404, "no_such_table"),
        (422, "not_in_game"),
        (422, "not_in_game"),
        (422, "needs_note"),
        (422, "bad_request"),
        (422, "too_long"),
        (403, "sign_up_required"),
    ]
    assert not Report.objects.exists()


def test_the_eleventh_report_in_a_day_is_refused_but_a_repeat_is_not(players, time_machine):
    ann = players[0]
    Player.objects.bulk_create(Player(username=f"rival{n}") for n in range(11))
    assert [report(ann, f"rival{n}").status_code for n in (*range(11), 0)] == [200] * 10 + [429, 200]
    time_machine.move_to(timezone.now() + timedelta(hours=24, seconds=1))
    assert report(ann, "rival10").status_code == 200


def test_a_replay_leads_to_a_form_that_offers_only_the_other_players(players, client):
    ann, bob, cyd, _dee = players
    game = seat_at_table(ann, bob, cyd, lane="classic", bots=[1])
    for _ in range(3):
        bowl_next(game, STRIKE)
    resign(game.id, ann)
    client.force_login(ann)
    path = f"/reports/games/{game.id}"
    assert path in client.get(f"/replays/{game.id}").text
    assert list(client.get(path).context["form"].players) == ["bob", "cyd"]
    assert "Say what happened" in client.post(path, {"name": "cyd", "reason": "other"}).text
    assert client.post(path, {"name": "cyd", "reason": "arranged"}).url == f"/tables/{game.id}"
    assert Report.objects.values_list("reporter", "player", "table").get() == (ann.pk, cyd.pk, game.id)


def test_a_line_break_in_a_note_is_one_character_as_it_is_in_the_browser(players, client):
    client.force_login(players[0])
    form = {"name": "bob", "reason": "other", "note": "a\r\n" * 150}
    assert "Keep the note to 300" in client.post("/players/bob/report", form | {"note": "a" * 301}).text
    client.post("/players/bob/report", form)
    assert len(Report.objects.get().note) == 299


def test_a_game_against_a_bot_offers_nobody_to_report(players, client):
    ann = players[0]
    game = seat_at_table(ann, bots=[1])
    bowl_next(game, STRIKE)
    resign(game.id, ann)
    client.force_login(ann)
    assert "/reports/" not in client.get(f"/replays/{game.id}").text
    assert "No other player has bowled" in client.get(f"/reports/games/{game.id}").text


def test_a_report_is_in_the_export_of_its_writer_alone(players):
    ann, bob, *_ = players
    report(ann, "bob", table=one_ball_each(ann, bob).id, note="Never misses")
    anns, bobs = (ZipFile(BytesIO(export_account(player))) for player in (ann, bob))
    assert json.loads(anns.read("ratings.report.reporter.jsonl"))["note"] == "Never misses"
    assert not any(b"Never misses" in bobs.read(name) for name in bobs.namelist())


def test_a_deleted_account_takes_its_reports_and_leaves_its_name_in_no_other(players):
    ann, bob, cyd, _dee = players
    report(ann, "bob"), report(bob, "cyd"), report(ann, "cyd", note="bob loses to them on purpose")
    delete_account(bob)
    left = Report.objects.values_list("player", "note").get()
    assert left == (cyd.pk, f"Former bowler {bob.pk} loses to them on purpose")


@pytest.mark.parametrize("is_alone", [True, False])
def test_a_guest_who_expires_takes_the_reports_of_them(players, time_machine, is_alone):
    ann, guest = players[0], add_guest()
    game = one_ball_each(guest) if is_alone else one_ball_each(ann, guest)
    resign(game.id, guest)
    assert report(ann, guest.username, table=game.id).status_code == 200
    time_machine.move_to(timezone.now() + timedelta(days=16))
    remove_expired_guests()
    assert not Report.objects.exists()
