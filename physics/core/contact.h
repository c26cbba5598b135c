/* When two discs, or a disc and a side, meet, and how they part. Between steps each goes straight. */
#pragma once

#include "body.h"

#define NEVER INFINITY

/* Gentler than this is rest. Without a floor, a cluster trades ever smaller knocks without end. */
#define GENTLEST_CLOSING_M2_S 1e-6

/* Seconds until the centres are `reach_m` apart and closing: 0 if they are already, or NEVER. */
static inline double time_to_meet(const Body *a, const Body *b, double reach_m) {
    Vector apart = minus(b->at, a->at), drift = minus(b->velocity, a->velocity);
    double closing = -dot(apart, drift), gap = larger(dot(apart, apart) - squared(reach_m), 0);
    double discriminant = squared(closing) - dot(drift, drift) * gap;
    double time_s = gap / larger(closing + sqrt(fabs(discriminant)), GENTLEST_CLOSING_M2_S);
    return smaller(closing - GENTLEST_CLOSING_M2_S, discriminant) > 0 ? time_s : NEVER;
}

/* Seconds until the centre is `limit_m` from the middle of the lane and heading out, or NEVER. */
static inline double time_to_side(const Body *body, double limit_m) {
    if (body->velocity.x == 0) return NEVER;
    return larger((copysign(limit_m, body->velocity.x) - body->at.x) / body->velocity.x, 0);
}

/* Seconds until the centre is `limit_m` down the lane and heading on, or NEVER. */
static inline double time_to_end(const Body *body, double limit_m) {
    return body->velocity.y > 0 ? larger((limit_m - body->at.y) / body->velocity.y, 0) : NEVER;
}

/* Parts two discs along the line of their centres. Returns the speed at which they closed. */
static inline double rebound(Body *a, double a_kg, Body *b, double b_kg, double restitution) {
    Vector apart = minus(b->at, a->at);
    double apart_m2 = dot(apart, apart), closing = dot(minus(a->velocity, b->velocity), apart);
    if (apart_m2 == 0) return 0;
    double change_per_kg = (1 + restitution) * closing / (apart_m2 * (a_kg + b_kg));
    a->velocity = minus(a->velocity, times(apart, change_per_kg * b_kg));
    b->velocity = plus(b->velocity, times(apart, change_per_kg * a_kg));
    return closing / sqrt(apart_m2);
}
