/* Keyframes for playback. Recording only watches, and with a NULL recording it does nothing. */
#pragma once

#include "body.h"

/* The pins are bodies 0 to 9. */
enum { BALL = PINS, BODIES };
enum { MAX_KEYFRAMES = 128, MAX_KNOCKS = 128 };

typedef enum { BALL_ON_PIN, PIN_ON_PIN, PIN_ON_WALL, WOOD_ON_PIN } KnockKind;

typedef struct {
    int ms, x_mm, y_mm;
    Direction axis; /* zero for a disc */
} Keyframe;

typedef struct {
    int ms, kind, speed_mm_s;
} Knock;

typedef struct {
    int count;
    Keyframe keyframes[MAX_KEYFRAMES];
    Vector velocity; /* at the last keyframe */
    int fell_ms;
    Vector toward;
    Direction axis;
    bool was_wood;
} Track;

/* Sees the deck exactly, which keyframes do not. From one moment to the next, every body goes straight. */
typedef enum { BEFORE_CONTACT, AFTER_CONTACT, END_OF_STEP } Moment;
typedef void Watch(void *watcher, Moment moment, double time_s, unsigned present, const Body *bodies,
                   const Spine *spines /* NULL where all are discs */);

/* Starts zeroed. Nothing but the release happens at 0 ms, so there 0 means never. */
typedef struct {
    Track tracks[BODIES];
    int knock_count;
    Knock knocks[MAX_KNOCKS];
    int duration_ms, hit_ms, gutter_ms;
    Watch *watch; /* may be NULL */
    void *watcher;
} Recording;

/* The body starts, stops or changes course here. */
void record_turn(Recording *recording, int index, double time_s, const Body *body);
/* The same for a body with a length. Later keyframes keep that axis. */
void record_pose(Recording *recording, int index, double time_s, const Body *body, Vector axis);
/* The pin was lying there before this ball. */
void record_wood(Recording *recording, int pin, Vector axis);
/* The body passes here: a keyframe only if a straight line would stray from its path. */
void record_glide(Recording *recording, int index, double time_s, const Body *body);
void record_knock(Recording *recording, KnockKind kind, double time_s, double speed_m_s);
void record_fall(Recording *recording, int pin, double time_s, Vector push);
/* The ball's whole way from the lane's edge, down the gutter and into the pit. */
void record_gutter(Recording *recording, const Build *build, double time_s, Body ball);
