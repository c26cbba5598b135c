"""What a person does on the site, in the words of the tests."""

from tests.conftest import PASSWORD


def sign_up(page, url, name):
    """Make an account on the site at `url`, which leaves the page signed in."""
    page.goto(f"{url}/accounts/signup/")
    fill_in_sign_up(page, name)


def fill_in_sign_up(page, name):
    page.locator("[name=username]").fill(name)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    with page.expect_navigation():
        page.locator("[name=username]").press("Enter")
