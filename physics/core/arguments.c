#include "arguments.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    const char *group, *name;
    size_t offset, size;
    double least, most;
} Setting;

#define SETTING(group, name, least, most) \
    {#group, #name, offsetof(Lane, group.name), sizeof((Lane *)0)->group.name, least, most}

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
    SETTING(build, pin_height_m, 0.21, 0.5),
    SETTING(build, pin_kg, 0.1, 20),
    SETTING(grip, forward_slip, 0, 1),
    SETTING(grip, full_hook_slip_m_s, 0, 10),
    SETTING(grip, oiled_friction, 0, 1),
    SETTING(grip, dry_friction, 0, 1),
    SETTING(grip, oil_ends_m, 0, 30),
    SETTING(grip, taper_m, 0.01, 30),
    SETTING(grip, tilt_m_s2, -1, 1),
    SETTING(oil, short_m, -30, 30),
    SETTING(wear, share, 0, 1),
    SETTING(wear, reach_boards, 0.5, BOARDS),
    SETTING(wear, friction, 0, 1),
    SETTING(wear, pull_m_s2, -1, 1),
    SETTING(pin_action, ball_restitution, 0, 1),
    SETTING(pin_action, pin_restitution, 0, 1),
    SETTING(pin_action, kickback_restitution, 0, 1),
    SETTING(pin_action, ball_friction, 0, 1),
    SETTING(pin_action, pin_friction, 0.01, 1),
    SETTING(pin_action, topple_m_s, 0.01, 10),
    SETTING(pin_action, fallen_reach_m, 0.04, 0.5),
    SETTING(pin_action, fall_begins_s, 0, 5),
    SETTING(pin_action, fall_takes_s, 0.01, 5),
    SETTING(pin_action, cushion_y_m, 10, 33),
    SETTING(pin_action, cushion_restitution, 0, 1),
    SETTING(pin_action, clears_pit_m_s, 0, 100),
    SETTING(pin_action, dead_wood_line_m, 0, 0.7),
    SETTING(pin_action, twist, 0, 1),
};

/* False for NaN. */
static bool within(double value, double least, double most) { return value >= least && value <= most; }

static bool read_number(PyObject *number, const Setting *setting, double *value) {
    *value = PyFloat_AsDouble(number);
    if (*value == -1 && PyErr_Occurred()) return false;
    if (within(*value, setting->least, setting->most)) return true;
    char bounds[64];
    PyOS_snprintf(bounds, sizeof bounds, "%g to %g", setting->least, setting->most);
    PyErr_Format(PyExc_ValueError, "A lane's %s must be from %s.", setting->name, bounds);
    return false;
}

static bool read_boards(PyObject *numbers, const Setting *setting, double *values) {
    if (!PyTuple_Check(numbers) || PyTuple_Size(numbers) != BOARDS) {
        PyErr_Format(PyExc_ValueError, "A lane's %s is a tuple with a number for each board.", setting->name);
        return false;
    }
    for (int board = 0; board < BOARDS; board++)
        if (!read_number(PyTuple_GetItem(numbers, board), setting, &values[board])) return false;
    return true;
}

static bool read_setting(PyObject *source, const Setting *setting, Lane *lane) {
    PyObject *group = PyObject_GetAttrString(source, setting->group);
    PyObject *value = group ? PyObject_GetAttrString(group, setting->name) : NULL;
    double *place = (double *)((char *)lane + setting->offset);
    bool read = value && (setting->size == sizeof(double) ? read_number : read_boards)(value, setting, place);
    Py_XDECREF(group);
    Py_XDECREF(value);
    return read;
}

static bool read_worn(PyObject *source, Lane *lane) {
    PyObject *worn = PyObject_GetAttrString(source, "worn");
    if (!worn) return false;
    bool fits = PyBytes_Check(worn) && PyBytes_Size(worn) == sizeof lane->worn;
    if (fits) memcpy(lane->worn, PyBytes_AsString(worn), sizeof lane->worn);
    else PyErr_SetString(PyExc_ValueError, "A lane's wear is two bytes for each foot of each board.");
    Py_DECREF(worn);
    return fits;
}

bool read_lane(PyObject *source, Lane *lane) {
    for (size_t index = 0; index < sizeof SETTINGS / sizeof *SETTINGS; index++)
        if (!read_setting(source, &SETTINGS[index], lane)) return false;
    if (!read_worn(source, lane)) return false;
    lane->is_even = is_even(lane);
    return true;
}

/* -1 for what is neither a list nor a tuple. */
static Py_ssize_t length_of(PyObject *items) {
    return PyList_Check(items) ? PyList_Size(items) : PyTuple_Check(items) ? PyTuple_Size(items) : -1;
}

static PyObject *item_of(PyObject *items, Py_ssize_t index) {
    return PyList_Check(items) ? PyList_GetItem(items, index) : PyTuple_GetItem(items, index);
}

static bool read_pin_row(PyObject *row, PinRow *pin) {
    if (length_of(row) != PIN_FIELDS && length_of(row) != WOOD_FIELDS) return false;
    *pin = (PinRow){.count = (int)length_of(row)};
    for (int field = 0; field < pin->count; field++) {
        PyObject *number = item_of(row, field);
        if (!PyLong_CheckExact(number)) return false;
        int overflow;
        long value = PyLong_AsLongAndOverflow(number, &overflow);
        if (overflow || value < INT_MIN || value > INT_MAX) return false;
        pin->fields[field] = (int)value;
    }
    return true;
}

static Py_ssize_t refuse_rows(const char *rule) {
    PyErr_SetString(PyExc_ValueError, rule);
    return -1;
}

Py_ssize_t read_pin_rows(PyObject *rows, PinRow pins[PINS]) {
    Py_ssize_t count = length_of(rows);
    if (count < 0 || count > PINS) return refuse_rows("A rack is a list of at most ten pins.");
    for (Py_ssize_t index = 0; index < count; index++)
        if (!read_pin_row(item_of(rows, index), &pins[index]))
            return refuse_rows("A pin is its number and its x and y on the deck, in whole millimetres.");
    return count;
}

static bool refuse_pin(int number, const char *fault) {
    PyErr_Format(PyExc_ValueError, "Pin %d %s.", number, fault);
    return false;
}

static bool set_pin(const PinRow *row, const Lane *lane, Rack *rack) {
    int number = row->fields[0];
    if (number < 1 || number > PINS) return refuse_pin(number, "is not one of the ten");
    int pin = number - 1;
    if ((rack->standing | rack->wood) & bit(pin)) return refuse_pin(number, "is in the rack twice");
    bool is_wood = row->count == WOOD_FIELDS;
    *(is_wood ? &rack->wood : &rack->standing) |= bit(pin);
    rack->places[pin] = (Place){row->fields[1], row->fields[2]};
    rack->axes[pin] = (Direction){row->fields[3], row->fields[4]};
    const char *fault = is_wood ? lying_fault(lane, rack, pin) : footing_fault(&lane->build, rack, pin);
    return fault ? refuse_pin(number, fault) : true;
}

/* The standing pins are set first, so that the wood is checked against them all. */
bool read_rack(PyObject *rows, const Lane *lane, Rack *rack) {
    PinRow pins[PINS];
    Py_ssize_t count = read_pin_rows(rows, pins);
    *rack = (Rack){0};
    for (Py_ssize_t index = 0; index < count; index++)
        if (pins[index].count == PIN_FIELDS && !set_pin(&pins[index], lane, rack)) return false;
    for (Py_ssize_t index = 0; index < count; index++)
        if (pins[index].count == WOOD_FIELDS && !set_pin(&pins[index], lane, rack)) return false;
    return count >= 0;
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

bool read_delivery(PyObject *row, Delivery *delivery) {
    if (!PyArg_Parse(row, "(dddd)", &delivery->stance_board, &delivery->target_board, &delivery->speed_m_s,
                     &delivery->hook_percent))
        return false;
    return is_bowlable(*delivery) || refuse_delivery();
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
