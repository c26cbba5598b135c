/* Discs on a plane. Only + - * / and sqrt, which every IEEE 754 machine rounds alike. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "tuning.h"

typedef struct {
    double x, y;
} Vector;

/* In metres and seconds: x from the lane's centre to the bowler's right, y from the foul line. */
typedef struct {
    Vector at, velocity;
} Body;

typedef struct {
    Body body;
    Vector slip; /* how fast its lowest point skids over the boards; zero once it rolls */
    double time_s;
} Ball;

/* The line along a fallen pin, as it is seen from above. It grows from a point while the pin falls. */
typedef struct {
    Vector axis; /* a unit vector */
    double half_m, full_half_m;
    double spin_rad_s, growth_m_s;
} Spine;

/* A unit vector times 1000. */
typedef struct {
    int dx, dy;
} Direction;

static inline Vector plus(Vector a, Vector b) { return (Vector){a.x + b.x, a.y + b.y}; }
static inline Vector minus(Vector a, Vector b) { return (Vector){a.x - b.x, a.y - b.y}; }
static inline Vector times(Vector a, double factor) { return (Vector){a.x * factor, a.y * factor}; }
static inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
static inline double length(Vector a) { return sqrt(dot(a, a)); }
static inline double squared(double value) { return value * value; }

/* Each is one instruction where it is spelled so. They differ only for NaN and in the sign of a zero. */
#if defined(__aarch64__) && !defined(AS_ON_OTHER_MACHINES)
static inline double larger(double a, double b) { return fmax(a, b); }
static inline double smaller(double a, double b) { return fmin(a, b); }
#else
static inline double larger(double a, double b) { return a > b ? a : b; }
static inline double smaller(double a, double b) { return a < b ? a : b; }
#endif

static inline double blend(double from, double to, double share) { return from + share * (to - from); }
static inline double clamped(double value, double least, double most) {
    return smaller(larger(value, least), most);
}

static inline int nearest(double value) { return (int)(value < 0 ? value - 0.5 : value + 0.5); }
static inline int whole_mm(double metres) { return nearest(metres * MM_PER_M); }

static inline Direction in_thousandths(Vector a) {
    return (Direction){nearest(a.x * 1000), nearest(a.y * 1000)};
}

/* A set of bodies is a bit for each. */
static inline unsigned bit(int index) { return 1u << index; }

#define FOR_EACH(index, set)                                                                                 \
    for (int index, rest_ = (int)(set); rest_ && (index = __builtin_ctz(rest_), true); rest_ &= rest_ - 1)

/* A solid sphere's slip shrinks 1 + 5/2 times as fast as its velocity changes. */
#define SLIP_PER_PUSH 3.5

/* Friction pushes the ball against its slip until it rolls. Returns the change in its velocity. */
static inline Vector spend_slip(Vector *slip, double friction, double span_s) {
    double left = length(*slip), spent = SLIP_PER_PUSH * friction * GRAVITY_M_S2 * span_s;
    Vector used = spent < left ? times(*slip, spent / left) : *slip;
    *slip = minus(*slip, used);
    return times(used, -1 / SLIP_PER_PUSH);
}
