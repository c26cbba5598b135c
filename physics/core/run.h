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

/* The same runs, to the bit, for up to ABREAST balls that share each foot of the lane. A ball's step
   waits on its last one, and the processor fills that wait with the other balls' steps.
   It does not say where a gutter ball dropped. */
enum { ABREAST = 16 };
void run_abreast(const Lane *lane, const Delivery *deliveries, int count, Run *runs);
