#include "run.h"

enum { CENTRE_BOARD = (BOARDS + 1) / 2, ARCTANGENT_TERMS = 12 };

#define DEGREES_PER_RADIAN 57.29577951308232

static double x_of_board(const Build *build, double board) {
    return (CENTRE_BOARD - board) * build->lane_width_m / BOARDS;
}

static double board_at(const Build *build, double x_m) {
    return CENTRE_BOARD - x_m * (BOARDS / build->lane_width_m);
}

static Ball release(const Lane *lane, Delivery delivery) {
    const Build *build = &lane->build;
    Vector stance = {x_of_board(build, delivery.stance_board), build->stance_y_m};
    Vector target = {x_of_board(build, delivery.target_board), build->arrows_y_m};
    Vector line = minus(target, stance);
    Vector velocity = times(line, delivery.speed_m_s / length(line));
    Vector side_slip = {lane->grip.full_hook_slip_m_s * delivery.hook_percent / 100, 0};
    return (Ball){
        .body = {.at = {stance.x - stance.y * line.x / line.y, 0}, .velocity = velocity},
        .slip = plus(times(velocity, lane->grip.forward_slip), side_slip),
    };
}

static void roll_a_step(const Lane *lane, int foot, Ball *ball, Trail *trail) {
    Body *body = &ball->body;
    double step_m = lane->build.head_pin_y_m / RUN_STEPS, span_s = step_m / body->velocity.y;
    double board = board_at(&lane->build, body->at.x);
    if (trail) trail->boards[trail->feet++] = board;
    Surface surface = surface_at(lane, foot, board);
    Vector push = spend_slip(&ball->slip, surface.friction, span_s);
    push.x -= surface.leftward_m_s2 * span_s;
    Vector mean_velocity = plus(body->velocity, times(push, 0.5));
    span_s = step_m / mean_velocity.y;
    body->at = plus(body->at, (Vector){mean_velocity.x * span_s, step_m});
    body->velocity = plus(body->velocity, push);
    ball->time_s += span_s;
}

static bool is_off_the_lane(const Build *build, const Ball *ball) {
    return fabs(ball->body.at.x) > build->lane_width_m / 2;
}

/* Bots choose by the angle, and each platform's atan rounds in its own way, so this sums the series. */
static double degrees_left_of_straight(Vector velocity) {
    double half_tangent = -velocity.x / (length(velocity) + velocity.y), sum = 0;
    for (int term = ARCTANGENT_TERMS - 1; term >= 0; term--)
        sum = 1.0 / (2 * term + 1) - squared(half_tangent) * sum;
    return 2 * half_tangent * sum * DEGREES_PER_RADIAN;
}

static Run gutter_ball(Ball ball) {
    return (Run){.in_gutter = true, .ball = ball, .arrival = {NAN, NAN, NAN}};
}

Run run_down(const Lane *lane, Delivery delivery, Trail *trail, Recording *recording) {
    Ball ball = release(lane, delivery);
    record_turn(recording, BALL, 0, &ball.body);
    for (int foot = 0; foot < RUN_STEPS - 1; foot++) {
        roll_a_step(lane, foot, &ball, trail);
        if (is_off_the_lane(&lane->build, &ball)) return gutter_ball(ball);
        record_glide(recording, BALL, ball.time_s, &ball.body);
    }
    Ball ahead = ball;
    roll_a_step(lane, RUN_STEPS - 1, &ahead, trail);
    if (is_off_the_lane(&lane->build, &ahead)) return gutter_ball(ahead);
    Vector velocity = ahead.body.velocity;
    Arrival arrival = {
        .board = board_at(&lane->build, ahead.body.at.x),
        .angle_deg = degrees_left_of_straight(velocity),
        .speed_m_s = length(velocity),
    };
    return (Run){.ball = ball, .arrival = arrival};
}
