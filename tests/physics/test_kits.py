import numpy as np
import pytest

from physics import KITS, MEASURES, PATTERNS, Delivery, arrivals, simulate, simulate_many
from tests.physics.samples import straight_rows

SMALL_BALL = ["candlepin", "duckpin"]


def classic(kit):
    return KITS[kit].patterns["classic"].typical


@pytest.mark.parametrize(("kit", "inches"), [("candlepin", (4.5, 2.94, 15.75)), ("duckpin", (5, 4.125, 9.4))])
def test_a_kit_has_the_sports_sizes_on_the_same_spots(kit, inches):
    measures = KITS[kit].measures
    sizes = 2 * measures["ball_radius"], 2 * measures["pin_radius"], measures["pin_height"]
    assert sizes == pytest.approx([each * 25.4 for each in inches], abs=1)
    assert (measures["kit"], measures["spots"]) == (kit, MEASURES["spots"])


@pytest.mark.parametrize("kit", SMALL_BALL)
@pytest.mark.parametrize("name", PATTERNS)
def test_a_lane_is_laid_as_ten_pins_is(kit, name):
    def oil(lane):
        return lane.oil, lane.wear, lane.grip.oil_ends_m, lane.grip.tilt_m_s2

    assert oil(KITS[kit].patterns[name].lay("key", 1)) == oil(PATTERNS[name].lay("key", 1))


@pytest.mark.parametrize("kit", SMALL_BALL)
def test_full_hook_turns_a_small_ball_less_than_three_degrees(kit):
    assert 0 < arrivals([[20, 20, 8.0, 100]], classic(kit))[0, 1] < 3


@pytest.mark.parametrize("kit", SMALL_BALL)
def test_a_light_ball_is_turned_further_by_the_head_pin(kit):
    def slope(lane):
        recording = simulate(Delivery(20, 19.5, 8.0, 0), lane=lane).recording
        (_, x0, y0), (_, x1, y1), *_ = [key for key in recording["ball"] if key[0] >= recording["hit_ms"]]
        return (x1 - x0) / (y1 - y0)

    assert slope(classic(kit)) > 2 * slope(classic("ten-pin")) > 0


@pytest.mark.parametrize("kit", SMALL_BALL)
def test_strikes_are_rare_even_for_balls_that_hit_the_head_pin(kit):
    rows = np.concatenate([straight_rows(speed) for speed in (7.0, 8.0, 9.0)])
    near = rows[abs(arrivals(rows, classic(kit))[:, 0] - 20) < 3]
    assert 0 < np.mean(simulate_many(near, lane=classic(kit)) == 0) < 0.1


@pytest.mark.parametrize("kit", KITS)
def test_the_starting_line_strikes_on_classic(kit):
    assert not simulate(KITS[kit].starting_line, lane=classic(kit)).standing
