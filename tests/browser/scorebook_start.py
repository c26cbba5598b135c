"""What a person does on the scorebook's front page."""

from playwright.sync_api import expect


def start_visit(page, *names, game=None):
    """Start a visit for these bowlers, or with no names, for those that the form has. Give its id."""
    start = page.get_by_role("button", name="Keep score")
    expect(start).to_be_enabled()
    if game:
        page.locator("#start").get_by_label("Game").select_option(game)
    boxes = page.locator("#bowlers [type=text]")
    for index in range(max(len(names), boxes.count()) if names else 0):
        if index == boxes.count():
            page.get_by_role("button", name="Add a bowler").click()
        boxes.nth(index).fill(names[index] if index < len(names) else "")
    start.click()
    page.wait_for_url("**/scorebook/visits/*")
    return page.evaluate("location.pathname").rpartition("/")[2]


def listed(page, part="li"):
    return page.locator(f"#visits {part}")
