"""A form that Back returns to may have been saved already, and somebody else may have saved it since."""

from playwright.sync_api import expect

from tests.browser.steps import sign_up

LEAGUE = """
from datetime import date
from leagues.rosters.actions.bowlers import add_bowler
from leagues.setup.actions.leagues import create_league
organizer = Player.objects.get(username="returner")
season = dict(planned_weeks=3, starts_on=date(2027, 1, 5))
league = create_league(organizer, name="Monday", venue="alley", team_size=2, **season)
for name in "Al", "Bo":
    add_bowler(organizer, league.id, name, entering_average=150)
print(league.id)"""


def save_averages(page, **averages):
    page.wait_for_load_state()
    for bowler, average in averages.items():
        page.get_by_label(bowler, exact=True).fill(average)
    with page.expect_navigation():
        page.get_by_role("button", name="Save the averages").click()


def test_after_back_what_is_typed_is_saved_and_nothing_else(site, visitor):
    page = visitor(base_url=site.club_url)
    sign_up(page, site.club_url, "returner")
    averages = f"/leagues/{site.manage('shell', '-c', LEAGUE).split()[-1]}/people/averages"
    page.goto(averages)
    page.goto("/help/")
    # In a browser of its own, since a save would take the old page out of this one's cache.
    other = visitor(base_url=site.club_url, storage_state=page.context.storage_state())
    other.goto(averages)
    save_averages(other, Al="170", Bo="180")

    page.go_back()
    expect(page.get_by_label("Al", exact=True)).to_have_value("150")
    save_averages(page, Al="150")
    other.goto(averages)
    expect(other.get_by_label("Al", exact=True)).to_have_value("150")
    expect(other.get_by_label("Bo", exact=True)).to_have_value("180")
