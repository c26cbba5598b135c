/* The numbers that a lane is made of. physics/lanes.py explains each and gives the presets. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { BOARDS = 39, PINS = 10, FULL_WEAR = UINT16_MAX };

/* The run down the lane is taken in this many steps to the head pin: a foot each. */
enum { RUN_STEPS = 60 };

#define GRAVITY_M_S2 9.80665
#define MM_PER_M 1000.0

typedef struct {
    double lane_width_m, gutter_width_m;
    double stance_y_m, arrows_y_m, head_pin_y_m, pit_y_m;
    double ball_radius_m, ball_kg;
    double pin_radius_m, pin_height_m, pin_kg;
} Build;

typedef struct {
    double forward_slip, full_hook_slip_m_s;
    double oiled_friction, dry_friction;
    double oil_ends_m, taper_m;
    double tilt_m_s2;
} Grip;

typedef struct {
    double short_m[BOARDS];
} Oil;

typedef struct {
    double share, reach_boards;
    double friction, pull_m_s2;
} Wear;

typedef struct {
    double ball_restitution, pin_restitution, kickback_restitution;
    double ball_friction, pin_friction;
    double topple_m_s;
    double fallen_reach_m, fall_begins_s, fall_takes_s;
    double cushion_y_m, cushion_restitution, clears_pit_m_s;
    double dead_wood_line_m, twist;
} PinAction;

typedef struct {
    Build build;
    Grip grip;
    Oil oil;
    Wear wear;
    PinAction pin_action;
    uint16_t worn[RUN_STEPS][BOARDS];
    bool is_even; /* as it was read */
} Lane;

static inline double foot_m(const Build *build) { return build->head_pin_y_m * (1.0 / RUN_STEPS); }

static inline bool keeps_wood(const Lane *lane) { return lane->pin_action.dead_wood_line_m > 0; }

/* The deck takes the ball over before it can have touched anything: a pin, or wood that lies in front. */
enum { STEPS_TO_PINS = RUN_STEPS - 1, STEPS_TO_WOOD = RUN_STEPS - 3 };
static inline int steps_to_deck(const Lane *lane) { return keeps_wood(lane) ? STEPS_TO_WOOD : STEPS_TO_PINS; }

/* A millimetre on, so that a last keyframe is past the pit's edge even when rounded. */
static inline double pit_m(const Build *build) { return build->pit_y_m + 1 / MM_PER_M; }
