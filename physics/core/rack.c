#include "rack.h"

#include <stddef.h>

/* Two pins that touch can overlap by this much once their places are rounded. */
#define ROUNDING_M 0.002

static bool is_on_the_deck(const Build *build, Vector at) {
    double front_m = deck_y_m(build) + build->ball_radius_m + build->pin_radius_m;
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
