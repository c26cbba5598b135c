#include "run.h"

enum { CENTRE_BOARD = (BOARDS + 1) / 2, ARCTANGENT_TERMS = 12 };

/* A ball on its run. Nothing there turns its slip, so friction always pushes it the same way. */
typedef struct {
    double x_m, time_s;
    Vector velocity;
    Vector against_slip; /* a unit vector */
    double push_left_m_s; /* until it rolls */
    double last_foot_s;
} Runner;

#define DEGREES_PER_RADIAN 57.29577951308232

static double x_of_board(const Build *build, double board) {
    return (CENTRE_BOARD - board) * build->lane_width_m / BOARDS;
}

static double board_at(const Build *build, double x_m) {
    return CENTRE_BOARD - x_m * (BOARDS / build->lane_width_m);
}

static Runner release(const Lane *lane, Delivery delivery) {
    const Build *build = &lane->build;
    Vector stance = {x_of_board(build, delivery.stance_board), build->stance_y_m};
    Vector target = {x_of_board(build, delivery.target_board), build->arrows_y_m};
    Vector line = minus(target, stance);
    Vector velocity = times(line, delivery.speed_m_s / length(line));
    Vector side_slip = {lane->grip.full_hook_slip_m_s * delivery.hook_percent / 100, 0};
    Vector slip = plus(times(velocity, lane->grip.forward_slip), side_slip);
    double slip_m_s = length(slip);
    return (Runner){
        .x_m = stance.x - stance.y * line.x / line.y,
        .velocity = velocity,
        .against_slip = times(slip, slip_m_s > 0 ? -1 / slip_m_s : 0),
        .push_left_m_s = slip_m_s / SLIP_PER_PUSH,
        .last_foot_s = foot_m(build) / velocity.y,
    };
}

static inline void roll_a_foot(Runner *runner, Surface surface, double foot_m) {
    double push_m_s = smaller(surface.friction * GRAVITY_M_S2 * runner->last_foot_s, runner->push_left_m_s);
    Vector push = times(runner->against_slip, push_m_s);
    push.x -= surface.leftward_m_s2 * runner->last_foot_s;
    Vector mean_velocity = plus(runner->velocity, times(push, 0.5));
    runner->last_foot_s = foot_m / mean_velocity.y;
    runner->x_m += mean_velocity.x * runner->last_foot_s;
    runner->time_s += runner->last_foot_s;
    runner->velocity = plus(runner->velocity, push);
    runner->push_left_m_s -= push_m_s;
}

static inline void roll_on(const Lane *lane, int foot, Runner *runner, Trail *trail) {
    double board = board_at(&lane->build, runner->x_m);
    if (trail) trail->boards[trail->feet++] = board;
    roll_a_foot(runner, surface_at(lane, foot, board), foot_m(&lane->build));
}

static Ball ball_after(const Build *build, int feet, const Runner *runner) {
    return (Ball){
        .body = {.at = {runner->x_m, feet * foot_m(build)}, .velocity = runner->velocity},
        .slip = times(runner->against_slip, -SLIP_PER_PUSH * runner->push_left_m_s),
        .time_s = runner->time_s,
    };
}

static bool is_off_the_lane(const Build *build, const Runner *runner) {
    return fabs(runner->x_m) > build->lane_width_m / 2;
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

/* The last of the run, which the deck plays again with the pins in it. */
static Run arrive(const Lane *lane, Runner runner, Trail *trail) {
    const Build *build = &lane->build;
    Ball ball = ball_after(build, steps_to_deck(lane), &runner);
    for (int foot = steps_to_deck(lane); foot < RUN_STEPS; foot++) {
        roll_on(lane, foot, &runner, trail);
        if (is_off_the_lane(build, &runner)) return gutter_ball(ball_after(build, foot + 1, &runner));
    }
    Arrival arrival = {
        .board = board_at(build, runner.x_m),
        .angle_deg = degrees_left_of_straight(runner.velocity),
        .speed_m_s = length(runner.velocity),
    };
    return (Run){.ball = ball, .arrival = arrival};
}

Run run_down(const Lane *lane, Delivery delivery, Trail *trail, Recording *recording) {
    Runner runner = release(lane, delivery);
    Ball ball = ball_after(&lane->build, 0, &runner);
    record_turn(recording, BALL, 0, &ball.body);
    for (int foot = 0, feet = steps_to_deck(lane); foot < feet; foot++) {
        roll_on(lane, foot, &runner, trail);
        ball = ball_after(&lane->build, foot + 1, &runner);
        if (is_off_the_lane(&lane->build, &runner)) return gutter_ball(ball);
        record_glide(recording, BALL, ball.time_s, &ball.body);
    }
    return arrive(lane, runner, trail);
}

void run_abreast(const Lane *restrict lane, const Delivery *deliveries, int count, Run *runs) {
    const Build *build = &lane->build;
    Runner runners[ABREAST];
    for (int index = 0; index < count; index++) runners[index] = release(lane, deliveries[index]);
    unsigned on_the_lane = bit(count) - 1;
    for (int foot = 0, feet = steps_to_deck(lane); foot < feet; foot++) {
        Surface shared = surface_at(lane, foot, CENTRE_BOARD);
        FOR_EACH(index, on_the_lane) {
            if (lane->is_even) roll_a_foot(&runners[index], shared, foot_m(build));
            else roll_on(lane, foot, &runners[index], NULL);
            if (is_off_the_lane(build, &runners[index])) on_the_lane &= ~bit(index);
        }
    }
    for (int index = 0; index < count; index++)
        runs[index] = on_the_lane & bit(index) ? arrive(lane, runners[index], NULL) : gutter_ball((Ball){0});
}
