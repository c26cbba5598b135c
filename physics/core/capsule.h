/* A fallen candlepin is a capsule: all that is within its radius of a spine. A disc's spine is a point. */
#pragma once

#include "contact.h"

/* Nearer than this is touching, and two that touch but close more slowly than this are at rest. */
#define TOUCHING_M 0.001
#define GENTLEST_CLOSING_M_S 0.005
#define MIN_ADVANCE_S 0.0001

typedef struct {
    Body body;
    Spine spine;
    double radius_m;
    double per_kg, per_kg_m2; /* how it gives to a push and to a turn: 0 for what does not */
} Capsule;

/* Where two capsules are nearest. */
typedef struct {
    double gap_m;
    Vector normal;   /* from the first to the second; zero if their spines cross */
    double a_m, b_m; /* along each spine, from its centre */
} Touch;

static inline double cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
static inline Vector square_to(Vector a) { return (Vector){-a.y, a.x}; }
static inline Vector unit(Vector a) { return times(a, 1 / length(a)); }

/* With no sine: a series gives the tangent of a quarter of the angle, which is then doubled twice. */
static inline Vector turned_by(Vector axis, double radians) {
    double quarter = radians / 4;
    double tangent = quarter * (1 + squared(quarter) * (1.0 / 3 + squared(quarter) * (2.0 / 15)));
    Vector half = times((Vector){1 - squared(tangent), 2 * tangent}, 1 / (1 + squared(tangent)));
    return plus(times(axis, squared(half.x) - squared(half.y)), times(square_to(axis), 2 * half.x * half.y));
}

static inline Capsule capsule_after(const Capsule *before, double span_s) {
    Capsule after = *before;
    Spine *spine = &after.spine;
    after.body.at = plus(after.body.at, times(after.body.velocity, span_s));
    if (spine->spin_rad_s != 0) spine->axis = turned_by(spine->axis, spine->spin_rad_s * span_s);
    spine->half_m = smaller(spine->half_m + spine->growth_m_s * span_s, spine->full_half_m);
    if (spine->half_m == spine->full_half_m) spine->growth_m_s = 0;
    return after;
}

static inline Touch nearest_touch(const Capsule *a, const Capsule *b) {
    const Spine *one = &a->spine, *other = &b->spine;
    Vector apart = minus(b->body.at, a->body.at);
    double cosine = dot(one->axis, other->axis), sine_squared = 1 - squared(cosine);
    double along_a = dot(apart, one->axis), along_b = dot(apart, other->axis);
    double a_m = sine_squared > 1e-12 ? (along_a - cosine * along_b) / sine_squared : 0;
    a_m = clamped(a_m, -one->half_m, one->half_m);
    double b_m = clamped(cosine * a_m - along_b, -other->half_m, other->half_m);
    a_m = clamped(cosine * b_m + along_a, -one->half_m, one->half_m);
    Vector between = plus(apart, minus(times(other->axis, b_m), times(one->axis, a_m)));
    double between_m = length(between);
    Vector normal = times(between, between_m > 1e-9 ? 1 / between_m : 0);
    return (Touch){between_m - a->radius_m - b->radius_m, normal, a_m, b_m};
}

/* Of the point that far along its spine. */
static inline Vector velocity_at(const Capsule *capsule, double along_m) {
    const Spine *spine = &capsule->spine;
    Vector turning = times(square_to(spine->axis), spine->spin_rad_s * along_m);
    double growing_m_s = spine->half_m > 0 ? spine->growth_m_s * along_m / spine->half_m : 0;
    return plus(capsule->body.velocity, plus(turning, times(spine->axis, growing_m_s)));
}

static inline double closing_m_s(const Capsule *a, const Capsule *b, Touch touch) {
    return dot(minus(velocity_at(a, touch.a_m), velocity_at(b, touch.b_m)), touch.normal);
}

static inline double extent_m(const Capsule *capsule) {
    return capsule->radius_m + capsule->spine.full_half_m;
}

/* The fastest that its ends can move about its centre. */
static inline double flail_m_s(const Spine *spine) {
    return fabs(spine->spin_rad_s) * spine->full_half_m + spine->growth_m_s;
}

/* Seconds until they touch and are closing, or NEVER if that is not within `left_s`. It advances each time
   by the least that the gap could last, so it steps over no touch. */
static inline double time_to_touch(const Capsule *a, const Capsule *b, double left_s) {
    Vector drift = minus(a->body.velocity, b->body.velocity), apart = minus(b->body.at, a->body.at);
    double within_m = extent_m(a) + extent_m(b);
    double in_s = dot(apart, apart) > squared(within_m) ? time_to_meet(&a->body, &b->body, within_m) : 0;
    while (in_s <= left_s) {
        Capsule one = capsule_after(a, in_s), other = capsule_after(b, in_s);
        Touch touch = nearest_touch(&one, &other);
        if (touch.gap_m <= TOUCHING_M && closing_m_s(&one, &other, touch) > GENTLEST_CLOSING_M_S) return in_s;
        double fastest_m_s = dot(drift, touch.normal) + flail_m_s(&one.spine) + flail_m_s(&other.spine);
        if (fastest_m_s <= 0) break;
        in_s += larger(larger(touch.gap_m, TOUCHING_M) / fastest_m_s, MIN_ADVANCE_S);
    }
    return NEVER;
}

typedef struct {
    double speed_m_s, lost_j;
    double cut; /* the sine of the angle between their approach and the line of the knock */
} Blow;

static inline void shove(Capsule *capsule, Vector normal, double lever_m, double impulse_n_s) {
    capsule->body.velocity = plus(capsule->body.velocity, times(normal, impulse_n_s * capsule->per_kg));
    capsule->spine.spin_rad_s += impulse_n_s * lever_m * capsule->per_kg_m2;
}

/* Parts two capsules where they touch. One that is struck off its centre turns. */
static inline Blow part(Capsule *a, Capsule *b, double restitution) {
    Touch touch = nearest_touch(a, b);
    Vector approach = minus(velocity_at(a, touch.a_m), velocity_at(b, touch.b_m));
    double speed_m_s = dot(approach, touch.normal);
    if (speed_m_s <= 0) return (Blow){0};
    double lever_a_m = touch.a_m * cross(a->spine.axis, touch.normal);
    double lever_b_m = touch.b_m * cross(b->spine.axis, touch.normal);
    double per_kg = a->per_kg + b->per_kg + squared(lever_a_m) * a->per_kg_m2 +
                    squared(lever_b_m) * b->per_kg_m2;
    double impulse_n_s = (1 + restitution) * speed_m_s / per_kg;
    shove(a, touch.normal, lever_a_m, -impulse_n_s);
    shove(b, touch.normal, lever_b_m, impulse_n_s);
    return (Blow){
        .speed_m_s = speed_m_s,
        .lost_j = (1 - restitution) * impulse_n_s * speed_m_s / 2,
        .cut = cross(approach, touch.normal) / length(approach),
    };
}

/* The shapes of the deck */

static inline Capsule disc(Body body, double radius_m, double kg) {
    return (Capsule){.body = body, .radius_m = radius_m, .per_kg = 1 / kg};
}

static inline Capsule standing_pin(const Build *build, Vector at) {
    return disc((Body){.at = at}, build->pin_radius_m, build->pin_kg);
}

/* A standing pin becomes a rod along `way`, lying at its full length. */
static inline void lay_down(Capsule *pin, const Build *build, Vector way) {
    double half_m = build->pin_height_m / 2 - build->pin_radius_m;
    pin->spine = (Spine){.axis = unit(way), .half_m = half_m, .full_half_m = half_m};
    pin->per_kg_m2 = pin->per_kg / (squared(build->pin_height_m) / 12 + squared(build->pin_radius_m) / 4);
}

/* Thick and long enough that nothing gets behind it. The left one is side -1, and the right one 1. */
static inline Capsule kickback(const Build *build, double side) {
    return (Capsule){
        .body.at = {side * (build->lane_width_m / 2 + build->gutter_width_m + 1), build->head_pin_y_m},
        .spine = {.axis = {0, 1}, .half_m = build->head_pin_y_m, .full_half_m = build->head_pin_y_m},
        .radius_m = 1,
    };
}
