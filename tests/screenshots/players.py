"""The pictures in the help for players, and the README's moving one."""

from datetime import UTC, datetime, timedelta
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.hand_steps import bowl_by_touch, skip_any_warm_up, wait_until_up
from tests.browser.steps import bowl, calls
from tests.screenshots.camera import photograph
from tests.support.rig.processes import ROOT

PHONE_PX = 390
WIDE_PX = 900
PATIENCE_MS = 60_000
FRAME_MS = 80


def take_welcome(visit):
    page = visit("/", PHONE_PX, player=None, has_touch=True)
    photograph(page, "welcome", page.locator(".marquee"), page.locator(".events"))


def take_lobby(visit):
    page = visit("/", 480, player="Bo")
    photograph(page, "lobby", page.locator(".marquee"), page.locator(".events"))
    photograph(page, "play-a-person", page.locator("#people"))
    page.get_by_text("Add your friends").click()
    page.get_by_label("Second bowler").fill("Maya")
    page.get_by_label("Third bowler").fill("Sam")
    photograph(page, "pass-the-phone", page.locator("#one-phone"))


def take_tour(visit):
    page = visit("/tour", WIDE_PX, player=None)
    photograph(page, "tour", page.locator(".event-hero"), page.locator("#stop-1"), page.locator("#stop-2"))


def take_by_hand(visit, scenery):
    page = visit(scenery["by_hand"], PHONE_PX, 720, has_touch=True, is_mobile=True)
    bowl_by_touch(page, lean_deg=-9)
    expect(calls(page).first).to_be_attached(timeout=PATIENCE_MS)
    wait_until_up(page)
    photograph(page, "by-hand")


def take_meter(visit, scenery):
    page = visit(scenery["by_hand"], WIDE_PX)
    wait_until_up(page)
    skip_any_warm_up(page)
    photograph(page, "meter", page.locator("#meter"), page.locator("#bowl"))


def take_lane(visit, scenery):
    page = visit(scenery["table"], WIDE_PX, 625)
    for stance in 20, 19.5, 20, 20.5:
        heard = calls(page).count()
        bowl(page, stance=stance)
        expect(calls(page).nth(heard)).to_be_attached(timeout=PATIENCE_MS)
        expect(page.locator("#turn")).to_have_text("Your turn", timeout=PATIENCE_MS)
    photograph(page, "lane")


def take_strike(visit):
    """A first ball, frame by frame, with the page's clock moved by hand."""
    page = visit("/", 1000, 600, player="Bo", device_scale_factor=1, reduced_motion="no-preference")
    page.clock.install()
    page.locator("#bot-lane").select_option("classic")
    page.get_by_role("button", name="Play a bot").click()
    expect(page.locator("#turn")).to_have_text("Your turn")
    page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=10))

    def frame():
        return Image.open(BytesIO(page.screenshot())).resize((700, 420), Image.Resampling.LANCZOS)

    frames = [frame()]
    bowl(page)
    skip = page.get_by_role("button", name="Skip")
    expect(skip).to_be_visible()
    while skip.is_visible() and page.locator("#turn").inner_text() == "Bo bowls":
        page.clock.run_for(FRAME_MS)
        frames.append(frame())
    # The last frame already shows the bot's turn.
    frames.pop()
    path = ROOT / "docs/images/strike.webp"
    durations = [900, *[FRAME_MS] * (len(frames) - 2), 1500]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, quality=40)


def take_profile(visit):
    page = visit("/players/Ann", 720)
    photograph(page, "profile", page.locator(".profile-head"), page.locator(".record .panel").first)


def take_practice(visit):
    page = visit("/practice?pins=4&pins=9", WIDE_PX, 765)
    bowl(page, stance=13.5, target=20, hook=0)
    expect(page.get_by_role("button", name="Set the coach's line")).to_be_visible()
    photograph(page, "practice")


def take_lesson(visit, scenery):
    page = visit(f"{scenery['replay']}?ball=1", PHONE_PX + 90)
    expect(page.locator("#strike-map")).to_be_visible()
    photograph(page, "lesson", page.locator("#lesson"))


def take_solitaire(visit, scenery):
    page = visit(scenery["solitaire"], PHONE_PX, 720)
    expect(page.locator("#advice")).to_contain_text("ringed")
    photograph(page, "solitaire")


def take_scorebook(visit):
    page = visit("/scorebook/", PHONE_PX, 680)
    page.get_by_text("Paste a card").click()
    page.locator("[name=paste-bowlers]").fill(
        "Ann: X 7/ 9- S81\nBo: 9/ X X 72\nCy: 8/ 9/ X X\nDi: 72 X 8/ 9-"
    )
    page.get_by_role("button", name="Add the card").click()
    for pin in 7, 10:
        page.get_by_role("button", name=f"Pin {pin}", exact=True).click()
    photograph(page, "scorebook")
