from playwright.sync_api import expect


def test_the_docs_come_from_the_site_alone_and_can_call_the_api(site, visitor):
    page, asked = visitor(width=360), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site.club_url}/api/v1/docs")
    page.get_by_text("Bowl a ball", exact=True).click()
    expect(page.get_by_text('"rack_before"')).to_be_visible()
    page.get_by_text("Bowl a ball", exact=True).click()
    page.get_by_text("List your leagues").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.get_by_text("not_signed_in")).to_be_visible()
    assert [url for url in asked if not url.startswith(site.club_url)] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
