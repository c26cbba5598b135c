/* Friction acts once a step. Within a step every body goes straight, from one contact to the next. */
#include "deck.h"

#include "agenda.h"
#include "sieve.h"

/* Far beyond any real ball: they only make sure that every simulation ends. */
enum { MAX_STEPS = 100, MAX_CONTACTS_A_STEP = 1000 };

typedef struct {
    const Lane *lane;
    Recording *recording;
    double time_s;
    unsigned present, moving, standing, falling; /* sets of bodies */
    Body bodies[BODIES]; /* each where its present course would have had it as the step began */
    Vector ball_slip;
    double fell_s[PINS];
    double reach_m[BODIES];                /* from its centre to that of a pin that it meets */
    double side_m[BODIES], end_m[BODIES]; /* where its centre is as it meets each */
    Sieve sieve;
} Deck;

static void note_course(Deck *deck, int index) {
    set_course(&deck->sieve, index, &deck->bodies[index], deck->lane->build.head_pin_y_m);
}

static void note_reach(Deck *deck, int index, double reach_m) {
    deck->reach_m[index] = reach_m;
    set_reach(&deck->sieve, index, reach_m);
}

static void note_turn(Deck *deck, int index) {
    if (deck->recording) record_turn(deck->recording, index, deck->time_s, &deck->bodies[index]);
}

static void glide(Body *body, double span_s) { body->at = plus(body->at, times(body->velocity, span_s)); }

static Body body_at(const Deck *deck, int index, double into_step_s) {
    Body body = deck->bodies[index];
    glide(&body, into_step_s);
    return body;
}

static void take_off(Deck *deck, int index) {
    deck->present &= ~bit(index);
    deck->moving &= ~bit(index);
}

static void topple(Deck *deck, int pin, Vector push) {
    deck->standing &= ~bit(pin);
    deck->falling |= bit(pin);
    deck->fell_s[pin] = deck->time_s;
    record_fall(deck->recording, pin, deck->time_s, push);
}

/* Finding the next contact */

static inline bool nears_an_edge(const Deck *deck, int index) {
    Vector ahead = body_at(deck, index, STEP_S).at;
    return larger(fabs(ahead.x) - deck->side_m[index], ahead.y - deck->end_m[index]) >= 0;
}

static inline void expect_edge(const Deck *deck, int index, Agenda *agenda) {
    Body body = body_at(deck, index, agenda->now_s);
    expect(agenda, time_to_side(&body, deck->side_m[index]), index, SIDE);
    expect(agenda, time_to_end(&body, deck->end_m[index]), index, END);
}

static inline void expect_meeting(const Deck *deck, int a, int b, Agenda *agenda) {
    int last = a > b ? a : b, first = a + b - last;
    double reach_m = larger(deck->reach_m[last], deck->reach_m[last == BALL ? BALL : first]);
    Body one = body_at(deck, first, agenda->now_s), other = body_at(deck, last, agenda->now_s);
    expect(agenda, time_to_meet(&one, &other, reach_m), last, first);
}

/* Only pairs with a body that has changed course are looked at, so two at rest never are. They are all
   sifted before any is timed, because a branch for each body is a branch that the processor misses. */
static void look_ahead(const Deck *deck, unsigned turned, Agenda *agenda) {
    double left_s = STEP_S - agenda->now_s;
    unsigned unpaired = deck->present, near_an_edge = 0, near_a_body = 0, near[BODIES];
    FOR_EACH(index, turned) {
        unpaired &= ~bit(index);
        near[index] = unpaired & might_meet(&deck->sieve, index, (float)agenda->now_s, (float)left_s);
        near_a_body |= (unsigned)(near[index] != 0) << index;
        near_an_edge |= (unsigned)nears_an_edge(deck, index) << index;
    }
    FOR_EACH(index, near_an_edge) expect_edge(deck, index, agenda);
    while (near_a_body) {
        int index = __builtin_ctz(near_a_body);
        expect_meeting(deck, index, __builtin_ctz(near[index]), agenda);
        near[index] &= near[index] - 1;
        near_a_body ^= (unsigned)(near[index] == 0) << index;
    }
}

/* Taking a contact */

static void jolt(Deck *deck, int pin) {
    Vector velocity = deck->bodies[pin].velocity;
    deck->moving |= bit(pin);
    note_turn(deck, pin);
    if ((deck->standing & bit(pin)) && dot(velocity, velocity) > squared(deck->lane->pin_action.topple_m_s))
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

static void pin_hits_cushion(Deck *deck, int pin) {
    Vector *velocity = &deck->bodies[pin].velocity;
    record_knock(deck->recording, PIN_ON_WALL, deck->time_s, velocity->y);
    velocity->y *= -deck->lane->pin_action.cushion_restitution;
    deck->end_m[pin] = pit_m(&deck->lane->build);
    jolt(deck, pin);
}

static void drop_into_pit(Deck *deck, int index) {
    note_turn(deck, index);
    take_off(deck, index);
}

/* A pin over the pit is down, but one that flies fast enough meets the cushion and may come back. */
static void pin_reaches_pit(Deck *deck, int pin) {
    if (deck->standing & bit(pin)) topple(deck, pin, (Vector){0, 1});
    if (deck->bodies[pin].velocity.y < deck->lane->pin_action.clears_pit_m_s) drop_into_pit(deck, pin);
    else deck->end_m[pin] = deck->lane->pin_action.cushion_y_m - deck->lane->build.pin_radius_m;
}

static void reach_end(Deck *deck, int index) {
    if (index == BALL) drop_into_pit(deck, BALL);
    else if (deck->end_m[index] > pit_m(&deck->lane->build)) pin_hits_cushion(deck, index);
    else pin_reaches_pit(deck, index);
}

static void ball_drops_off(Deck *deck) {
    record_gutter(deck->recording, &deck->lane->build, deck->time_s, deck->bodies[BALL]);
    take_off(deck, BALL);
}

static void meet_edge(Deck *deck, Contact contact) {
    if (contact.other == END) reach_end(deck, contact.body);
    else if (contact.body == BALL) ball_drops_off(deck);
    else pin_hits_kickback(deck, contact.body);
}

/* A step */

static void show(const Deck *deck, Moment moment, double into_step_s) {
    const Recording *recording = deck->recording;
    if (!recording || !recording->watch) return;
    Body bodies[BODIES];
    for (int index = 0; index < BODIES; index++) bodies[index] = body_at(deck, index, into_step_s);
    recording->watch(recording->watcher, moment, deck->time_s, deck->present, bodies, NULL);
}

/* Once every pin is down, the rest is only for show. */
static bool is_decided(const Deck *deck) { return !deck->standing && !deck->recording; }

/* Brings the contact's own bodies up to its time, and then back along their new courses. */
static void play(Deck *deck, Contact contact) {
    show(deck, BEFORE_CONTACT, contact.at_s);
    glide(&deck->bodies[contact.body], contact.at_s);
    if (contact.other < 0) {
        meet_edge(deck, contact);
    } else {
        glide(&deck->bodies[contact.other], contact.at_s);
        if (contact.body == BALL) ball_hits_pin(deck, contact.other);
        else pin_hits_pin(deck, contact.body, contact.other);
        glide(&deck->bodies[contact.other], -contact.at_s);
        note_course(deck, contact.other);
    }
    glide(&deck->bodies[contact.body], -contact.at_s);
    note_course(deck, contact.body);
    show(deck, AFTER_CONTACT, contact.at_s);
}

static void take_contacts(Deck *deck) {
    double began_s = deck->time_s;
    Agenda agenda;
    agenda.now_s = agenda.count = 0;
    unsigned turned = deck->moving;
    for (int taken = 0; taken < MAX_CONTACTS_A_STEP && !is_decided(deck); taken++) {
        if (turned) look_ahead(deck, turned, &agenda);
        if (!agenda.count) break;
        Contact contact = take_soonest(&agenda);
        agenda.now_s = contact.at_s;
        deck->time_s = began_s + contact.at_s;
        play(deck, contact);
        turned = bodies_in(contact) & deck->present;
    }
    deck->time_s = began_s + STEP_S;
    show(deck, END_OF_STEP, STEP_S);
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
        if (deck->bodies[pin].at.y >= pit_m(&deck->lane->build)) take_off(deck, pin);
    }
}

static void widen_reach(Deck *deck, int pin) {
    const PinAction *action = &deck->lane->pin_action;
    double fallen = (deck->time_s - deck->fell_s[pin] - action->fall_begins_s) / action->fall_takes_s;
    double belly_m = 2 * deck->lane->build.pin_radius_m;
    if (fallen >= 1) deck->falling &= ~bit(pin);
    note_reach(deck, pin, blend(belly_m, action->fallen_reach_m, clamped(fallen, 0, 1)));
}

static void take_step(Deck *deck) {
    take_contacts(deck);
    FOR_EACH(index, deck->moving) {
        Body *body = &deck->bodies[index];
        glide(body, STEP_S);
        if (index == BALL) drive_ball(deck);
        else slow_pin(deck, index);
        note_course(deck, index);

        if (!deck->recording) continue;
        if (deck->moving & bit(index)) record_glide(deck->recording, index, deck->time_s, body);
        else note_turn(deck, index);
    }
    FOR_EACH(pin, deck->present & deck->falling) widen_reach(deck, pin);
}

/* Before and after */

static void put_on(Deck *deck, int index, Body body, double reach_m, double side_m) {
    deck->bodies[index] = body;
    deck->side_m[index] = side_m;
    deck->end_m[index] = pit_m(&deck->lane->build);
    note_course(deck, index);
    note_reach(deck, index, reach_m);
}

/* The ball's side is the lane's edge; a pin flies over the gutter to the kickback. */
static void set_up(Deck *deck, Body ball, const Rack *rack) {
    const Build *build = &deck->lane->build;
    double edge_m = build->lane_width_m / 2;
    double kickback_m = edge_m + build->gutter_width_m - build->pin_radius_m;
    deck->present = rack->standing | bit(BALL);
    deck->moving = bit(BALL);
    deck->standing = rack->standing;
    put_on(deck, BALL, ball, build->ball_radius_m + build->pin_radius_m, edge_m);
    FOR_EACH(pin, rack->standing)
        put_on(deck, pin, (Body){.at = in_metres(rack->places[pin])}, 2 * build->pin_radius_m, kickback_m);
}

static Rack what_stands(Deck *deck, const Rack *before) {
    Rack after = {.standing = deck->standing};
    FOR_EACH(pin, after.standing) after.places[pin] = in_millimetres(deck->bodies[pin].at);
    FOR_EACH(pin, fell_the_unsteady(&deck->lane->build, before, &after)) {
        topple(deck, pin, nudge_of(before, &after, pin));
        note_turn(deck, pin);
    }
    return after;
}

Rack play_deck(const Lane *lane, Ball ball, const Rack *rack, Recording *recording) {
    Deck deck = {.lane = lane, .recording = recording, .time_s = ball.time_s, .ball_slip = ball.slip};
    set_up(&deck, ball.body, rack);
    show(&deck, END_OF_STEP, 0);
    for (int step = 0; step < MAX_STEPS && deck.moving && !is_decided(&deck); step++)
        take_step(&deck);
    FOR_EACH(index, deck.moving) note_turn(&deck, index);
    return what_stands(&deck, rack);
}
