/* Discs on a plane. Only + - * / and sqrt, which every IEEE 754 machine rounds alike. */
#pragma once

#include <math.h>
#include <stdbool.h>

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

static inline Vector plus(Vector a, Vector b) { return (Vector){a.x + b.x, a.y + b.y}; }
static inline Vector minus(Vector a, Vector b) { return (Vector){a.x - b.x, a.y - b.y}; }
static inline Vector times(Vector a, double factor) { return (Vector){a.x * factor, a.y * factor}; }
static inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
static inline double length(Vector a) { return sqrt(dot(a, a)); }
static inline double squared(double value) { return value * value; }

static inline int nearest(double value) { return (int)(value < 0 ? value - 0.5 : value + 0.5); }
static inline int whole_mm(double metres) { return nearest(metres * MM_PER_M); }

/* Friction pushes the ball against its slip until it rolls. Returns the change in its velocity. */
static inline Vector spend_slip(Vector *slip, double friction, double span_s) {
    /* A solid sphere's slip shrinks 1 + 5/2 times as fast as its velocity changes. */
    const double slip_per_push = 3.5;
    double left = length(*slip), spent = slip_per_push * friction * GRAVITY_M_S2 * span_s;
    Vector used = spent < left ? times(*slip, spent / left) : *slip;
    *slip = minus(*slip, used);
    return times(used, -1 / slip_per_push);
}
