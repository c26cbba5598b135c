/* The run down the lane, from the foul line to the deck. It knows nothing of pins. */
#pragma once

#include "oil.h"
#include "recording.h"

typedef struct {
    double stance_board, target_board, speed_m_s, hook_percent;
} Delivery;

typedef struct {
    double board, angle_deg, speed_m_s;
} Arrival;

typedef struct {
    bool in_gutter;
    Ball ball;       /* as the deck takes it over, or as it drops into the gutter */
    Arrival arrival; /* at the head pin's distance, were no pin in its way; NaN in the gutter */
} Run;

/* The trail and the recording may each be NULL. */
Run run_down(const Lane *lane, Delivery delivery, Trail *trail, Recording *recording);
