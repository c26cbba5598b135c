from functools import reduce
from xml.etree.ElementTree import fromstring

import pytest

from games.solitaire.rules import RULES, SolitairePosition, start
from games.solitaire.worked_frames import SEEDS_AND_PLAYS


def test_the_form_deals_a_game_and_the_front_page_offers_to_carry_on(ann):
    response = ann.client.post("/solitaire/new", {"rules": "pile-by-pile"}, follow=True)
    setup = response.context["setup"]
    assert (setup["game"]["rules"], setup["first_game"], setup["game"]["published"]) == (
        "pile-by-pile",
        True,
        False,
    )
    assert response.request["PATH_INFO"] in ann.client.get("/solitaire/").text


def test_a_finished_game_goes_into_the_history(ann):
    ann.deal().finish()
    context = ann.client.get("/solitaire/").context
    assert ([game.id for game in context["page"]], list(context["in_play"])) == ([ann.id], [])


@pytest.mark.parametrize("when", ["2020-13-01", "9999-01-01", "soon"])
def test_a_day_that_has_not_been_has_no_board(db, client, when):
    assert client.get(f"/solitaire/day/{when}").status_code == 404


@pytest.mark.parametrize("rules", RULES)
def test_each_worked_frame_is_a_spare_by_the_rules(rules):
    seed, plays = SEEDS_AND_PLAYS[rules]
    [frame] = reduce(SolitairePosition.after, plays, start(RULES[rules], seed)).card.as_json()["frames"]
    assert frame["marks"][1] == "/"


def test_the_rules_page_does_the_sums(db, client):
    page = client.get("/solitaire/rules").text
    assert "Ball 1: the 6 on pile 1 takes pins 1-3-6." in page
    assert "10 + 8 + 8 = 26" in page
    assert "Ball 2: the 1 on pile 2 takes pin 10." in page


def test_the_blank_scorecard_is_a_file_with_three_boxes_in_the_tenth(db, client):
    response = client.get("/solitaire/scorecard.svg")
    assert response["Content-Disposition"].startswith("attachment")
    line = fromstring(response.text).find("*[@class='line']")
    assert [len(frame.findall("*[@class='box']")) for frame in line.findall("*[@class='frame']")] == [
        2
    ] * 9 + [3]
