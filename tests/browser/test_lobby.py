from playwright.sync_api import expect

from tests.browser.steps import fill_in_sign_up, sign_up


def test_a_stranger_is_at_a_table_with_a_bot_in_three_steps(site, visitor):
    page = visitor(width=390)
    page.goto(site.club_url)
    page.get_by_role("link", name="Start bowling").click()
    fill_in_sign_up(page, "newcomer")
    page.get_by_label("Bot", exact=True).select_option("5")
    page.get_by_role("button", name="Play a bot").click()
    page.wait_for_url("**/tables/*")

    page.get_by_role("link", name="Lobby", exact=True).first.click()
    own = page.locator("#own")
    expect(own).to_contain_text("Pro Bot")
    expect(own.get_by_role("link", name="Your turn")).to_be_visible()


def test_the_lists_follow_a_table_by_push_and_leave_the_form_alone(site, visitor):
    watcher, program = visitor(), visitor().request
    host, guest = ({"Authorization": f"Bearer {site.add_player(name)}"} for name in ("opener", "joiner"))
    # With htmx's slow poll put off for an hour, only the socket can bring the news.
    watcher.add_init_script("""
        const later = window.setTimeout;
        window.setTimeout = (task, ms) => later(task, ms >= 10_000 ? 3_600_000 : ms);
    """)
    with watcher.expect_response("**/lobby?*"):
        sign_up(watcher, site.club_url, "onlooker")
    watcher.get_by_text("Set up a table").click()
    watcher.get_by_label("Private").check()

    table = program.post(f"{site.url}/api/v1/tables", data={}, headers=host).json()
    expect(watcher.locator("#waiting")).to_contain_text("opener")
    link = watcher.locator(f"#go-{table['id']}")
    link.focus()

    program.post(f"{site.url}/api/v1/tables/{table['id']}/join", data={}, headers=guest)
    expect(watcher.locator("#live")).to_contain_text("joiner")
    expect(watcher.locator("#waiting")).not_to_contain_text("opener")
    expect(link).to_be_focused()
    expect(watcher.get_by_label("Private")).to_be_checked()


def test_no_page_scrolls_sideways_on_a_small_phone(site, visitor):
    page = visitor(width=360)

    def too_wide(*paths):
        overflows = "document.documentElement.scrollWidth > innerWidth"
        return [path for path in paths if page.goto(site.url + path) and page.evaluate(overflows)]

    assert too_wide("/", "/guide", "/accounts/signup/", "/accounts/password/reset/", "/nowhere") == []
    sign_up(page, site.url, "W" * 32)
    page.get_by_role("button", name="Play a bot").click()
    page.wait_for_url("**/tables/*")
    assert too_wide("/", "/account/", "/accounts/password/change/", "/accounts/email/") == []
