/* When two discs, or a disc and a side, meet, and how they part. Between steps each goes straight. */
#pragma once

#include "body.h"

#define NEVER INFINITY

/* Gentler than this is rest. Without a floor, a cluster trades ever smaller knocks without end. */
#define GENTLEST_CLOSING_M2_S 1e-6

/* Seconds until the centres are `reach_m` apart and closing: 0 if they are already, or NEVER. */
static inline double time_to_meet(const Body *a, const Body *b, double reach_m) {
    Vector apart = minus(b->at, a->at), drift = minus(b->velocity, a->velocity);
    double closing = -dot(apart, drift);
    if (closing < GENTLEST_CLOSING_M2_S) return NEVER;
    double gap = dot(apart, apart) - squared(reach_m);
    if (gap <= 0) return 0;
    double discriminant = squared(closing) - dot(drift, drift) * gap;
    return discriminant > 0 ? gap / (closing + sqrt(discriminant)) : NEVER;
}

/* Seconds until the centre is `limit_m` from the middle of the lane and heading out, or NEVER. */
static inline double time_to_side(const Body *body, double limit_m) {
    if (body->velocity.x == 0) return NEVER;
    double time_s = ((body->velocity.x < 0 ? -limit_m : limit_m) - body->at.x) / body->velocity.x;
    return time_s > 0 ? time_s : 0;
}

/* Parts two discs along the line of their centres. Returns the speed at which they closed. */
static inline double rebound(Body *a, double a_kg, Body *b, double b_kg, double restitution) {
    Vector apart = minus(b->at, a->at);
    double apart_m = length(apart);
    if (apart_m == 0) return 0;
    Vector normal = times(apart, 1 / apart_m);
    double closing_m_s = dot(minus(a->velocity, b->velocity), normal);
    double change_per_kg = (1 + restitution) * closing_m_s / (a_kg + b_kg);
    a->velocity = minus(a->velocity, times(normal, change_per_kg * b_kg));
    b->velocity = plus(b->velocity, times(normal, change_per_kg * a_kg));
    return closing_m_s;
}
