/* Which bodies one might meet, four at a time and with no branch to guess. It works in floats and errs
   toward "might", so it spares the exact test most pairs and changes no bit of any outcome. */
#pragma once

#include "recording.h"

typedef float Floats __attribute__((vector_size(16)));
typedef int Flags __attribute__((vector_size(16)));

enum { FOURS = (BODIES + 3) / 4 };

/* Hundreds of times what a float can be out by, on a deck a few metres across. */
#define SIEVE_MARGIN_M 0.002f
#define SIEVE_MARGIN_M2_S 0.002f

/* Each body's course, from where that course would have had it as the step began. */
typedef struct {
    Floats x[FOURS], y[FOURS], velocity_x[FOURS], velocity_y[FOURS], reach[FOURS];
} Sieve;

#define OF(fours, index) (((float *)(fours))[index])

static inline void set_course(Sieve *sieve, int index, const Body *body, double origin_y_m) {
    OF(sieve->x, index) = (float)body->at.x;
    OF(sieve->y, index) = (float)(body->at.y - origin_y_m);
    OF(sieve->velocity_x, index) = (float)body->velocity.x;
    OF(sieve->velocity_y, index) = (float)body->velocity.y;
}

static inline void set_reach(Sieve *sieve, int index, double reach_m) {
    OF(sieve->reach, index) = (float)squared(reach_m + SIEVE_MARGIN_M);
}

static inline unsigned might_meet(const Sieve *sieve, int index, float now_s, float left_s) {
    Flags found = {0}, bits = {1, 2, 4, 8};
    Floats own_reach = OF(sieve->reach, index) + (Floats){0};
#pragma GCC unroll 3
    for (int four = 0; four < FOURS; four++, bits <<= 4) {
        Floats drift_x = sieve->velocity_x[four] - OF(sieve->velocity_x, index);
        Floats drift_y = sieve->velocity_y[four] - OF(sieve->velocity_y, index);
        Floats apart_x = sieve->x[four] - OF(sieve->x, index) + drift_x * now_s;
        Floats apart_y = sieve->y[four] - OF(sieve->y, index) + drift_y * now_s;
        Floats closing = SIEVE_MARGIN_M2_S - apart_x * drift_x - apart_y * drift_y;
        /* The squared distance never shrinks faster than it does now. */
        Floats least = apart_x * apart_x + apart_y * apart_y - closing * (2 * left_s);
        found |= bits & (closing > 0) & ((least < sieve->reach[four]) | (least < own_reach));
    }
    return (unsigned)(found[0] | found[1] | found[2] | found[3]);
}
