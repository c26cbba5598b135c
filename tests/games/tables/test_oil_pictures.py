import re

import pytest

from games.core.figures.oil import picture_of
from games.core.lanes import LANE_TIPS, LANE_TITLES
from games.core.rulesets import LANE_NAMES
from games.disciplines import DISCIPLINES
from games.releases.lines import TEN_PIN_LINES
from games.tables.options import rated_options
from physics import PATTERNS, Delivery

UP_THE_MIDDLE = Delivery(20, 20, 8.0, 0)


def test_every_pattern_has_its_words_and_its_lines():
    assert list(LANE_NAMES) == list(LANE_TITLES) == list(LANE_TIPS) == list(TEN_PIN_LINES) == list(PATTERNS)


def test_the_picture_has_board_1_on_the_right_and_two_units_to_a_foot():
    slickest = picture_of(PATTERNS["badlands"], UP_THE_MIDDLE).layers[0]
    # Friction reaches 0.02 a fourteenth of the way through the 15 ft taper: 39.07 ft on board 1, 33.07 on 39.
    assert {(77, 61.9), (1, 73.9)} < set(slickest)


def test_deeper_oil_has_more_layers():
    layers = [len(picture_of(PATTERNS[lane], UP_THE_MIDDLE).layers) for lane in ("dry", "house", "heavy")]
    assert layers == [5, 6, 7]


@pytest.mark.parametrize(("hand", "mirrored"), [("right", 0), ("left", 9)])
def test_the_guide_shows_every_pattern_for_its_readers_hand(client, db, hand, mirrored):
    page = client.get(f"/guide?hand={hand}").text
    assert (page.count('class="oil-picture'), page.count("oil-picture left-handed")) == (9, mirrored)
    assert "Its oil is 18 feet long at the edge, 25 at the second arrow and 26 in the middle." in page


def test_a_table_on_a_pattern_starts_on_its_line_and_says_how_to_play_it(client, seated, ann):
    page = client.get(seated(ann, lane="heavy").get_absolute_url())
    assert page.context["setup"]["starting_line"] == {"stance": 26.5, "target": 17, "speed": 7, "hook": 72}
    assert "so slow down" in page.text
    assert "Aim at the second arrow" not in page.text


def test_a_small_ball_is_not_told_to_hook(client, seated, ann):
    page = client.get(seated(ann, lane="heavy", ruleset="duckpin").get_absolute_url()).text
    assert "A straight ball hardly feels the oil" in page
    assert "plenty of hook" not in page


@pytest.mark.parametrize("url", ["/", "/practice"])
def test_the_menus_offer_every_lane(client, db, url):
    menus = re.findall(r'<select[^>]*name="lane".*?</select>', client.get(url).text, re.DOTALL)
    assert {tuple(re.findall(r'value="(\w+)"', menu)) for menu in menus} == {tuple(PATTERNS)}


def test_quick_pairing_stays_on_house_and_sport():
    lanes = {ruleset: rated_options(ruleset).lane for ruleset in DISCIPLINES}
    assert lanes == dict.fromkeys(DISCIPLINES, "house") | {"candlepin": "sport"}
