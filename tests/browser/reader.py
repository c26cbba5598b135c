"""A bowler with a perfect release, who reads the lane from the balls that the API shows to anybody."""

from uuid import uuid4

from benchmarks.bowlers.aims import Aims
from benchmarks.bowlers.game import Bowled
from games.bots import Sighting
from games.disciplines import DISCIPLINES
from games.releases import Release
from physics import MEASURES, Arrival, Delivery, Rack
from tests.browser.lane_steps import post_to_table

TEN_PIN = DISCIPLINES["ten-pin"]


def bowl_through_the_api(page, balls=None):
    """Bowl for the player at the page's table by hand, until it ends or for so many balls."""
    url = page.url.replace("/tables/", "/api/v1/tables/")
    while balls != 0:
        answer = page.request.get(f"{url}/rolls?after=0").json()
        table = answer["table"]
        if table["status"] != "playing":
            return
        if table["seats"][table["turn"]]["bot"]:
            page.wait_for_timeout(50)
            continue
        own = [_as_seen(roll) for roll in answer["rolls"] if roll["seat"] == table["turn"]]
        aims = Aims(TEN_PIN, TEN_PIN.kit.patterns[table["lane"]])
        line = aims.reading_by_sliders(Rack.from_json(table["rack"]), 1, own)
        ball = {"number": table["next_roll"], "delivery": line.as_json(), "release": Release().as_json()}
        post_to_table(page, "rolls", request_id=uuid4().hex, **ball)
        balls = balls and balls - 1


def _as_seen(roll):
    sighting = Sighting(Delivery(**roll["delivery"]), _arrival(roll["recording"]))
    return Bowled(Rack.from_json(roll["rack_before"]), sighting, cleared=not roll["standing"])


def _arrival(recording):
    """Carry the ball's path on to the head pin, from just before it hit anything."""
    if recording["gutter_ms"] is not None:
        return None
    path = [(x, y) for _ms, x, y in recording["ball"] if y < MEASURES["head_pin_y"] - 200]
    (far_x, far_y), (near_x, near_y) = path[-2:]
    x = near_x + (near_x - far_x) * (MEASURES["head_pin_y"] - near_y) / (near_y - far_y)
    return Arrival((0.5 - x / MEASURES["lane_width"]) * MEASURES["boards"] + 0.5, 0, 0)
