"""What a keeper does on a visit's page, on a phone (a page with `has_touch`)."""

from playwright.sync_api import expect

from tests.browser.steps import card_of


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    """Tap these buttons. Each is meant, however soon it follows the one before."""
    for name in names:
        key(page, name).tap()


def bowl(page, balls):
    """Enter balls such as "X 7 / 9 -" for whoever is up. Numbers need the pad to show counts."""
    marks = {"X": "Strike", "/": "Spare", "-": "Miss", "F": "Foul"}
    for ball in balls.split():
        key(page.locator("#pad"), marks.get(ball, ball)).tap()


def expect_turn(page, words):
    """Such as "Ann: frame 1, ball 1", or "Game over"."""
    expect(page.locator("#turn")).to_have_text(words)


def expect_saved(page):
    expect(page.locator("#signal")).to_have_text("Saved")


def add_bowler(page, name, *, waits=False):
    """Add somebody who catches up in this game, or who waits for the next."""
    press(page, "Bowlers")
    page.get_by_label("New bowler").fill(name)
    press(page, "Add from the next game" if waits else "Add to this game")


def open_bowler(page, name):
    press(page, "Bowlers", f"Edit {name}")
    return page.locator("#bowler")


def mark_as_left(page, name):
    open_bowler(page, name).get_by_label("Status").select_option(label="Has left")
    press(page, "Save")


def written(page, seat):
    """The frames of a card that have marks."""
    return [frame for frame in card_of(page, seat) if frame[0]]


def link_of(page, part="visit"):
    """The link that shares the "visit", or the "game" that is shown."""
    expect_saved(page)
    press(page, "Share")
    link = page.locator(f"#{part}-links .secret").inner_text()
    press(page, "Close")
    return link


def series_table(page, part="tbody"):
    """Each row of the table under the cards, such as ["Ann", "167", "190", "128", "485", "161"]."""
    return [row.locator("th, td").all_inner_texts() for row in page.locator(f"#series {part} tr").all()]
