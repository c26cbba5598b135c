/* The pins that stand and the wood that lies, and the one rule for where each may. */
#pragma once

#include "capsule.h"

/* Whole millimetres, so that a rack survives JSON to the bit. */
typedef struct {
    int x_mm, y_mm;
} Place;

typedef struct {
    unsigned standing, wood; /* bit 0 is pin 1 */
    Place places[PINS];
    Direction axes[PINS]; /* of the wood */
} Rack;

static inline Vector in_metres(Place place) {
    return (Vector){place.x_mm * (1 / MM_PER_M), place.y_mm * (1 / MM_PER_M)};
}

static inline Place in_millimetres(Vector at) { return (Place){whole_mm(at.x), whole_mm(at.y)}; }

Capsule shape_of(const Build *build, const Rack *rack, int pin);

/* Why the pin cannot stand where the rack has it, or NULL if it can. */
const char *footing_fault(const Build *build, const Rack *rack, int pin);
/* Why it cannot lie there as wood, or NULL if it can. */
const char *lying_fault(const Lane *lane, const Rack *rack, int pin);

static inline Vector nudge_of(const Rack *before, const Rack *after, int pin) {
    return minus(in_metres(after->places[pin]), in_metres(before->places[pin]));
}

/* A pin nudged to where no rack may have one is down, so the next ball always accepts what is left. */
static inline unsigned fell_the_unsteady(const Build *build, const Rack *before, Rack *after) {
    unsigned stood = after->standing;
    FOR_EACH(pin, stood) {
        Vector nudge = nudge_of(before, after, pin);
        if (dot(nudge, nudge) > 0 && footing_fault(build, after, pin)) after->standing &= ~bit(pin);
    }
    return stood & ~after->standing;
}
