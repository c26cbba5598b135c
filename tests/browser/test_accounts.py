from playwright.sync_api import expect

from tests.browser.steps import fill_in_sign_up, sign_up


def test_an_invite_link_survives_going_to_sign_in_and_then_signing_up(site, visitor):
    host, guest = visitor(), visitor(width=390)
    sign_up(host, site.club_url, "inviter")
    host.get_by_text("Set up a table").click()
    host.get_by_label("Private").check()
    host.get_by_role("button", name="Open the table").click()
    host.wait_for_url("**/tables/*")
    table_url = host.url
    invite_url = host.evaluate(
        "async (id) => (await (await fetch(`/api/v1/tables/${id}`)).json()).invite_url",
        table_url.rpartition("/")[2],
    )

    guest.goto(invite_url)
    guest.get_by_role("link", name="Sign in").click()
    guest.get_by_role("link", name="Sign up").click()
    fill_in_sign_up(guest, "invited")
    guest.get_by_role("button", name="Take a seat").click()
    expect(guest).to_have_url(table_url)


def test_a_player_with_no_password_sets_one_from_a_link_and_signs_in_with_it(site, visitor):
    site.add_player("lockedout")
    page = visitor()
    page.goto(site.manage("reset_link", "lockedout").splitlines()[-1])
    for field in page.locator("[type=password]").all():
        field.fill("brooklyn-side-again")
    page.get_by_role("button", name="Change Password").click()
    page.get_by_role("link", name="lockedout").click()
    page.get_by_role("button", name="Sign out").click()

    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill("LockedOut")
    page.get_by_label("Password").fill("brooklyn-side-again")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()


def test_a_token_works_until_it_is_revoked(site, visitor):
    page, program = visitor(), visitor().request
    sign_up(page, site.url, "scripter")
    page.get_by_role("link", name="scripter").click()
    page.get_by_label("What is it for?").fill("my script")
    page.get_by_role("button", name="Make a token").click()
    headers = {"Authorization": f"Bearer {page.locator('.secret').inner_text()}"}

    def open_table():
        return program.post(f"{site.url}/api/v1/tables", data={"private": True}, headers=headers)

    assert open_table().ok
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("The token is revoked.")).to_be_visible()
    assert open_table().status in (401, 403)
