from datetime import UTC, date, datetime

import pytest
from django.db import IntegrityError

from games.solitaire.models import DailyDeal, SolitaireGame
from tests.games.solitaire.seats import API, refusal

DAY = date(2020, 1, 1)


def test_everybody_gets_the_days_seed_and_tomorrow_has_another(ann, sit, set_clock):
    bob = sit("bob")
    set_clock(1)
    assert ann.deal(daily=True).state["pins"] == bob.deal(daily=True).state["pins"]
    set_clock(2)
    assert ann.deal(daily=True).state["daily"] == "2020-01-02"
    assert len({game.seed for game in SolitaireGame.objects.all()}) == 2


def test_a_player_has_one_try(ann, set_clock):
    set_clock(1)
    first = ann.deal(daily=True).finish().state
    assert ann.ask_to_deal(daily=True).json() == first
    with pytest.raises(IntegrityError):
        ann.deal_from("another", day=DAY)


def test_the_days_cards_are_secret_until_midnight(ann, client, admin_client, set_clock):
    set_clock(1, 23, 59, 59)
    ann.deal(daily=True).finish()
    seed = DailyDeal.objects.get().seed
    admin_page = f"/admin/solitaire/solitairegame/{ann.id}/change/"
    assert refusal(ann.get("/log")) == refusal(ann.get("/best")) == (409, "not_published")
    assert {client.get(f"{API}/{ann.id}{path}").status_code for path in ("", "/log", "/best")} == {403}
    assert seed not in admin_client.get(admin_page).text
    assert admin_client.get("/admin/solitaire/solitairegame/?seed__startswith=a").status_code == 400
    assert ann.id not in client.get("/solitaire/day").text
    set_clock(2)
    assert client.get(f"{API}/{ann.id}/log").json()["seed"] == seed
    assert seed in admin_client.get(admin_page).text
    assert ann.id in client.get("/solitaire/day/2020-01-01").text


def test_the_board_shares_places_and_leaves_off_hinted_late_and_unfinished_games(sit):
    in_time, late = datetime(2020, 1, 1, 23, 59, 59, tzinfo=UTC), datetime(2020, 1, 2, tzinfo=UTC)
    for name, total, fields in [
        ("third", 90, {}),
        ("first", 120, {}),
        ("equal", 120, {}),
        ("hinted", 200, {"hinted": True}),
        ("late", 300, {"finished_at": late}),
        ("playing", 150, {"finished_at": None}),
    ]:
        sit(name).deal_from("seed", **{"day": DAY, "total": total, "finished_at": in_time} | fields)
    assert {game.player.username: game.place for game in SolitaireGame.objects.leaderboard(DAY)} == {
        "first": 1,
        "equal": 1,
        "third": 3,
    }


def test_a_best_is_the_highest_unhinted_total_under_each_rule_set(ann):
    for rules, total, hinted in [
        ("sackson", 90, False),
        ("sackson", 140, False),
        ("sackson", 200, True),
        ("pile-by-pile", 170, False),
    ]:
        ann.deal_from("seed", rules=rules, total=total, hinted=hinted, finished_at=datetime.now(UTC))
    assert [game.total for game in ann.player.solitaire_games.bests()] == [140, 170]
