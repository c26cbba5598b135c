"""The table, practice and replay pages, one step off the usual path."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.coach import as_told
from games.practice.drills import Drill
from games.practice.search import spare_line
from physics import STARTING_LINE, Delivery
from tests.browser.access import assert_accessible
from tests.browser.lane_steps import button, line_set
from tests.browser.steps import bowl, calls, card_of, double_press, open_table, sign_up, table_at
from tests.support.remote import RemotePlayer
from tests.support.rig.processes import eventually

GUTTER = Delivery(20, 1, 8.0, 0)
RESTORE = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"


@pytest.fixture(scope="module")
def signed_in(site, browser):
    with browser.new_context() as context:
        sign_up(context.new_page(), site.url, "pupil")
        return context.storage_state()


@pytest.fixture(scope="module")
def rival(site):
    return RemotePlayer(site.url, site.add_player("rival"))


@pytest.fixture
def phone(site, visitor, signed_in):
    def arrive(path="/", reduced_motion="reduce"):
        page = visitor(390, 844, reduced_motion=reduced_motion, storage_state=signed_in)
        page.goto(site.url + path)
        return page

    return arrive


def test_the_coachs_words_and_its_button_set_one_line_which_makes_the_10_pin(phone):
    page = phone("/practice?pins=10&lane=sport")
    bowl(page)
    remark = page.locator("#remark")
    expect(remark).to_contain_text("take the hook off")
    lane, words = page.locator("#lane").bounding_box(), remark.bounding_box()
    assert words["y"] >= lane["y"] + lane["height"]
    expect(remark).to_be_in_viewport(ratio=1)

    button(page, "Set the coach's line").click()
    assert line_set(page) == as_told(remark.inner_text(), STARTING_LINE)
    expect(button(page, "Bowl")).to_be_focused()
    assert_accessible(page)
    bowl(page)
    expect(page.locator("#tally")).to_have_text("Made 1 of 2")


def test_practise_these_pins_opens_the_wood_and_the_lane_with_the_line_that_makes_it(phone, rival):
    table = rival.open(seats=1, ruleset="candlepin", lane="house")
    for delivery in Delivery(20, 20, 8.0, 0), GUTTER:
        rival.bowl(table, delivery).raise_for_status()
    rival.resign(table).raise_for_status()
    # The table's lane is laid by chance, so either a line is found or the lesson says that none was.
    lesson = rival.http.get(f"/tables/{table}/lessons/2").json()
    line = Delivery(**lesson["line"]["delivery"]) if lesson["line"] else GUTTER

    page = phone(f"/replays/{table}?ball=2")
    for _ in range(2):
        with page.expect_navigation():
            page.get_by_role("link", name="Practise these pins").click()
        expect(page.locator("#tally")).to_have_text("Made 0 of 0")
        assert line_set(page) == line
        with page.expect_response("**/api/v1/practice") as answer:
            bowl(page)
        assert answer.value.json()["rack_before"] == rival.rolls(table, 1)[0]["rack_before"]
        expect(page.locator("#tally")).to_have_text(f"Made {int(line != GUTTER)} of 1")
        button(page, "Faster").click()
        page.get_by_role("link", name="Back to the replay").click()


def test_a_strike_line_is_not_offered_on_another_lane(phone):
    page = phone()
    open_table(page, seats=1, lane="classic")
    bowl(page, speed=8.1, hook=74)
    expect(page.locator("#remark")).to_contain_text("all down")
    open_table(page, seats=1, lane="house")
    expect(page.locator("#turn")).to_have_text("Your turn")
    expect(page.locator("#recall")).to_be_hidden()


def test_see_the_result_names_the_winner_and_the_leader_who_left(phone, rival):
    page = phone()
    open_table(page, lane="classic")
    rival.join(table_at(page)["id"]).raise_for_status()
    bowl(page)
    expect(calls(page)).to_have_count(1)
    button(page, "Resign").click()
    button(page, "Yes, resign").click()
    early_end = "pupil resigned. Frames bowled: pupil 1, rival 0."
    expect(page.locator("#verdict")).to_have_text("rival wins")
    expect(page.locator("#ending")).to_have_text(early_end)

    page.get_by_role("link", name="Lobby").last.click()
    page.get_by_role("link", name="See the result").first.click()
    expect(page.locator("#outcome")).to_have_text(f"rival wins. {early_end}")
    with page.expect_download():
        page.get_by_role("link", name="Game log").click()


def test_a_replay_opens_on_the_final_cards_plays_from_the_first_ball_and_survives_back(site, phone, rival):
    table = rival.open(seats=1, lane="classic")
    for delivery in STARTING_LINE, GUTTER, STARTING_LINE:
        rival.bowl(table, delivery).raise_for_status()
    rival.resign(table).raise_for_status()
    page = phone(f"/replays/{table}")
    expect(page.locator("#progress")).to_have_text("Frame 2, ball 2")
    assert card_of(page, 0)[:2] == [["X", "20"], ["-/", ""]]

    page.clock.install(time=0)
    page.clock.pause_at(60)
    button(page, "Play").click()
    expect(page.locator("#progress")).to_have_text("Frame 1, ball 1")
    button(page, "Next ball").click()
    page.get_by_role("link", name="Go to the table").click()
    page.go_back()
    expect(page.locator("#progress")).to_have_text("Frame 2, ball 1")
    expect(page.get_by_label("Link to this ball")).to_have_value(f"{site.club_url}/replays/{table}?ball=2")


def test_an_early_end_that_is_not_rated_stops_saying_rated(phone, rival):
    page = phone()
    open_table(page, lane="house")
    table = table_at(page)["id"]
    rival.join(table).raise_for_status()
    expect(page.locator("#rated")).to_be_visible()
    rival.resign(table).raise_for_status()
    expect(page.locator("#verdict")).to_have_text("You win!")
    expect(page.locator("#unrated")).to_be_visible()
    expect(page.locator("#rated")).to_be_hidden()


@pytest.mark.parametrize("at_a_table", [True, False], ids=["table", "practice"])
def test_skip_hands_the_focus_to_bowl(phone, at_a_table):
    page = phone("/practice", reduced_motion="no-preference")
    if at_a_table:
        open_table(page, seats=1)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    bowl(page)
    expect(button(page, "Skip")).to_be_visible()
    button(page, "Skip").press("Enter")
    expect(button(page, "Bowl")).to_be_focused()


def test_a_double_press_on_skip_does_not_set_the_line_that_appears_under_it(phone):
    page = phone("/practice?pins=10&lane=sport", reduced_motion="no-preference")
    page.evaluate("window.requestAnimationFrame = () => 0")
    bowl(page)
    double_press(button(page, "Skip"), between=lambda: expect(page.locator("#recall")).to_be_visible())
    expect(page.locator("#tally")).to_have_text("Made 0 of 1")
    assert line_set(page) == STARTING_LINE


@pytest.mark.parametrize("at_a_table", [True, False], ids=["table", "practice"])
def test_a_double_press_bowls_once_and_nudges_twice(phone, at_a_table):
    page = phone("/practice?pins=7")
    if at_a_table:
        open_table(page, seats=1)
    bowl_button = button(page, "Bowl")

    def ball_is_over():
        expect(page.locator("#calls p")).to_have_count(1)
        expect(bowl_button).to_be_enabled()

    double_press(bowl_button, between=ball_is_over)
    assert bowl_button.get_attribute("aria-disabled") == "false"
    assert page.locator("#calls p").count() == 1
    double_press(button(page, "Faster"))
    assert line_set(page).speed == 8.2


def test_a_double_press_resigns_once_and_opens_one_more_table(phone):
    page, posts = phone(), []
    open_table(page, seats=1)
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url.split("/")[-1]))
    double_press(button(page, "Resign"))
    double_press(button(page, "Yes, resign"))
    expect(page.locator("#verdict")).to_have_text("Your score: 0")

    # The page stays where it is, as it does while the next one is slow to come.
    page.evaluate("""() => {
        window.loads = [];
        navigation.onnavigate = (event) => (loads.push(event.destination.url), event.preventDefault());
    }""")
    for count in 1, 2:
        button(page, "Play again").dispatch_event("click")
        eventually(lambda count=count: page.evaluate("loads.length") == count)
    assert posts == ["resign", "tables"]
    assert len(set(page.evaluate("loads"))) == 1


def test_after_back_a_table_shows_the_balls_bowled_meanwhile_and_no_older_advice(site, phone):
    page, other_tab = phone(), phone()
    open_table(page, seats=1)
    other_tab.goto(page.url)
    bowl(page, **GUTTER.as_json())
    expect(page.locator("#remark")).to_contain_text("gutter")
    page.goto(site.url)
    expect(other_tab.locator("#progress")).to_have_text("Frame 1, ball 2")
    bowl(other_tab, **STARTING_LINE.as_json())
    expect(calls(other_tab)).to_have_count(2)
    page.go_back()
    expect(page.locator("#progress")).to_have_text("Frame 2, ball 1")
    assert card_of(page, 0)[0][0] == "-/"
    expect(page.locator("#remark")).not_to_contain_text("gutter")
    assert line_set(page) == GUTTER


def test_a_restored_table_that_is_over_listens_again_and_says_if_it_is_now_closed_to_you(phone):
    page, sockets = phone(), []
    page.route_web_socket(re.compile("/ws/tables/"), sockets.append)
    open_table(page, seats=1, private=True)
    button(page, "Resign").click()
    button(page, "Yes, resign").click()
    expect(page.locator("#verdict")).to_be_visible()
    sockets[-1].close()
    before = len(sockets)
    page.context.clear_cookies()
    eventually(lambda: page.evaluate(RESTORE) and len(sockets) > before)
    expect(page.get_by_role("alert")).to_contain_text("This table is private")


def test_after_back_practice_carries_on_with_its_own_pins(phone):
    page = phone("/practice?pins=10&lane=sport")
    bowl(page)
    expect(page.locator("#tally")).to_have_text("Made 0 of 1")
    page.get_by_role("checkbox", name="Pin 10").uncheck()
    page.get_by_label("Ball and pins").select_option("duckpin")
    button(page, "Set the pins").click()
    expect(page.get_by_role("alert")).to_contain_text("Stand at least one pin")
    expect(page.get_by_label("Ball and pins")).to_have_value("duckpin")
    expect(page.locator("#id_lane")).to_have_value("sport")

    page.go_back()
    expect(page.locator("#tally")).to_have_text("Made 0 of 1")
    expect(page.get_by_role("checkbox", name="Pin 10")).to_be_checked()
    expect(button(page, "Set the coach's line")).to_be_visible()


@pytest.mark.parametrize("step", [lambda page: page.evaluate(RESTORE), bowl], ids=["restored", "a ball"])
def test_the_page_of_an_earlier_days_leave_says_that_the_day_has_turned(phone, step):
    def as_opened_long_ago(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=re.sub(r'"day": "[\d-]+"', '"day": "2020-01-01"', answer.text()))

    page = phone()
    page.route(re.compile(r":\d+/practice$"), as_opened_long_ago, times=1)
    page.get_by_role("link", name="Try the leave").click()
    expect(page.locator("#tally")).to_have_text("Made 0 of 0")
    step(page)
    expect(page.get_by_text("A new day has begun")).to_be_visible()
    with page.expect_navigation():
        page.get_by_role("link", name="Try today's leave").click()
    expect(page.get_by_text("A new day has begun")).to_be_hidden()


def test_a_leave_of_the_day_made_after_the_session_has_ended_says_why_there_is_no_streak(phone):
    page = phone("/practice")
    expect(page.locator("#streak")).not_to_contain_text("Sign in")
    drill = Drill.of(**page.evaluate("JSON.parse(document.querySelector('#setup').text).drill"))
    page.context.clear_cookies()
    bowl(page, **spare_line(drill.rack, drill.pattern.typical, STARTING_LINE).delivery.as_json())
    expect(page.locator("#tally")).to_have_text("Made 1 of 1")
    # Unless midnight has just passed, which the page says instead.
    expect(page.get_by_text(re.compile("Sign in to keep|A new day")).filter(visible=True)).to_have_count(1)


def test_a_ball_sounds_in_a_browser_with_no_user_activation(phone):
    page = phone()
    page.add_init_script("""
        delete Navigator.prototype.userActivation;
        window.sounds = 0;
        AudioScheduledSourceNode.prototype.stop = () => window.sounds++;
    """)
    open_table(page, seats=1)
    bowl(page)
    expect(calls(page)).to_have_count(1)
    assert page.evaluate("sounds") > 0
