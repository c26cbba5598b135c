#include "answers.h"

/* Takes over `item`. If either is NULL or the append fails, it drops the list and leaves NULL there. */
static void push(PyObject **list, PyObject *item) {
    if (*list && (!item || PyList_Append(*list, item) < 0)) Py_CLEAR(*list);
    Py_XDECREF(item);
}

static PyObject *triple(int first, int second, int third) {
    return Py_BuildValue("[iii]", first, second, third);
}

static PyObject *moment(int ms) { return ms ? PyLong_FromLong(ms) : Py_NewRef(Py_None); }

PyObject *rack_answer(const Rack *rack) {
    PyObject *rows = PyList_New(0);
    for (int pin = 0; rows && pin < PINS; pin++)
        if (rack->standing & bit(pin))
            push(&rows, triple(pin + 1, rack->places[pin].x_mm, rack->places[pin].y_mm));
    FOR_EACH(pin, rack->wood)
        push(&rows, Py_BuildValue("[iiiii]", pin + 1, rack->places[pin].x_mm, rack->places[pin].y_mm,
                                  rack->axes[pin].dx, rack->axes[pin].dy));
    return rows;
}

PyObject *wear_answer(const Lane *lane) {
    return PyBytes_FromStringAndSize((const char *)lane->worn, sizeof lane->worn);
}

PyObject *arrival_answer(const Run *run) {
    if (run->in_gutter) Py_RETURN_NONE;
    return Py_BuildValue("(ddd)", run->arrival.board, run->arrival.angle_deg, run->arrival.speed_m_s);
}

static PyObject *path(const Track *track) {
    PyObject *rows = PyList_New(0);
    for (const Keyframe *key = track->keyframes; rows && key < track->keyframes + track->count; key++)
        push(&rows, triple(key->ms, key->x_mm, key->y_mm));
    return rows;
}

static bool has_length(Direction axis) { return axis.dx || axis.dy; }

static PyObject *axes(const Track *track) {
    PyObject *rows = PyList_New(0);
    for (const Keyframe *key = track->keyframes; rows && key < track->keyframes + track->count; key++)
        if (has_length(key->axis)) push(&rows, triple(key->ms, key->axis.dx, key->axis.dy));
    return rows;
}

static PyObject *toward(const Track *track) {
    if (!track->fell_ms && !track->was_wood) Py_RETURN_NONE;
    Direction way = in_thousandths(track->toward);
    return Py_BuildValue("[ii]", way.dx, way.dy);
}

static PyObject *motion(int pin, const Track *track) {
    PyObject *fell_ms = track->was_wood ? PyLong_FromLong(0) : moment(track->fell_ms);
    if (!has_length(track->axis))
        return Py_BuildValue("{si sN sN sN}", "pin", pin + 1, "path", path(track), "fell_ms", fell_ms,
                             "toward", toward(track));
    return Py_BuildValue("{si sN sN sN sN}", "pin", pin + 1, "path", path(track), "fell_ms", fell_ms,
                         "toward", toward(track), "axis", axes(track));
}

static PyObject *moved_pins(const Recording *recording) {
    PyObject *pins = PyList_New(0);
    for (int pin = 0; pins && pin < PINS; pin++)
        if (recording->tracks[pin].count) push(&pins, motion(pin, &recording->tracks[pin]));
    return pins;
}

static PyObject *knocks(const Recording *recording) {
    PyObject *rows = PyList_New(0);
    const Knock *end = recording->knocks + recording->knock_count;
    for (const Knock *knock = recording->knocks; rows && knock < end; knock++)
        push(&rows, triple(knock->ms, knock->kind, knock->speed_mm_s));
    return rows;
}

void note_moment(void *moments, Moment moment, double time_s, unsigned present, const Body *bodies,
                 const Spine *spines) {
    static const char *const NAMES[] = {"before contact", "after contact", "end of step"};
    if (!*(PyObject **)moments) return;
    PyObject *rows = PyList_New(0);
    for (int index = 0; rows && index < BODIES; index++) {
        Vector at = bodies[index].at, velocity = bodies[index].velocity;
        int number = index == BALL ? 0 : index + 1;
        Spine spine = spines ? spines[index] : (Spine){0};
        Vector end = times(spine.axis, spine.half_m);
        if (present & bit(index))
            push(&rows, Py_BuildValue("(idddddddd)", number, at.x, at.y, velocity.x, velocity.y, end.x, end.y,
                                      spine.spin_rad_s, spine.growth_m_s));
    }
    push(moments, Py_BuildValue("(sdN)", NAMES[moment], time_s, rows));
}

PyObject *recording_answer(const Recording *recording) {
    return Py_BuildValue("{si sN sN sN sN sN}",
                         "duration_ms", recording->duration_ms,
                         "hit_ms", moment(recording->hit_ms),
                         "gutter_ms", moment(recording->gutter_ms),
                         "ball", path(&recording->tracks[BALL]),
                         "pins", moved_pins(recording),
                         "knocks", knocks(recording));
}
