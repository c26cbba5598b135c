#include "rack.h"

#include <stddef.h>

/* Two pins that touch can overlap by this much once their places are rounded. */
#define ROUNDING_M 0.002
/* Wood that has settled against a pin may press this far into it. */
#define LEANING_M 0.01

static bool is_on_the_deck(const Build *build, Vector at) {
    double front_m = STEPS_TO_PINS * foot_m(build) + build->ball_radius_m + build->pin_radius_m;
    return fabs(at.x) <= build->lane_width_m / 2 && at.y >= front_m && at.y <= build->pit_y_m;
}

const char *footing_fault(const Build *build, const Rack *rack, int pin) {
    Vector at = in_metres(rack->places[pin]);
    if (!is_on_the_deck(build, at)) return "is off the deck";
    for (int other = 0; other < PINS; other++) {
        if (other == pin || !(rack->standing & bit(other))) continue;
        double apart_m = length(minus(at, in_metres(rack->places[other])));
        if (apart_m < 2 * build->pin_radius_m - ROUNDING_M) return "overlaps another pin";
    }
    return NULL;
}

Capsule shape_of(const Build *build, const Rack *rack, int pin) {
    Capsule shape = standing_pin(build, in_metres(rack->places[pin]));
    if (rack->wood & bit(pin)) lay_down(&shape, build, (Vector){rack->axes[pin].dx, rack->axes[pin].dy});
    return shape;
}

const char *lying_fault(const Lane *lane, const Rack *rack, int pin) {
    const Build *build = &lane->build;
    if (!keeps_wood(lane)) return "is wood, and this lane sweeps its wood away";
    if (fabs(length((Vector){rack->axes[pin].dx, rack->axes[pin].dy}) - 1000) > 1)
        return "needs an axis that is a unit vector times 1000";
    Capsule wood = shape_of(build, rack, pin);
    Vector at = wood.body.at;
    if (fabs(at.x) > build->lane_width_m / 2 || at.y > build->pit_y_m) return "is off the deck";
    double front_m = at.y - fabs(wood.spine.axis.y) * wood.spine.half_m - wood.radius_m;
    if (front_m < build->head_pin_y_m - lane->pin_action.dead_wood_line_m)
        return "is over the dead wood line";
    FOR_EACH(other, (rack->standing | rack->wood) & ~bit(pin)) {
        Capsule shape = shape_of(build, rack, other);
        if (nearest_touch(&wood, &shape).gap_m < -LEANING_M) return "overlaps another pin";
    }
    return NULL;
}
