/* Friction acts once a step. Within a step every body goes straight, from one contact to the next. */
#include "deck.h"

#include "contact.h"

#define STEP_S 0.01

/* Far beyond any real ball: they only make sure that every simulation ends. */
enum { MOST_STEPS = 500, MOST_CONTACTS_A_STEP = 200 };

enum { SIDE = -1 };

typedef struct {
    const Lane *lane;
    Recording *recording;
    double time_s;
    unsigned present, moving, standing; /* sets of bodies */
    Body bodies[BODIES];
    Vector ball_slip;
    double fell_s[PINS], reach_m[PINS];
} Deck;

typedef struct {
    double in_s;
    int body, other; /* other may be SIDE */
} Contact;

#define FOR_EACH(index, set)                                                                                 \
    for (int index, rest_ = (int)(set); rest_ && (index = __builtin_ctz(rest_), true); rest_ &= rest_ - 1)

static void note_turn(Deck *deck, int index) {
    record_turn(deck->recording, index, deck->time_s, &deck->bodies[index]);
}

static void take_off(Deck *deck, int index) {
    deck->present &= ~bit(index);
    deck->moving &= ~bit(index);
}

static void topple(Deck *deck, int pin, Vector push) {
    deck->standing &= ~bit(pin);
    deck->fell_s[pin] = deck->time_s;
    record_fall(deck->recording, pin, deck->time_s, push);
}

/* Finding the next contact */

static double reach_between(const Deck *deck, int a, int b) {
    const Build *build = &deck->lane->build;
    if (a == BALL || b == BALL) return build->ball_radius_m + build->pin_radius_m;
    return deck->reach_m[a] > deck->reach_m[b] ? deck->reach_m[a] : deck->reach_m[b];
}

/* The ball's side is the lane's edge; a pin flies over the gutter to the kickback. */
static double side_of(const Build *build, int index) {
    double edge_m = build->lane_width_m / 2;
    return index == BALL ? edge_m : edge_m + build->gutter_width_m - build->pin_radius_m;
}

static Contact next_contact(const Deck *deck) {
    Contact next = {.in_s = NEVER};
    unsigned unpaired = deck->present;
    FOR_EACH(index, deck->moving) {
        const Body *body = &deck->bodies[index];
        double in_s = time_to_side(body, side_of(&deck->lane->build, index));
        if (in_s < next.in_s) next = (Contact){in_s, index, SIDE};
        unpaired &= ~bit(index);
        FOR_EACH(other, unpaired) {
            in_s = time_to_meet(body, &deck->bodies[other], reach_between(deck, index, other));
            if (in_s < next.in_s) next = (Contact){in_s, index, other};
        }
    }
    return next;
}

/* Taking a contact */

static void jolt(Deck *deck, int pin) {
    Vector velocity = deck->bodies[pin].velocity;
    deck->moving |= bit(pin);
    note_turn(deck, pin);
    if ((deck->standing & bit(pin)) && length(velocity) > deck->lane->pin_action.topple_m_s)
        topple(deck, pin, velocity);
}

static void ball_hits_pin(Deck *deck, int pin) {
    const Lane *lane = deck->lane;
    Body *ball = &deck->bodies[BALL];
    Vector before = ball->velocity;
    double speed_m_s = rebound(ball, lane->build.ball_kg, &deck->bodies[pin], lane->build.pin_kg,
                               lane->pin_action.ball_restitution);
    /* The knock leaves the spin as it was, so the ball skids again and drives on. */
    deck->ball_slip = plus(deck->ball_slip, minus(ball->velocity, before));
    record_knock(deck->recording, BALL_ON_PIN, deck->time_s, speed_m_s);
    note_turn(deck, BALL);
    jolt(deck, pin);
}

static void pin_hits_pin(Deck *deck, int a, int b) {
    double kg = deck->lane->build.pin_kg, restitution = deck->lane->pin_action.pin_restitution;
    double speed_m_s = rebound(&deck->bodies[a], kg, &deck->bodies[b], kg, restitution);
    record_knock(deck->recording, PIN_ON_PIN, deck->time_s, speed_m_s);
    jolt(deck, a);
    jolt(deck, b);
}

static void pin_hits_kickback(Deck *deck, int pin) {
    Vector *velocity = &deck->bodies[pin].velocity;
    record_knock(deck->recording, PIN_ON_WALL, deck->time_s, fabs(velocity->x));
    velocity->x *= -deck->lane->pin_action.kickback_restitution;
    jolt(deck, pin);
}

static void ball_drops_off(Deck *deck) {
    record_gutter(deck->recording, &deck->lane->build, deck->time_s, deck->bodies[BALL]);
    take_off(deck, BALL);
}

static void take(Deck *deck, Contact contact) {
    if (contact.other == SIDE && contact.body == BALL) ball_drops_off(deck);
    else if (contact.other == SIDE) pin_hits_kickback(deck, contact.body);
    else if (contact.body == BALL) ball_hits_pin(deck, contact.other);
    else if (contact.other == BALL) ball_hits_pin(deck, contact.body);
    else pin_hits_pin(deck, contact.body, contact.other);
}

/* A step */

static void glide(Deck *deck, double span_s) {
    FOR_EACH(index, deck->moving) {
        Body *body = &deck->bodies[index];
        body->at = plus(body->at, times(body->velocity, span_s));
    }
    deck->time_s += span_s;
}

static void take_contacts(Deck *deck) {
    double left_s = STEP_S;
    for (int taken = 0; taken < MOST_CONTACTS_A_STEP; taken++) {
        Contact contact = next_contact(deck);
        if (contact.in_s > left_s) break;
        glide(deck, contact.in_s);
        left_s -= contact.in_s;
        take(deck, contact);
    }
    glide(deck, left_s);
}

static void drive_ball(Deck *deck) {
    Vector push = spend_slip(&deck->ball_slip, deck->lane->pin_action.ball_friction, STEP_S);
    deck->bodies[BALL].velocity = plus(deck->bodies[BALL].velocity, push);
}

static void slow_pin(Deck *deck, int pin) {
    Vector *velocity = &deck->bodies[pin].velocity;
    double speed_m_s = length(*velocity);
    double lost_m_s = deck->lane->pin_action.pin_friction * GRAVITY_M_S2 * STEP_S;
    if (speed_m_s > lost_m_s) {
        *velocity = times(*velocity, 1 - lost_m_s / speed_m_s);
    } else {
        *velocity = (Vector){0, 0};
        deck->moving &= ~bit(pin);
    }
}

static void widen_reach(Deck *deck, int pin) {
    const PinAction *action = &deck->lane->pin_action;
    double fallen = (deck->time_s - deck->fell_s[pin] - action->fall_begins_s) / action->fall_takes_s;
    double belly_m = 2 * deck->lane->build.pin_radius_m;
    if (fallen <= 0) return;
    deck->reach_m[pin] = belly_m + (fallen < 1 ? fallen : 1) * (action->fallen_reach_m - belly_m);
}

static void take_step(Deck *deck) {
    /* A millimetre on, so that a last keyframe is past the pit's edge even when rounded. */
    double gone_m = deck->lane->build.pit_y_m + 1 / MM_PER_M;
    take_contacts(deck);
    FOR_EACH(index, deck->moving) {
        const Body *body = &deck->bodies[index];
        if (body->at.y > gone_m) take_off(deck, index);
        else if (index == BALL) drive_ball(deck);
        else slow_pin(deck, index);

        if (deck->moving & bit(index)) record_glide(deck->recording, index, deck->time_s, body);
        else note_turn(deck, index);
    }
    FOR_EACH(pin, deck->present & ~deck->standing & ~bit(BALL)) widen_reach(deck, pin);
}

/* Before and after */

static Deck set_up(const Lane *lane, Ball ball, const Rack *rack, Recording *recording) {
    Deck deck = {
        .lane = lane,
        .recording = recording,
        .time_s = ball.time_s,
        .present = rack->standing | bit(BALL),
        .moving = bit(BALL),
        .standing = rack->standing,
        .bodies[BALL] = ball.body,
        .ball_slip = ball.slip,
    };
    FOR_EACH(pin, rack->standing) {
        deck.bodies[pin].at = in_metres(rack->places[pin]);
        deck.reach_m[pin] = 2 * lane->build.pin_radius_m;
    }
    return deck;
}

/* A pin nudged to where no rack may have one is down, so the next ball always accepts what is left. */
static Rack what_stands(Deck *deck, const Rack *before) {
    Rack after = {.standing = deck->standing};
    FOR_EACH(pin, after.standing) {
        Vector at = deck->bodies[pin].at;
        after.places[pin] = (Place){whole_mm(at.x), whole_mm(at.y)};
    }
    FOR_EACH(pin, after.standing) {
        Vector nudge = minus(in_metres(after.places[pin]), in_metres(before->places[pin]));
        if (dot(nudge, nudge) > 0 && footing_fault(&deck->lane->build, &after, pin)) {
            topple(deck, pin, nudge);
            note_turn(deck, pin);
            after.standing = deck->standing;
        }
    }
    return after;
}

Rack play_deck(const Lane *lane, Ball ball, const Rack *rack, Recording *recording) {
    Deck deck = set_up(lane, ball, rack, recording);
    /* Once every pin is down, the rest is only for show. */
    for (int step = 0; step < MOST_STEPS && deck.moving && (deck.standing || recording); step++)
        take_step(&deck);
    FOR_EACH(index, deck.moving) note_turn(&deck, index);
    return what_stands(&deck, rack);
}
