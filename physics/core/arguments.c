#include "arguments.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    const char *group, *name;
    size_t offset;
    double least, most;
} Setting;

#define SETTING(group, name, least, most) {#group, #name, offsetof(Lane, group.name), least, most}

/* Within these bounds the ball always moves up the lane, and every time and place fits an int. */
static const Setting SETTINGS[] = {
    SETTING(build, lane_width_m, 0.5, 2),
    SETTING(build, gutter_width_m, 0.1, 0.5),
    SETTING(build, stance_y_m, -10, -1),
    SETTING(build, arrows_y_m, 1, 10),
    SETTING(build, head_pin_y_m, 10, 30),
    SETTING(build, pit_y_m, 10, 32),
    SETTING(build, ball_radius_m, 0.02, 0.2),
    SETTING(build, ball_kg, 0.1, 20),
    SETTING(build, pin_radius_m, 0.02, 0.1),
    SETTING(build, pin_kg, 0.1, 20),
    SETTING(grip, forward_slip, 0, 1),
    SETTING(grip, full_hook_slip_m_s, 0, 10),
    SETTING(grip, oiled_friction, 0, 1),
    SETTING(grip, dry_friction, 0, 1),
    SETTING(grip, oil_ends_m, 0, 30),
    SETTING(grip, dry_begins_m, 0, 30),
    SETTING(pin_action, ball_restitution, 0, 1),
    SETTING(pin_action, pin_restitution, 0, 1),
    SETTING(pin_action, kickback_restitution, 0, 1),
    SETTING(pin_action, ball_friction, 0, 1),
    SETTING(pin_action, pin_friction, 0.01, 1),
    SETTING(pin_action, topple_m_s, 0.01, 10),
    SETTING(pin_action, fallen_reach_m, 0.04, 0.5),
    SETTING(pin_action, fall_begins_s, 0, 5),
    SETTING(pin_action, fall_takes_s, 0.01, 5),
};

_Static_assert(sizeof SETTINGS / sizeof *SETTINGS == sizeof(Lane) / sizeof(double), "a setting is not read");

/* False for NaN. */
static bool within(double value, double least, double most) { return value >= least && value <= most; }

static bool read_setting(PyObject *source, const Setting *setting, Lane *lane) {
    PyObject *group = PyObject_GetAttrString(source, setting->group);
    PyObject *number = group ? PyObject_GetAttrString(group, setting->name) : NULL;
    double value = number ? PyFloat_AsDouble(number) : NAN;
    Py_XDECREF(group);
    Py_XDECREF(number);
    if (PyErr_Occurred()) return false;
    if (!within(value, setting->least, setting->most)) {
        char bounds[64];
        PyOS_snprintf(bounds, sizeof bounds, "%g to %g", setting->least, setting->most);
        PyErr_Format(PyExc_ValueError, "A lane's %s must be from %s.", setting->name, bounds);
        return false;
    }
    memcpy((char *)lane + setting->offset, &value, sizeof value);
    return true;
}

bool read_lane(PyObject *source, Lane *lane) {
    for (size_t index = 0; index < sizeof SETTINGS / sizeof *SETTINGS; index++)
        if (!read_setting(source, &SETTINGS[index], lane)) return false;
    return true;
}

static bool refuse_pin(int number, const char *fault) {
    PyErr_Format(PyExc_ValueError, "Pin %d %s.", number, fault);
    return false;
}

static bool read_pin(PyObject *row, const Build *build, Rack *rack) {
    int number;
    Place place;
    if (!PyArg_Parse(row, "(iii)", &number, &place.x_mm, &place.y_mm)) return false;
    if (number < 1 || number > PINS) return refuse_pin(number, "is not one of the ten");
    if (rack->standing & bit(number - 1)) return refuse_pin(number, "is in the rack twice");
    rack->standing |= bit(number - 1);
    rack->places[number - 1] = place;
    const char *fault = footing_fault(build, rack, number - 1);
    return fault ? refuse_pin(number, fault) : true;
}

bool read_rack(PyObject *pins, const Build *build, Rack *rack) {
    if (!PyTuple_Check(pins)) {
        PyErr_SetString(PyExc_TypeError, "A rack's pins are a tuple.");
        return false;
    }
    *rack = (Rack){0};
    for (Py_ssize_t index = 0; index < PyTuple_Size(pins); index++)
        if (!read_pin(PyTuple_GetItem(pins, index), build, rack)) return false;
    return true;
}

bool is_bowlable(Delivery delivery) {
    return within(delivery.stance_board, 0.5, BOARDS + 0.5) &&
           within(delivery.target_board, 0.5, BOARDS + 0.5) &&
           within(delivery.speed_m_s, 1, 20) && within(delivery.hook_percent, -100, 100);
}

PyObject *refuse_delivery(void) {
    PyErr_SetString(PyExc_ValueError, "No ball can be bowled like that.");
    return NULL;
}

static bool holds(const Py_buffer *buffer, const char *format, Py_ssize_t count, size_t size) {
    return buffer->format && strcmp(buffer->format, format) == 0 &&
           (size_t)buffer->len == (size_t)count * size;
}

bool open_batch(PyObject *deliveries, PyObject *answers, const char *format, size_t answer_size,
                Batch *batch) {
    const int flags = PyBUF_C_CONTIGUOUS | PyBUF_FORMAT;
    if (PyObject_GetBuffer(deliveries, &batch->deliveries, flags) < 0) return false;
    if (PyObject_GetBuffer(answers, &batch->answers, flags | PyBUF_WRITABLE) < 0) {
        PyBuffer_Release(&batch->deliveries);
        return false;
    }
    batch->count = batch->deliveries.len / (Py_ssize_t)sizeof(Delivery);
    if (holds(&batch->deliveries, "d", batch->count, sizeof(Delivery)) &&
        holds(&batch->answers, format, batch->count, answer_size))
        return true;
    close_batch(batch);
    PyErr_Format(PyExc_ValueError, "A batch is rows of four doubles, and an answer ('%s') each.", format);
    return false;
}

void close_batch(Batch *batch) {
    PyBuffer_Release(&batch->deliveries);
    PyBuffer_Release(&batch->answers);
}
