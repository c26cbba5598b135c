"""Getting about a league's pages, and reading them."""

import re

from playwright.sync_api import expect

CELLS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim().replace(/\\s+/g, ' ')))"


def follow(within, link):
    _click(within.get_by_role("link", name=link, exact=True))


def press(within, button):
    """Press a button that leads to another page."""
    _click(within.get_by_role("button", name=button, exact=True))


def _click(control):
    # Waiting here lets a failure name the control that is missing.
    control.wait_for()
    with control.page.expect_navigation():
        control.click()


def open_tab(page, tab):
    follow(page.get_by_role("navigation", name="League", exact=True), tab)


def open_money(page, section):
    if not page.get_by_role("navigation", name="Money").count():
        open_tab(page, "Money")
    follow(page.get_by_role("navigation", name="Money"), section)


def fill_in(within, fields):
    for label, value in fields.items():
        within.get_by_label(label, exact=True).fill(str(value))


def choose_file(page, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Your spreadsheet").set_input_files(file)


def see(page, text):
    expect(page.locator("body")).to_contain_text(text, use_inner_text=True)


def table(page, title, *columns):
    """These columns of the table that has this title, as a tuple of texts for each row."""
    header, *rows = page.get_by_role("group", name=title, exact=True).locator("tr").evaluate_all(CELLS)
    return [tuple(row[header.index(column)] for column in columns) for row in rows]


def count_printed_pages(page, paper):
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margins)))


def typed(cents):
    """An amount of money as a person types it."""
    return f"{cents / 100:.2f}"


def dollars(cents):
    """An amount of money as a page shows it."""
    return f"${cents / 100:,.2f}"
