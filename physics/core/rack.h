/* The pins that stand, and the one rule for where a pin may. */
#pragma once

#include "body.h"

/* Whole millimetres, so that a rack survives JSON to the bit. */
typedef struct {
    int x_mm, y_mm;
} Place;

typedef struct {
    unsigned standing; /* bit 0 is pin 1 */
    Place places[PINS];
} Rack;

static inline Vector in_metres(Place place) {
    return (Vector){place.x_mm * (1 / MM_PER_M), place.y_mm * (1 / MM_PER_M)};
}

/* Why the pin cannot stand where the rack has it, or NULL if it can. */
const char *footing_fault(const Build *build, const Rack *rack, int pin);
