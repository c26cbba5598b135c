/* The ball among the pins. It knows nothing of how the ball got there. */
#pragma once

#include "rack.h"
#include "recording.h"

/* Plays until everything has stopped or left, and returns what stands. */
Rack play_deck(const Lane *lane, Ball ball, const Rack *rack, Recording *recording);
/* The same on a lane that keeps its wood, and it returns that too. */
Rack play_with_wood(const Lane *lane, Ball ball, const Rack *rack, Recording *recording);
