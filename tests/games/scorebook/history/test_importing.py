import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile

from games.core.errors import NotFound
from games.scorebook.actions.adding import NewVisit, add_visits
from games.scorebook.actions.syncing import change_visit
from games.scorebook.batches import VisitChanges
from games.scorebook.history import actions, allowance
from games.scorebook.history.undoing import undo_import
from games.scorebook.models import AlleyCard, Visit, VisitBowler
from tests.games.scorebook.changing import change
from tests.games.scorebook.history.steps import FRAMES, MARKS_167, NIGHTS, read, totals_of, try_import

TWO_GAMES = NIGHTS + "Mixed,2026-01-15,1,150,150,\n"
THREE_GAMES = NIGHTS + "Mixed,2026-01-15,1,150,150,170\nMixed,2026-01-22,2,150,150,170\n"
FRIENDS = "Bowler,Date,Game 1,Game 2\nBo,2026-01-15,90,91\nAnn,2026-01-15,150,150\n"


def bowlers_of(keeper):
    return list(VisitBowler.objects.filter(visit__keeper=keeper).values_list("name", "is_me", "position"))


def test_the_same_file_twice_adds_nothing_and_a_longer_one_only_what_is_new(keeper):
    for _again in range(2):
        try_import(keeper, TWO_GAMES)
        assert totals_of(keeper) == [[150, 150]]
    _review, plan = try_import(keeper, THREE_GAMES)
    assert (plan.known, plan.card_count) == (2, 4)
    assert totals_of(keeper) == [[150, 150, 170], [150, 150, 170]]
    assert [visit.version for visit in keeper.visits.order_by("date")] == [1, 0]
    assert bowlers_of(keeper) == [("keeper", True, 0)] * 2


def test_a_file_that_another_tab_saves_just_before_the_lock_is_not_saved_again(keeper, monkeypatch):
    def let_the_other_tab_in(_keeper):
        monkeypatch.undo()
        try_import(keeper, TWO_GAMES)

    monkeypatch.setattr(actions, "lock_keeper", let_the_other_tab_in)
    try_import(keeper, TWO_GAMES)
    assert totals_of(keeper) == [[150, 150]]


def test_a_game_that_a_phone_enters_just_before_the_lock_is_not_imported_over(keeper, monkeypatch):
    def enter_a_third_game(_keeper):
        third = [change("add_game", game=3), change("total", game=3, bowler=bowler.key, total=99)]
        change_visit(keeper, bowler.visit_id, VisitChanges(changes=third).changes)

    try_import(keeper, TWO_GAMES)
    bowler = VisitBowler.objects.get()
    monkeypatch.setattr(actions, "lock_keeper", enter_a_third_game)
    try_import(keeper, THREE_GAMES)
    assert totals_of(keeper) == [[150, 150, 99]]


def test_the_stored_cards_are_not_read_under_the_lock_unless_they_changed(keeper, monkeypatch):
    try_import(keeper, TWO_GAMES)
    monkeypatch.setattr(actions, "lock_keeper", lambda _keeper: monkeypatch.delattr(actions, "load_log"))
    try_import(keeper, THREE_GAMES)
    assert totals_of(keeper) == [[150, 150, 170], [150, 150, 170]]


def test_a_bad_row_saves_nothing(keeper):
    review, _plan = try_import(keeper, THREE_GAMES + "Mixed,2026-01-29,3,150,999,170")
    assert (len(review.errors), totals_of(keeper)) == (1, [])


def test_only_what_was_previewed_is_saved(keeper):
    previewed = actions.preview_import(keeper, read(TWO_GAMES)).fingerprint
    assert not actions.import_history(keeper, read(THREE_GAMES), previewed, "")[1]
    assert totals_of(keeper) == []


def test_equal_scores_are_not_a_repeat_in_another_league_or_a_second_visit(keeper):
    one = "Mixed,2026-01-15,1,150,,\n"
    try_import(keeper, NIGHTS + one)
    try_import(keeper, NIGHTS + one.replace("Mixed", "Seniors"))
    for _again in range(2):
        try_import(keeper, NIGHTS + one + one)
        assert totals_of(keeper) == [[150]] * 3


def test_a_visit_is_known_after_its_details_or_names_are_edited(keeper):
    try_import(keeper, FRIENDS, choosing=["ann"])
    keeper.visits.update(kind="league", league="Mixed", alley="Star Lanes")
    VisitBowler.objects.filter(name="Bo").update(name="Robert")
    for text, choosing in (FRIENDS, ["ann"]), (TWO_GAMES.replace("Mixed", "Thursday"), []):
        review, plan = try_import(keeper, text, choosing=choosing)
        assert (review.is_settled, plan.additions) == (True, [])


def test_a_total_is_the_game_that_was_kept_ball_by_ball_but_other_balls_are_not(keeper):
    try_import(keeper, f"{FRAMES}1,2026-01-15,{MARKS_167},")
    assert try_import(keeper, "Date,Score\n2026-01-15,167")[1].known == 1
    review, _plan = try_import(keeper, f"{FRAMES}1,2026-01-15,{MARKS_167.replace('-8', '17')},")
    assert "game 1 of keeper has other balls in your scorebook" in next(iter(review.questions)).text
    assert totals_of(keeper) == [[167]]


@pytest.mark.parametrize(
    ("choosing", "totals"),
    [([], [[150, 150]]), (["keep"], [[150, 150, 170]]), (["separate"], [[150, 150], [150, 105, 170]])],
)
def test_a_game_that_has_another_score_is_named_and_never_overwritten(keeper, choosing, totals):
    try_import(keeper, TWO_GAMES)
    review, _plan = try_import(keeper, NIGHTS + "Mixed,2026-01-15,1,150,105,170", choosing=choosing)
    assert "game 2 of keeper is 105 here and 150 in your scorebook" in next(iter(review.questions)).text
    assert totals_of(keeper) == totals


@pytest.mark.parametrize(
    ("text", "choosing", "bowlers"),
    [
        (FRIENDS, [], []),
        (FRIENDS, ["ann"], [("Bo", False, 0), ("Ann", True, 1)]),
        (FRIENDS, ["NOBODY"], [("Bo", False, 0), ("Ann", False, 1)]),
        (FRIENDS.replace("Bo,2", "KEEPER,2"), [], [("KEEPER", True, 0), ("Ann", False, 1)]),
    ],
)
def test_a_file_of_several_bowlers_asks_which_is_me_unless_one_has_my_name(keeper, text, choosing, bowlers):
    try_import(keeper, text, choosing=choosing)
    assert bowlers_of(keeper) == bowlers


def test_a_file_cannot_take_a_scorebook_past_its_limit(keeper, monkeypatch):
    monkeypatch.setattr(actions, "MAX_VISITS", 1)
    review, _plan = try_import(keeper, THREE_GAMES)
    assert review.errors == ["This file would take your scorebook past 1 visits, which is the limit."]
    assert totals_of(keeper) == []


def test_undoing_takes_back_only_what_that_import_added_in_any_order(keeper):
    try_import(keeper, TWO_GAMES)
    try_import(keeper, FRIENDS, choosing=["ann"])
    try_import(keeper, THREE_GAMES)
    longer, friends, first = keeper.history_imports.all()
    undo_import(keeper, longer.id)
    assert totals_of(keeper) == [[150, 90, 150, 91]]
    undo_import(keeper, first.id)
    assert (totals_of(keeper), bowlers_of(keeper)) == ([[90, 91]], [("Bo", False, 0)])
    undo_import(keeper, friends.id)
    assert totals_of(keeper) == []
    with pytest.raises(NotFound):
        undo_import(keeper, friends.id)


def test_undoing_keeps_a_game_that_was_bowled_since(keeper):
    try_import(keeper, TWO_GAMES)
    visit = keeper.visits.get()
    more = NewVisit(visit, list(visit.bowlers.all()))
    more.add_card(3, more.bowlers[0], 201)
    add_visits([more])
    undo_import(keeper, keeper.history_imports.get().id)
    assert totals_of(keeper) == [[201]]


def test_one_players_log_is_not_anothers(keeper, client, django_user_model):
    other = django_user_model.objects.create_user(username="other")
    try_import(other, TWO_GAMES)
    assert client.post(f"/scorebook/history/imports/{other.history_imports.get().id}/undo").status_code == 404
    assert b"Mixed" not in client.get("/scorebook/history/export.csv").content
    try_import(keeper, TWO_GAMES)
    assert (Visit.objects.count(), AlleyCard.objects.count()) == (2, 4)


def test_the_page_states_its_limits_and_takes_a_file_bigger_than_a_leagues(keeper, client):
    page = " ".join(client.get("/scorebook/history").text.split())
    assert ("up to 12 MB" in page, "50,000 rows" in page) == (True, True)
    rows = "".join(
        f"{year}-01-{day:02},150,{'n' * 2000}\n" for year in range(1980, 2025) for day in range(1, 29)
    )
    file = SimpleUploadedFile("log.csv", f"Date,Score,Notes\n{rows}".encode())
    assert file.size > 2.2 * 1024 * 1024
    assert "1260 games to add" in client.post("/scorebook/history/import", {"spreadsheet": file}).text
    too_big = SimpleUploadedFile("log.csv", b"x" * 13 * 1024 * 1024)
    assert client.post("/scorebook/history/import", {"spreadsheet": too_big}).status_code == 413


def test_only_long_imports_and_exports_are_limited_and_each_player_has_their_own_count(
    keeper, client, django_user_model, monkeypatch
):
    def preview():
        return client.post("/scorebook/history/import", {"pasted": TWO_GAMES})

    def export():
        return client.get("/scorebook/history/export.csv").status_code

    cache.clear()
    monkeypatch.setattr(allowance, "MAX_LONG_JOBS", 2)
    monkeypatch.setattr(allowance, "LONG_JOB_S", 3600)
    assert [export() for _again in range(3)] == [200] * 3
    monkeypatch.setattr(allowance, "LONG_JOB_S", 0)
    assert "2 games to add" in preview().text
    assert [export(), export()] == [200, 429]
    refused = preview()
    assert "Try again in 10 minutes." in refused.text
    assert refused.headers["HX-Reswap"] == "afterbegin"
    client.force_login(django_user_model.objects.create_user(username="other"))
    assert export() == 200


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (THREE_GAMES, "2 visits, from Jan. 15, 2026 to Jan. 22, 2026."),
        (THREE_GAMES.replace("Mixed,2026-01-22", "Late,2026-01-15"), "2 visits, on Jan. 15, 2026."),
    ],
    ids=["two days", "one day"],
)
def test_the_preview_says_when_the_visits_were(keeper, client, text, summary):
    assert summary in client.post("/scorebook/history/import", {"pasted": text}).text
