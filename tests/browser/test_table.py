import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import bowl, calls, card_of, open_table, set_controls, sign_up, table_at
from tests.support.rig.processes import eventually

GUTTER_BALL = {"stance": 10, "target": 1, "hook": 0}
LEAVES_ONE_PIN = {"stance": 21.0, "target": 10.0, "speed": 8.0, "hook": 70}
MAKES_IT = {"stance": 20.0, "target": 12.5, "speed": 8.0, "hook": 0}

# The middle of the first seat's blue pixels, as a share of the canvas's width to the right of its centre.
BLUE_BALL_OFF_CENTRE = """(canvas) => {
    const {data, width} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const columns = [];
    for (let at = 0; at < data.length; at += 4)
        if (data[at] < 30 && data[at + 2] > 150) columns.push((at / 4) % width);
    return columns.reduce((sum, column) => sum + column) / columns.length / width - 0.5;
}"""
COUNT_SOUNDS = """() => {
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.stop = () => window.sounds++;
}"""


@pytest.fixture(scope="module")
def signed_in(site, browser):
    """One account's cookies, for the whole module."""
    with browser.new_context() as context:
        sign_up(context.new_page(), site.url, "cleo")
        return context.storage_state()


@pytest.fixture
def bowler(site, visitor, signed_in):
    """Gives a phone in the lobby."""

    def arrive(reduced_motion="reduce", width=390):
        page = visitor(width, 844, reduced_motion=reduced_motion, storage_state=signed_in, has_touch=True)
        page.goto(site.url)
        return page

    return arrive


@pytest.fixture
def practice(bowler):
    page = bowler()
    open_table(page, seats=1)
    return page


def settings(page):
    expect(page.get_by_role("slider")).to_have_count(4)
    return [float(slider.input_value()) for slider in page.get_by_role("slider").all()]


def stop_time(page):
    """From here the page's timers and animation frames move only when the test says so."""
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.reload()


def test_nothing_shows_before_the_ball_has_hit(bowler):
    page = bowler(reduced_motion="no-preference")
    open_table(page, bots=[1])
    stop_time(page)
    bowl(page)
    expect(page.locator("#turn")).to_have_text("cleo bowls")

    # At 8 m/s the head pin, 18 m away, is more than two seconds off.
    page.clock.fast_forward(2000)
    eventually(lambda: table_at(page)["frame"] == 2)
    assert card_of(page, 0) == card_of(page, 1) == [["", ""]] * 10
    expect(page.locator(".scorecard .score")).to_have_text(["0", "0"])
    expect(page.locator("#turn")).to_have_text("cleo bowls")
    expect(page.locator("#leave .standing")).to_have_count(10)
    expect(page.locator("#callout")).to_be_hidden()
    expect(calls(page)).to_have_count(0)
    expect(page.locator("#remark")).to_be_empty()
    expect(page.locator(".confetti")).to_have_count(0)

    page.clock.fast_forward(4000)
    expect(calls(page)).to_have_text(["cleo, frame 1: Strike! (10 in all)"])
    assert card_of(page, 0)[0] == ["X", ""]
    assert card_of(page, 1)[0] == ["", ""]


def test_a_ball_can_be_skipped_and_is_still_announced(bowler):
    page = bowler(reduced_motion="no-preference")
    open_table(page, seats=1)
    stop_time(page)
    bowl(page)
    page.get_by_role("button", name="Skip").click()
    expect(page.locator("#progress")).to_have_text("Frame 2, ball 1")
    expect(calls(page)).to_have_count(1)


def test_other_seats_balls_stay_sped_up(bowler):
    page = bowler(reduced_motion="no-preference")
    open_table(page, bots=[1])
    stop_time(page)
    bowl(page)
    page.get_by_role("button", name="Skip").click()
    page.get_by_role("button", name="Speed up").click()
    # At its own pace the ball would not have reached the pins.
    page.clock.fast_forward(2000)
    expect(calls(page)).to_have_count(2)
    page.reload()
    expect(page.locator("#pace")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(("board", "side"), [(32, -1), (8, 1)])
def test_a_ball_is_drawn_on_the_side_where_the_log_puts_it(bowler, board, side):
    page = bowler(reduced_motion="no-preference")
    open_table(page, seats=1)
    stop_time(page)
    with page.expect_response("**/rolls") as answer:
        bowl(page, stance=board, target=board, hook=0)
    assert all(x * side > 200 for _, x, _ in answer.value.json()["recording"]["ball"][:2])
    expect(page.locator("#turn")).to_have_text("cleo bowls")
    page.clock.fast_forward(1200)
    assert page.locator("#lane").evaluate(BLUE_BALL_OFF_CENTRE) * side > 0.1


def test_a_strike_line_is_offered_at_the_next_table(practice):
    bowl(practice, speed=8.1, hook=74)
    expect(practice.locator("#remark")).to_contain_text("all down")
    open_table(practice, seats=1)
    offer = practice.get_by_role("button", name="My strike line")
    expect(offer).to_be_visible()
    assert_accessible(practice)
    offer.click()
    assert settings(practice) == [21, 10, 8.1, 74]


def test_a_spare_line_is_offered_only_at_its_own_leave(practice):
    offer = practice.get_by_role("button", name="My spare line")
    bowl(practice, **LEAVES_ONE_PIN)
    bowl(practice, **MAKES_IT)
    expect(calls(practice).last).to_contain_text("Spare!")
    set_controls(practice, **LEAVES_ONE_PIN)
    expect(practice.locator("#progress")).to_have_text("Frame 2, ball 1")
    expect(offer).to_be_hidden()
    bowl(practice)
    offer.click()
    assert settings(practice) == list(MAKES_IT.values())


def test_three_strikes_sound_and_are_called_a_turkey(practice):
    practice.evaluate(COUNT_SOUNDS)
    for line in {"speed": 8, "hook": 72}, {"speed": 8.1, "hook": 74}, {"speed": 8, "hook": 72}:
        bowl(practice, **line)
    expect(calls(practice).last).to_contain_text("Turkey!")
    heard = practice.evaluate("sounds")
    assert heard > 0
    practice.get_by_role("button", name="Mute").click()
    bowl(practice)
    expect(calls(practice)).to_have_count(4)
    assert practice.evaluate("sounds") == heard


def test_a_tab_that_is_hidden_in_mid_roll_does_not_stall(bowler):
    page = bowler(reduced_motion="no-preference")
    open_table(page, bots=[1])
    stop_time(page)
    bowl(page)
    expect(page.locator("#turn")).to_have_text("cleo bowls")
    page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(page.locator("#progress")).to_have_text("Frame 2, ball 1")


def test_a_doubled_click_bowls_one_ball(practice):
    practice.get_by_role("button", name="Bowl").dblclick()
    expect(practice.locator("#progress")).to_have_text("Frame 2, ball 1")
    assert table_at(practice)["next_roll"] == 2
    expect(practice.get_by_role("alert")).to_be_empty()


def test_a_third_identical_delivery_is_warned_of_before_the_ball(practice):
    bowl(practice, **GUTTER_BALL)
    expect(calls(practice)).to_have_count(1)
    bowl(practice)
    warning = practice.get_by_text("any control a notch")
    expect(warning).to_be_visible()
    expect(practice.get_by_role("button", name="Bowl")).to_be_disabled()
    assert card_of(practice, 0)[0] == ["--", "0"]

    practice.get_by_role("button", name="Faster").tap()
    expect(warning).to_be_hidden()
    bowl(practice)
    expect(calls(practice)).to_have_count(3)


def test_a_split_is_ringed(practice):
    bowl(practice, stance=20, target=20, hook=0)
    expect(calls(practice)).to_contain_text(["split, leaving the"])
    expect(practice.locator(".mark.split")).to_have_count(1)


def test_resigning_needs_a_confirmation_and_puts_you_last(bowler):
    page = bowler()
    open_table(page, bots=[1])
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Keep bowling").click()
    assert table_at(page)["status"] == "playing"

    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.get_by_text("cleo resigned.")).to_be_visible()
    expect(page.get_by_role("heading", name="wins")).to_be_focused()
    expect(page.locator("#places li").last).to_have_text("2 cleo 0")
    expect(page.get_by_role("button", name="Bowl")).to_be_hidden()


def test_a_ball_can_be_aimed_and_bowled_from_the_keyboard(practice):
    assert settings(practice) == [21, 10, 8.0, 72]
    practice.get_by_role("slider", name="Stance").focus()
    for key in ["ArrowLeft", "Tab", "ArrowRight", "Tab", "ArrowRight", "Tab", "ArrowLeft", "Tab", "Enter"]:
        practice.keyboard.press(key)
    expect(calls(practice)).to_have_count(1)
    assert table_at(practice)["seats"][0]["last"] == {"stance": 21.5, "target": 9.5, "speed": 8.1, "hook": 74}
    expect(practice.get_by_role("button", name="Bowl")).to_be_focused()


def test_left_on_the_page_is_left_on_the_lane_where_the_boards_count_up(practice):
    practice.get_by_role("button", name="Stand further left").tap()
    practice.get_by_role("slider", name="Target").tap(position={"x": 2, "y": 19})
    assert settings(practice)[:2] == [21.5, 39]

    lane = practice.locator("#lane").bounding_box()
    approach = lane["y"] + lane["height"] - 20
    practice.mouse.move(200, approach)
    practice.mouse.down()
    practice.mouse.move(260, approach)
    practice.mouse.up()
    assert settings(practice)[0] < 18


def test_a_setting_that_was_never_bowled_survives_a_reload(practice):
    set_controls(practice, stance=30.5, hook=0)
    practice.reload()
    assert settings(practice) == [30.5, 10, 8.0, 0]


def test_a_ball_whose_answer_is_lost_is_sent_again_and_bowled_once(bowler):
    page = bowler()
    page.route_web_socket(re.compile("/ws/tables/"), lambda socket: None)
    open_table(page, seats=1)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        if len(sent) == 1:
            route.abort()
        else:
            route.fulfill(response=answer)

    page.route("**/rolls", lose_the_first_answer)
    with page.expect_response("**/rolls"):
        bowl(page)
    expect(page.locator("#progress")).to_have_text("Frame 2, ball 1")
    assert sent[0] == sent[1]
    assert table_at(page)["next_roll"] == 2


@pytest.mark.parametrize("status", [429, 503])
def test_a_ball_that_the_site_cannot_take_yet_is_sent_again(practice, status):
    practice.route("**/rolls", lambda route: route.fulfill(status=status, json={"detail": "Wait."}), times=1)
    bowl(practice)
    expect(calls(practice)).to_have_count(1)
    expect(practice.get_by_role("alert")).to_be_empty()


def test_a_ball_bowled_offline_is_kept_until_the_network_is_back(practice):
    practice.context.set_offline(True)
    bowl(practice)
    expect(practice.get_by_text("Offline")).to_be_visible()
    practice.context.set_offline(False)
    expect(calls(practice)).to_have_count(1)
    expect(practice.get_by_text("Offline")).to_be_hidden()


def test_a_spectator_with_no_socket_still_sees_the_balls(practice, visitor):
    spectator = visitor(reduced_motion="reduce")
    spectator.route_web_socket(re.compile("/ws/tables/"), lambda socket: None)
    spectator.goto(practice.url)
    expect(spectator.get_by_text("You are watching")).to_be_visible()
    expect(spectator.get_by_role("slider")).to_have_count(0)
    bowl(practice)
    expect(calls(spectator)).to_have_count(1)
    assert card_of(spectator, 0)[0] == ["X", ""]


def test_a_dropped_socket_reconnects_and_brings_the_next_ball(practice, visitor):
    spectator, sockets = visitor(reduced_motion="reduce"), []

    def let_through(socket):
        server, heard = socket.connect_to_server(), []
        server.on_message(lambda message: (heard.append(message), socket.send(message)))
        sockets.append((socket, server, heard))

    spectator.route_web_socket(re.compile("/ws/tables/"), let_through)
    # With no way to fetch it, a ball can only have come down a socket.
    spectator.route("**/rolls?*", lambda route: route.abort())
    spectator.goto(practice.url)
    # Playwright runs its handlers only during a call, such as for the title.
    eventually(lambda: spectator.title() and sockets and sockets[0][2])
    for end in sockets[0][:2]:
        end.close()
    eventually(lambda: spectator.title() and len(sockets) == 2 and sockets[1][2])
    bowl(practice)
    expect(calls(spectator)).to_have_count(1)


@pytest.mark.parametrize("minutes_off", [-10, 10])
def test_the_clock_counts_from_the_servers_time_whatever_the_device_says(bowler, minutes_off):
    page = bowler()
    page.clock.set_system_time(time.time() + 60 * minutes_off)
    open_table(page, seats=1, clock=300)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^4:[345]\d$"))
    bowl(page)
    expect(calls(page)).to_have_count(1)


def test_a_clock_that_keeps_nobody_waiting_shows_only_in_its_last_hour(bowler):
    page = bowler()
    page.clock.install()
    open_table(page, seats=2, clock=24 * 3600)
    expect(page.get_by_role("timer")).to_be_visible()
    open_table(page, seats=2, bots=[3])
    expect(page.locator("#clock")).to_have_text(re.compile("2[34] hr"))
    expect(page.locator("#clock")).to_be_hidden()
    page.clock.fast_forward("23:01:00")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^5\d:\d\d$"))


def test_the_host_of_a_waiting_table_can_invite_or_leave(bowler, site, visitor):
    host, passer_by = bowler(), visitor()
    open_table(host)
    passer_by.goto(host.url)
    expect(host.get_by_label("Anyone with this link")).to_have_value(re.compile("/invite/"))
    host.get_by_role("button", name="Leave the table").click()
    expect(host).to_have_url(f"{site.url}/")
    expect(passer_by.get_by_text("This table closed")).to_be_visible()


@pytest.mark.parametrize("width", [360, 390])
def test_the_lane_the_controls_and_your_card_fit_a_phone(bowler, width):
    page = bowler(width=width)
    open_table(page, bots=[1, 3, 5])
    for selector in "#lane", "#delivery", ".scorecard.own":
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == width
