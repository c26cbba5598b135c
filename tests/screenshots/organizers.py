"""The pictures in the help for leagues. Those of an alley come from following "Your first league night"."""

from datetime import UTC, datetime

from dateutil.relativedelta import TU, relativedelta
from playwright.sync_api import expect

from tests.screenshots.camera import photograph

# Each bowler's entering average, and what is typed for their first night. Enter follows a score under 100.
TEAMS = {
    "Pin Pals": {"Ann": (157, "162148188"), "Bo": (130, "12814195\n")},
    "Split Decisions": {"Cy": (185, "181204176"), "Di": (160, "aaa")},
    "Spare Parts": {"Eve": (172, "169190158"), "Fay": (144, "151139146")},
    "Oil Barons": {"Gus": (191, "202177185"), "Hal": (138, "120155149")},
}
WIDE, NARROW = {"width": 720, "height": 1000}, {"width": 480, "height": 1000}
WEEK_2 = b"Week,Team,Bowler,Game 1,Game 2,Game 3\n2,Pin Pals,Ann,171,155,160\n2,Pin Pals,Bo,134,150,127\n"


def take_league_night(visit):
    page = visit("/leagues/", **NARROW, color_scheme="light")
    create_league(page)
    add_teams(page)
    make_schedule(page)
    type_scores(page)
    close_week(page)
    read_sheet(page)
    preview_import(page)


def take_online_week(visit):
    page = visit("/", 480, player="Anchor-bot")
    photograph(page, "online-week", page.locator(".your-week"))


def create_league(page):
    page.get_by_role("link", name="Create a league").click()
    page.get_by_label("Name", exact=True).fill("Tuesday Mixed")
    page.get_by_label("Where it bowls").select_option(label="At a real alley")
    page.get_by_label("Kind of league").select_option(label="Team handicap")
    page.get_by_label("Weeks", exact=True).fill("12")
    last_tuesday = datetime.now(UTC).date() + relativedelta(weekday=TU(-1))
    page.get_by_label("First week").fill(last_tuesday.isoformat())
    page.get_by_label("Bowlers per team").fill("2")
    press(page, "Create the league")


def add_teams(page):
    for team, bowlers in TEAMS.items():
        page.get_by_label("Team name").fill(team)
        page.get_by_label("Its bowlers").fill("\n".join(bowlers))
        press(page, "Add the team")
        for name, (average, _games) in bowlers.items():
            page.get_by_role("main").get_by_role("link", name=name, exact=True).click()
            page.get_by_label("Entering average").fill(str(average))
            press(page, "Save")
            open_tab(page, "Bowlers")
    photograph(page, "teams", *page.locator("section[id^=team-]").all()[:2])


def make_schedule(page):
    open_tab(page, "Schedule")
    page.set_viewport_size(WIDE)
    press(page, "Make the schedule")
    photograph(page, "schedule", *page.locator(".season-week").all()[:2])


def type_scores(page):
    open_tab(page, "Scores")
    for team, bowlers in TEAMS.items():
        page.get_by_label(f"{team}, bowler 1, game 1").focus()
        page.keyboard.type("".join(games for _average, games in bowlers.values()))
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#grid-status")).to_have_text("Saved.")
    page.reload()
    page.set_viewport_size(NARROW)
    photograph(page, "grid", page.locator(".match", has=page.get_by_role("table", name="Pin Pals")))


def close_week(page):
    page.get_by_role("link", name="Close the week").click()
    press(page, "Close the week")


def read_sheet(page):
    open_tab(page, "Sheet")
    page.set_viewport_size(WIDE)
    result = page.locator(".recap", has_text="Pin Pals")
    expect(result).to_contain_text("Pin Pals v Split Decisions: 3\N{EN DASH}1")
    photograph(page, "sheet", page.locator(".league-header"), result)
    page.set_viewport_size(NARROW)
    result.get_by_role("link", name="Ann").click()
    expect(page.get_by_role("dialog")).to_contain_text("157")
    photograph(page, "explanation", page.get_by_role("dialog"))
    page.get_by_role("button", name="Close").click()


def preview_import(page):
    open_tab(page, "Scores")
    page.get_by_role("link", name="import a spreadsheet").click()
    sheet = {"name": "week-2.csv", "mimeType": "text/csv", "buffer": WEEK_2}
    page.locator("[type=file]").set_input_files(sheet)
    expect(page.get_by_role("button", name="Save these scores")).to_be_visible()
    photograph(page, "import", page.locator("form.import"))


def open_tab(page, name):
    page.get_by_role("navigation", name="League").get_by_role("link", name=name).click()
    page.wait_for_load_state()


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()
