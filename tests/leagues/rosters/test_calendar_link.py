import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from tests.leagues.online.steps import player


@pytest.mark.parametrize("site", ["http://club.test:8000", "https://club.test:8000"])
def test_the_subscribe_button_is_the_feeds_address_under_webcal(league, client, settings, site):
    settings.SITE_URL = site
    client.force_login(player(league, "1A"))
    page = BeautifulSoup(client.get(reverse("league-calendars", args=[league.id])).text, "html.parser")
    path = page.select_one(".secret").text.removeprefix(site)
    assert page.find("a", string="Subscribe")["href"] == f"webcal://club.test:8000{path}"
    assert client.get(path).text.count("BEGIN:VEVENT") == 6
