/* The deck where fallen pins stay in play. It keeps time as deck.c does, but its bodies also turn. */
#include "agenda.h"
#include "deck.h"

/* They only make sure that every simulation ends. */
enum { MAX_STEPS = 80, MAX_CONTACTS_A_STEP = 200 };

#define SLOWEST_LIVE_BALL_M_S 0.3
#define MAX_TURN_A_KEYFRAME_RAD 0.5
enum { MAX_KEYFRAMES_A_TURN = 8 };

typedef struct {
    const Lane *lane;
    Recording *recording;
    double began_s, now_s;                       /* when the step began, and how far into it the deck is */
    unsigned present, moving, standing, stirred; /* sets of bodies */
    unsigned wood;                               /* those that lay there before this ball */
    Capsule capsules[BODIES];
    double as_of_s[BODIES]; /* into the step */
    Vector ball_slip;
} Deck;

static double time_s(const Deck *deck) { return deck->began_s + deck->now_s; }

static Capsule as_it_is(const Deck *deck, int index) {
    return capsule_after(&deck->capsules[index], deck->now_s - deck->as_of_s[index]);
}

static void note_turn(Deck *deck, int index) {
    const Capsule *capsule = &deck->capsules[index];
    record_pose(deck->recording, index, time_s(deck), &capsule->body, capsule->spine.axis);
}

/* Keyframes close enough that a player can draw straight from one axis to the next. */
static void note_spin(Deck *deck, int index) {
    const Capsule *capsule = &deck->capsules[index];
    double span_s = deck->now_s - deck->as_of_s[index], turn_rad = fabs(capsule->spine.spin_rad_s) * span_s;
    if (turn_rad == 0) return;
    int count = (int)smaller(1 + turn_rad / MAX_TURN_A_KEYFRAME_RAD, MAX_KEYFRAMES_A_TURN);
    for (int keyframe = 1; keyframe <= count; keyframe++) {
        double after_s = span_s * keyframe / count;
        Capsule then = capsule_after(capsule, after_s);
        record_pose(deck->recording, index, time_s(deck) - span_s + after_s, &then.body, then.spine.axis);
    }
}

static Capsule *catch_up(Deck *deck, int index) {
    if (deck->recording) note_spin(deck, index);
    deck->capsules[index] = as_it_is(deck, index);
    deck->as_of_s[index] = deck->now_s;
    return &deck->capsules[index];
}

static void take_off(Deck *deck, int index) {
    deck->present &= ~bit(index);
    deck->moving &= ~bit(index);
}

static void show(const Deck *deck, Moment moment) {
    const Recording *recording = deck->recording;
    if (!recording || !recording->watch) return;
    Body bodies[BODIES];
    Spine spines[BODIES];
    for (int index = 0; index < BODIES; index++) {
        Capsule capsule = as_it_is(deck, index);
        bodies[index] = capsule.body;
        spines[index] = capsule.spine;
    }
    recording->watch(recording->watcher, moment, time_s(deck), deck->present, bodies, spines);
}

/* Finding the next contact */

static double time_to_kickback(const Build *build, const Capsule *pin, double left_s) {
    double ahead_m = pin->body.at.x + pin->body.velocity.x * left_s;
    Capsule left = kickback(build, -1), right = kickback(build, 1);
    double clear_m = right.body.at.x - right.radius_m - extent_m(pin);
    if (larger(fabs(pin->body.at.x), fabs(ahead_m)) < clear_m) return NEVER;
    return smaller(time_to_touch(pin, &left, left_s), time_to_touch(pin, &right, left_s));
}

static void look_ahead(const Deck *deck, unsigned turned, Agenda *agenda) {
    const Build *build = &deck->lane->build;
    double left_s = STEP_S - deck->now_s;
    Capsule capsules[BODIES];
    FOR_EACH(index, deck->present) capsules[index] = as_it_is(deck, index);
    unsigned unpaired = deck->present;
    FOR_EACH(index, turned) {
        const Capsule *own = &capsules[index];
        double side_s = index == BALL ? time_to_side(&own->body, build->lane_width_m / 2)
                                      : time_to_kickback(build, own, left_s);
        expect(agenda, side_s, index, SIDE);
        expect(agenda, time_to_end(&own->body, pit_m(build)), index, END);
        unpaired &= ~bit(index);
        FOR_EACH(other, unpaired) {
            int last = index > other ? index : other;
            expect(agenda, time_to_touch(own, &capsules[other], left_s), last, index + other - last);
        }
    }
}

/* Taking a contact */

/* It falls along the push, and a glancing blow spins it with some of the energy that the blow lost. */
static void topple(Deck *deck, int pin, Vector push, Blow blow) {
    const PinAction *action = &deck->lane->pin_action;
    Capsule *capsule = &deck->capsules[pin];
    lay_down(capsule, &deck->lane->build, push);
    capsule->spine.half_m = 0;
    capsule->spine.growth_m_s = capsule->spine.full_half_m / action->fall_takes_s;
    capsule->spine.spin_rad_s = action->twist * blow.cut * sqrt(blow.lost_j * capsule->per_kg_m2);
    deck->standing &= ~bit(pin);
    record_fall(deck->recording, pin, time_s(deck), push);
}

static void jolt(Deck *deck, int index, Blow blow) {
    Vector velocity = deck->capsules[index].body.velocity;
    if ((deck->standing & bit(index)) && length(velocity) > deck->lane->pin_action.topple_m_s)
        topple(deck, index, velocity, blow);
    if (deck->wood & ~deck->stirred & bit(index))
        record_wood(deck->recording, index, deck->capsules[index].spine.axis);
    deck->moving |= bit(index);
    deck->stirred |= bit(index);
    note_turn(deck, index);
}

static KnockKind kind_of(const Deck *deck, Contact contact) {
    if (contact.body == BALL) return BALL_ON_PIN;
    unsigned pair = bodies_in(contact);
    return (pair & deck->wood) && (pair & deck->standing) ? WOOD_ON_PIN : PIN_ON_PIN;
}

static void collide(Deck *deck, Contact contact) {
    const PinAction *action = &deck->lane->pin_action;
    bool by_ball = contact.body == BALL;
    Capsule *one = catch_up(deck, contact.body), *other = catch_up(deck, contact.other);
    Vector before = one->body.velocity;
    Blow blow = part(one, other, by_ball ? action->ball_restitution : action->pin_restitution);
    if (by_ball) deck->ball_slip = plus(deck->ball_slip, minus(one->body.velocity, before));
    record_knock(deck->recording, kind_of(deck, contact), time_s(deck), blow.speed_m_s);
    jolt(deck, contact.body, blow);
    jolt(deck, contact.other, blow);
}

static void reach_side(Deck *deck, int index) {
    const Lane *lane = deck->lane;
    Capsule *capsule = catch_up(deck, index);
    if (index == BALL) {
        record_gutter(deck->recording, &lane->build, time_s(deck), capsule->body);
        take_off(deck, BALL);
        return;
    }
    Capsule wall = kickback(&lane->build, copysign(1, capsule->body.at.x));
    Blow blow = part(capsule, &wall, lane->pin_action.kickback_restitution);
    record_knock(deck->recording, PIN_ON_WALL, time_s(deck), blow.speed_m_s);
    jolt(deck, index, blow);
}

static void drop_into_pit(Deck *deck, int index) {
    catch_up(deck, index);
    if (deck->standing & bit(index)) topple(deck, index, (Vector){0, 1}, (Blow){0});
    note_turn(deck, index);
    take_off(deck, index);
}

/* A step */

static bool is_decided(const Deck *deck) { return !deck->standing && !deck->recording; }

static void take_contacts(Deck *deck) {
    Agenda agenda;
    agenda.now_s = agenda.count = 0;
    unsigned turned = deck->moving;
    for (int taken = 0; taken < MAX_CONTACTS_A_STEP && !is_decided(deck); taken++) {
        if (turned) look_ahead(deck, turned, &agenda);
        if (!agenda.count) break;
        Contact contact = take_soonest(&agenda);
        deck->now_s = agenda.now_s = contact.at_s;
        show(deck, BEFORE_CONTACT);
        if (contact.other == END) drop_into_pit(deck, contact.body);
        else if (contact.other == SIDE) reach_side(deck, contact.body);
        else collide(deck, contact);
        show(deck, AFTER_CONTACT);
        turned = bodies_in(contact) & deck->present;
    }
    deck->now_s = STEP_S;
    show(deck, END_OF_STEP);
}

/* A ball as light as the pins can spend itself among them, and is then out of play. */
static void drive_ball(Deck *deck) {
    Vector *velocity = &deck->capsules[BALL].body.velocity;
    *velocity = plus(*velocity, spend_slip(&deck->ball_slip, deck->lane->pin_action.ball_friction, STEP_S));
    if (length(*velocity) + length(deck->ball_slip) < SLOWEST_LIVE_BALL_M_S) take_off(deck, BALL);
}

/* Sliding and turning share one friction, and so they end together. */
static void slow_pin(Deck *deck, int pin) {
    Capsule *capsule = &deck->capsules[pin];
    Spine *spine = &capsule->spine;
    double turning_m_s = spine->spin_rad_s * spine->full_half_m / 2;
    double speed_m_s = sqrt(dot(capsule->body.velocity, capsule->body.velocity) + squared(turning_m_s));
    double lost_m_s = deck->lane->pin_action.pin_friction * GRAVITY_M_S2 * STEP_S;
    double kept = speed_m_s > lost_m_s ? 1 - lost_m_s / speed_m_s : 0;
    capsule->body.velocity = times(capsule->body.velocity, kept);
    spine->spin_rad_s *= kept;
    if (kept == 0 && spine->growth_m_s == 0) deck->moving &= ~bit(pin);
}

static void take_step(Deck *deck) {
    take_contacts(deck);
    FOR_EACH(index, deck->moving) {
        const Capsule *capsule = catch_up(deck, index);
        if (index == BALL) drive_ball(deck);
        else slow_pin(deck, index);
        if (deck->moving & bit(index)) record_glide(deck->recording, index, time_s(deck), &capsule->body);
        else note_turn(deck, index);
    }
    for (int index = 0; index < BODIES; index++) deck->as_of_s[index] = 0;
    deck->began_s += STEP_S;
    deck->now_s = 0;
}

/* Before and after */

static void set_up(Deck *deck, Body ball, const Rack *rack) {
    const Build *build = &deck->lane->build;
    deck->present = rack->standing | rack->wood | bit(BALL);
    deck->moving = bit(BALL);
    deck->standing = rack->standing;
    deck->wood = rack->wood;
    deck->capsules[BALL] = disc(ball, build->ball_radius_m, build->ball_kg);
    FOR_EACH(pin, rack->standing | rack->wood) deck->capsules[pin] = shape_of(build, rack, pin);
}

/* Wood that has come to lie where no rack may have it is removed, so the next ball accepts what is left. */
static Rack what_is_left(Deck *deck, const Rack *before) {
    Rack after = *before;
    after.standing = deck->standing;
    after.wood &= ~deck->stirred;
    unsigned stirred = deck->stirred & deck->present & ~bit(BALL);
    FOR_EACH(pin, stirred) {
        after.places[pin] = in_millimetres(deck->capsules[pin].body.at);
        after.axes[pin] = in_thousandths(deck->capsules[pin].spine.axis);
    }
    FOR_EACH(pin, fell_the_unsteady(&deck->lane->build, before, &after)) {
        topple(deck, pin, nudge_of(before, &after, pin), (Blow){0});
        note_turn(deck, pin);
        stirred &= ~bit(pin);
    }
    unsigned fallen = after.wood | (stirred & ~after.standing);
    after.wood = 0;
    FOR_EACH(pin, fallen) {
        after.wood |= bit(pin);
        if (lying_fault(deck->lane, &after, pin)) after.wood &= ~bit(pin);
    }
    return after;
}

Rack play_with_wood(const Lane *lane, Ball ball, const Rack *rack, Recording *recording) {
    Deck deck = {.lane = lane, .recording = recording, .began_s = ball.time_s, .ball_slip = ball.slip};
    set_up(&deck, ball.body, rack);
    show(&deck, END_OF_STEP);
    for (int step = 0; step < MAX_STEPS && deck.moving && !is_decided(&deck); step++) take_step(&deck);
    FOR_EACH(index, deck.moving) note_turn(&deck, index);
    return what_is_left(&deck, rack);
}
