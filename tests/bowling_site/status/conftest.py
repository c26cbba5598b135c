import pytest
from bs4 import BeautifulSoup

from bowling_site.status.handler import waiting


@pytest.fixture(autouse=True)
def _no_earlier_errors():
    waiting.clear()


def panels(client):
    """The front page's panels, by their headings' ids."""
    page = BeautifulSoup(client.get("/admin/").text, "html.parser")
    return {panel["aria-labelledby"]: panel for panel in page.select(".status section")}


def words(panel):
    return " ".join(panel.get_text().split())
