/* The oil under the ball, and what the ball does to it. Between two boards, each counts by its nearness. */
#pragma once

#include "body.h"

typedef struct {
    double friction, leftward_m_s2;
} Surface;

/* The board that a ball was on at the start of each foot, until it reached the deck or the gutter. */
typedef struct {
    int feet;
    double boards[RUN_STEPS];
} Trail;

static inline Surface surface_at(const Lane *lane, int foot, double board) {
    const Grip *grip = &lane->grip;
    double across = clamped(board, 1, BOARDS) - 1;
    int right = across < BOARDS - 1 ? (int)across : BOARDS - 2, left = right + 1;
    double share = across - right;

    double y_m = (foot + 0.5) * foot_m(&lane->build);
    double short_m = blend(lane->oil.short_m[right], lane->oil.short_m[left], share);
    double dryness = clamped((y_m + short_m - grip->oil_ends_m) * (1 / grip->taper_m), 0, 1);
    double worn = blend(lane->worn[foot][right], lane->worn[foot][left], share) * (1.0 / FULL_WEAR);
    return (Surface){
        .friction = blend(grip->oiled_friction, grip->dry_friction, dryness) + worn * lane->wear.friction,
        .leftward_m_s2 = grip->tilt_m_s2 + worn * lane->wear.pull_m_s2,
    };
}

/* Whether a foot of the lane is the same on every board. */
static inline bool is_even(const Lane *lane) {
    const Oil *oil = &lane->oil;
    unsigned worn = 0;
    for (int board = 0; board < BOARDS; board++) {
        if (oil->short_m[board] != oil->short_m[0]) return false;
        for (int foot = 0; foot < RUN_STEPS; foot++) worn |= lane->worn[foot][board];
    }
    return !worn;
}

static inline void wear_along(Lane *lane, const Trail *trail) {
    const Wear *wear = &lane->wear;
    for (int foot = 0; foot < trail->feet; foot++) {
        double board = trail->boards[foot];
        int first = (int)clamped(board - wear->reach_boards, 1, BOARDS);
        int last = (int)clamped(board + wear->reach_boards, 1, BOARDS);
        for (int near = first; near <= last; near++) {
            double nearness = clamped(1 - fabs(near - board) / wear->reach_boards, 0, 1);
            uint16_t *worn = &lane->worn[foot][near - 1];
            *worn += nearest(wear->share * nearness * (FULL_WEAR - *worn));
        }
    }
}
