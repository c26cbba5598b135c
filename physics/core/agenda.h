/* The contacts that a step still holds, so that the deck can jump from each to the next. */
#pragma once

#include "contact.h"
#include "recording.h"

#define STEP_S 0.05

enum { SIDE = -1, END = -2 };

typedef struct {
    double at_s;     /* into the step */
    int body, other; /* other may be SIDE or END */
} Contact;

/* The contacts still to come in this step, if nothing changes course: at most one for each pair. */
typedef struct {
    double now_s;
    int count;
    Contact contacts[BODIES * (BODIES + 3) / 2 + 1];
} Agenda;

static inline void expect(Agenda *agenda, double in_s, int body, int other) {
    double at_s = agenda->now_s + in_s;
    agenda->contacts[agenda->count] = (Contact){at_s, body, other};
    agenda->count += at_s <= STEP_S;
}

static inline unsigned bodies_in(Contact contact) {
    return bit(contact.body) | (contact.other < 0 ? 0 : bit(contact.other));
}

/* Takes the first contact off the agenda, and with it every other that its bodies were to have. */
static inline Contact take_soonest(Agenda *agenda) {
    int first = 0;
    double first_s = NEVER;
    for (int index = 0; index < agenda->count; index++) {
        first += (index - first) * (agenda->contacts[index].at_s < first_s);
        first_s = smaller(first_s, agenda->contacts[index].at_s);
    }
    Contact soonest = agenda->contacts[first];
    int kept = 0;
    for (int index = 0; index < agenda->count; index++) {
        agenda->contacts[kept] = agenda->contacts[index];
        kept += !(bodies_in(agenda->contacts[index]) & bodies_in(soonest));
    }
    agenda->count = kept;
    return soonest;
}
