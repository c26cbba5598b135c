#include "recording.h"

#define MAX_STRAY_M 0.002
#define QUIETEST_KNOCK_M_S 0.05
#define GUTTER_DROP_S 0.12
#define SLOWEST_IN_GUTTER_M_S 1.0

static int whole_ms(double seconds) { return nearest(seconds * 1000); }

/* Times rise strictly, so a player never divides by zero, and the first keyframe is never replaced. */
static void append(Track *track, Keyframe keyframe) {
    if (track->count > 0) {
        int last_ms = track->keyframes[track->count - 1].ms;
        if (keyframe.ms <= last_ms) keyframe.ms = track->count == 1 ? last_ms + 1 : last_ms;
        if (keyframe.ms == last_ms || track->count == MAX_KEYFRAMES) track->count--;
    }
    track->keyframes[track->count++] = keyframe;
}

void record_turn(Recording *recording, int index, double time_s, const Body *body) {
    if (!recording) return;
    Track *track = &recording->tracks[index];
    append(track, (Keyframe){whole_ms(time_s), whole_mm(body->at.x), whole_mm(body->at.y), track->axis});
    track->velocity = body->velocity;
    int last_ms = track->keyframes[track->count - 1].ms;
    if (last_ms > recording->duration_ms) recording->duration_ms = last_ms;
}

void record_pose(Recording *recording, int index, double time_s, const Body *body, Vector axis) {
    if (!recording) return;
    recording->tracks[index].axis = in_thousandths(axis);
    record_turn(recording, index, time_s, body);
}

void record_wood(Recording *recording, int pin, Vector axis) {
    if (!recording) return;
    recording->tracks[pin].was_wood = true;
    recording->tracks[pin].toward = axis;
}

void record_glide(Recording *recording, int index, double time_s, const Body *body) {
    if (!recording) return;
    const Track *track = &recording->tracks[index];
    double span_s = time_s - track->keyframes[track->count - 1].ms / 1000.0;
    /* Under a steady force, a chord is furthest from its arc at the middle, by this much. */
    double stray_m = length(minus(body->velocity, track->velocity)) * span_s / 8;
    if (stray_m > MAX_STRAY_M) record_turn(recording, index, time_s, body);
}

void record_knock(Recording *recording, KnockKind kind, double time_s, double speed_m_s) {
    if (!recording) return;
    bool is_first = !recording->hit_ms;
    if (is_first) recording->hit_ms = whole_ms(time_s);
    if ((is_first || speed_m_s >= QUIETEST_KNOCK_M_S) && recording->knock_count < MAX_KNOCKS)
        recording->knocks[recording->knock_count++] = (Knock){whole_ms(time_s), kind, whole_mm(speed_m_s)};
}

void record_fall(Recording *recording, int pin, double time_s, Vector push) {
    if (!recording) return;
    recording->tracks[pin].fell_ms = whole_ms(time_s);
    recording->tracks[pin].toward = times(push, 1 / length(push));
}

void record_gutter(Recording *recording, const Build *build, double time_s, Body ball) {
    if (!recording) return;
    /* A ball that a pin turns off the deck is no gutter ball. */
    if (!recording->hit_ms) recording->gutter_ms = whole_ms(time_s);
    record_turn(recording, BALL, time_s, &ball);

    double speed_m_s = ball.velocity.y > SLOWEST_IN_GUTTER_M_S ? ball.velocity.y : SLOWEST_IN_GUTTER_M_S;
    double middle_m = (build->lane_width_m + build->gutter_width_m) / 2;
    double end_m = build->pit_y_m + build->ball_radius_m;
    Vector edge = ball.at;
    double left_s = (end_m - edge.y) / speed_m_s, drop_s = left_s < GUTTER_DROP_S ? left_s : GUTTER_DROP_S;
    double across_m = (edge.x < 0 ? -middle_m : middle_m) - edge.x;
    ball.at = plus(edge, (Vector){across_m * drop_s / GUTTER_DROP_S, speed_m_s * drop_s});
    record_turn(recording, BALL, time_s + drop_s, &ball);
    ball.at.y = end_m;
    record_turn(recording, BALL, time_s + left_s, &ball);
}
