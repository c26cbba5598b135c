import numpy as np
import pytest

from benchmarks.bowlers.game import lanes_of
from games.releases import starting_line
from games.releases.spares import spare_line_at, spare_lines_json
from physics import FULL_RACK, KITS, Delivery, Hand, Rack, simulate, simulate_many

LANES = [(kit, pattern) for kit in KITS.values() for pattern in kit.patterns.values()]
on_every_lane = pytest.mark.parametrize(("kit", "pattern"), LANES, ids=lambda each: each.name)
TEN_PIN = KITS["ten-pin"]
# About as far as a ball pushes a pin that it leaves standing.
OFF_SPOT_MM = 15


@on_every_lane
@pytest.mark.parametrize("hand", Hand)
def test_each_line_takes_its_pin_on_any_seats_lane_fresh_or_worn(kit, pattern, hand):
    fresh = [lane.for_hand(hand) for lane in lanes_of(pattern, "tapped pins", 8)]
    worn = [lane.after([starting_line(kit, pattern, by_hand=True)] * 9) for lane in fresh]
    for pin, line in spare_lines_json(kit, pattern)[hand].items():
        assert line["hook"] == 0
        for lane in fresh + worn:
            assert not simulate(Delivery(**line), Rack.of(pin), lane).standing


@on_every_lane
@pytest.mark.parametrize("off_mm", [-OFF_SPOT_MM, OFF_SPOT_MM])
def test_a_pin_that_was_pushed_off_its_spot_is_still_taken(kit, pattern, off_mm):
    for pin in FULL_RACK.pins:
        line = spare_line_at(pin.number, kit, pattern, Hand.RIGHT)
        assert not simulate(line, Rack((pin._replace(x_mm=pin.x_mm + off_mm),)), pattern.typical).standing


@pytest.mark.parametrize("pattern", TEN_PIN.patterns.values(), ids=TEN_PIN.patterns)
def test_a_ten_pin_line_has_a_board_of_room_either_way(pattern):
    for pin in FULL_RACK.standing:
        line = spare_line_at(pin, TEN_PIN, pattern, Hand.RIGHT)
        misses = np.array([(line.stance, line.target + miss, line.speed, 0) for miss in (-1, -0.5, 0.5, 1)])
        assert not simulate_many(misses, Rack.of(pin), pattern.typical).any()


@on_every_lane
@pytest.mark.parametrize(("hand", "near", "far"), [(Hand.RIGHT, 10, 7), (Hand.LEFT, 7, 10)])
def test_a_corner_pin_is_shot_from_the_other_side_of_the_lane(kit, pattern, hand, near, far):
    assert spare_line_at(near, kit, pattern, hand).stance > 30
    assert spare_line_at(far, kit, pattern, hand).stance < 10
