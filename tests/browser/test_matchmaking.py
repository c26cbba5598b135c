from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import calls, open_table, sign_up, table_at
from tests.support.rig.processes import eventually


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_first_ball_takes_two_clicks_after_signing_up(site, visitor):
    page = visitor(width=390, height=844, reduced_motion="reduce")
    sign_up(page, site.club_url, "first-timer")
    press(page, "Play a bot")
    press(page, "Bowl")
    expect(calls(page).first).to_contain_text("first-timer")


def test_a_challenge_leads_to_a_game_and_a_rematch_with_the_lead_swapped(site, visitor):
    dot, eli = visitor(reduced_motion="reduce"), visitor(width=390, height=844, reduced_motion="reduce")
    sign_up(dot, site.club_url, "dot-c")
    sign_up(eli, site.club_url, "eli-c")
    dot.get_by_role("link", name="Challenge a player").click()
    dot.get_by_label("Player's name").fill("eli-c")
    assert_accessible(dot)
    press(dot, "Send the challenge")
    expect(eli.locator("#challenges")).to_contain_text("dot-c challenges you")
    assert_accessible(dot)
    assert_accessible(eli)
    press(eli, "Accept")
    for page in eli, dot:
        page.wait_for_url("**/tables/*")

    press(dot, "Give more time")
    expect(eli.locator("#aside")).to_have_text("dot-c put more time on the clock.")
    press(eli, "Cheer")
    press(eli, "Good luck!")
    expect(dot.locator("#aside")).to_have_text("eli-c: Good luck!")
    assert [seat["name"] for seat in table_at(dot)["seats"]] == ["eli-c", "dot-c"]

    press(dot, "Resign")
    press(dot, "Yes, resign")
    press(dot, "Rematch")
    expect(eli.locator("#rematch")).to_contain_text("dot-c offers a rematch.")
    assert_accessible(eli)
    with dot.expect_navigation(), eli.expect_navigation():
        press(eli, "Accept the rematch")
    assert dot.url == eli.url
    assert [seat["name"] for seat in table_at(dot)["seats"]] == ["dot-c", "eli-c"]


def test_a_bot_is_offered_when_nobody_comes(site, visitor):
    page = visitor(reduced_motion="reduce")
    page.add_init_script("""
        const later = window.setTimeout;
        window.setTimeout = (task, ms) => later(task, ms === 15_000 ? 500 : ms);
        const often = window.setInterval;
        window.setInterval = (task, ms) => often(task, ms === 20_000 ? 500 : ms);
    """)
    sign_up(page, site.club_url, "lonely")
    page.get_by_label("Rated, a minute a ball").select_option("world")
    with page.expect_response("**/waiting") as still_here:
        press(page, "Find an opponent")
    assert still_here.value.ok
    expect(page.locator("#rated")).to_be_visible()
    press(page, "Bowl against a bot instead")
    expect(page.locator("#unrated")).to_be_visible()
    expect(page.locator(".your-turn #bowl")).to_be_visible()
    page.goto(f"{site.club_url}/blocks")
    assert_accessible(page)


def test_two_people_are_paired_by_hand_and_their_rematch_is_by_hand_too(site, visitor):
    fay, gus = visitor(reduced_motion="reduce"), visitor(width=360, height=740, reduced_motion="reduce")
    for page, name, hand in ((fay, "fay-h", "Left hand"), (gus, "gus-h", "Right hand")):
        sign_up(page, site.club_url, name)
        page.get_by_role("radio", name="By hand").check()
        page.get_by_role("radio", name=hand).check()
        press(page, "Find an opponent")
        page.wait_for_url("**/tables/*")
    expect(fay.locator("#rated")).to_be_visible()
    assert fay.url == gus.url

    press(gus, "Resign")
    press(gus, "Yes, resign")
    press(fay, "Rematch")
    with fay.expect_navigation(), gus.expect_navigation():
        press(gus, "Accept the rematch")
    rematch = table_at(fay)
    assert (rematch["by_hand"], rematch["rated"]) == (True, True)
    assert [(seat["name"], seat["hand"]) for seat in rematch["seats"]] == [
        ("gus-h", "right"),
        ("fay-h", "left"),
    ]


def test_an_offer_that_is_accepted_before_its_answer_arrives_still_leads_to_the_rematch(site, visitor):
    hal, ivy = visitor(reduced_motion="reduce"), visitor(reduced_motion="reduce")
    sign_up(hal, site.url, "hal-slow")
    sign_up(ivy, site.url, "ivy-quick")
    open_table(hal, seats=2)
    ivy.goto(table_at(hal)["invite_url"].replace(site.club_url, site.url))
    press(ivy, "Take a seat")
    press(ivy, "Resign")
    press(ivy, "Yes, resign")
    expect(hal.get_by_role("button", name="Rematch", exact=True)).to_be_visible()

    held = []
    hal.route("**/rematch", lambda route: held.append(route))
    with hal.expect_request(lambda request: request.method == "POST"):
        press(hal, "Rematch")
    # Playwright runs its handlers only during a call, such as for the title.
    (offer,) = eventually(lambda: hal.title() and [route for route in held if route.request.method == "POST"])
    with hal.expect_request("**/rematch"):
        answer = offer.fetch()
    with ivy.expect_navigation():
        press(ivy, "Accept the rematch")
    with hal.expect_response(lambda response: response.request.method == "POST"):
        offer.fulfill(response=answer)
    hal.unroute("**/rematch")
    hal.wait_for_url(ivy.url)
