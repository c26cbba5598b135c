/* physics._core. It keeps no state, and simulates without the GIL. */
#include "answers.h"
#include "arguments.h"
#include "deck.h"

#include <stdint.h>
#include <string.h>

/* The one way from a run to a leave, recorded or not. */
static Rack finish(const Lane *lane, const Run *run, const Rack *rack, Recording *recording) {
    if (!run->in_gutter)
        return (keeps_wood(lane) ? play_with_wood : play_deck)(lane, run->ball, rack, recording);
    record_gutter(recording, &lane->build, run->ball.time_s, run->ball.body);
    return *rack;
}

static bool read_ball(PyObject *args, Lane *lane, Rack *rack, Delivery *delivery) {
    PyObject *lane_source, *pins, *row;
    return PyArg_ParseTuple(args, "OOO", &lane_source, &pins, &row) && read_lane(lane_source, lane) &&
           read_rack(pins, lane, rack) && read_delivery(row, delivery);
}

static PyObject *simulate(PyObject *Py_UNUSED(module), PyObject *args) {
    Lane lane;
    Rack rack;
    Delivery delivery;
    if (!read_ball(args, &lane, &rack, &delivery)) return NULL;

    Recording recording = {0};
    Trail trail = {0};
    PyThreadState *thread = PyEval_SaveThread();
    Run run = run_down(&lane, delivery, &trail, &recording);
    wear_along(&lane, &trail);
    Rack leave = finish(&lane, &run, &rack, &recording);
    PyEval_RestoreThread(thread);
    return Py_BuildValue("(NNNN)", rack_answer(&leave), wear_answer(&lane), recording_answer(&recording),
                         arrival_answer(&run));
}

static PyObject *watch(PyObject *Py_UNUSED(module), PyObject *args) {
    Lane lane;
    Rack rack;
    Delivery delivery;
    if (!read_ball(args, &lane, &rack, &delivery)) return NULL;
    PyObject *moments = PyList_New(0);
    Recording recording = {.watch = note_moment, .watcher = &moments};
    Run run = run_down(&lane, delivery, NULL, &recording);
    finish(&lane, &run, &rack, &recording);
    return moments;
}

static bool wear_by(Lane *lane, PyObject *row) {
    Delivery delivery;
    if (!read_delivery(row, &delivery)) return false;
    Trail trail = {0};
    run_down(lane, delivery, &trail, NULL);
    wear_along(lane, &trail);
    return true;
}

static PyObject *wear(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *lane_source, *rows;
    Lane lane;
    if (!PyArg_ParseTuple(args, "OO!", &lane_source, &PyTuple_Type, &rows) || !read_lane(lane_source, &lane))
        return NULL;
    for (Py_ssize_t index = 0; index < PyTuple_Size(rows); index++)
        if (!wear_by(&lane, PyTuple_GetItem(rows, index))) return NULL;
    return wear_answer(&lane);
}

/* With the run's leave or, given no rack, its arrival. */
static void answer_row(const Lane *lane, const Rack *rack, const Run *run, char *answers, Py_ssize_t row) {
    if (rack) {
        uint16_t standing = (uint16_t)finish(lane, run, rack, NULL).standing;
        memcpy(answers + row * sizeof standing, &standing, sizeof standing);
    } else {
        memcpy(answers + row * sizeof run->arrival, &run->arrival, sizeof run->arrival);
    }
}

/* Rows are copied before they are checked: a buffer may be unaligned, or changed by another thread. */
static bool answer_rows(const Lane *lane, const Rack *rack, const Batch *batch) {
    for (Py_ssize_t first = 0; first < batch->count; first += ABREAST) {
        int count = batch->count - first < ABREAST ? (int)(batch->count - first) : ABREAST;
        Delivery deliveries[ABREAST];
        const char *rows = batch->deliveries.buf;
        memcpy(deliveries, rows + first * sizeof(Delivery), count * sizeof(Delivery));
        for (int index = 0; index < count; index++)
            if (!is_bowlable(deliveries[index])) return false;
        Run runs[ABREAST];
        run_abreast(lane, deliveries, count, runs);
        for (int index = 0; index < count; index++)
            answer_row(lane, rack, &runs[index], batch->answers.buf, first + index);
    }
    return true;
}

static PyObject *answer_batch(const Lane *lane, const Rack *rack, Batch *batch) {
    PyThreadState *thread = PyEval_SaveThread();
    bool answered = answer_rows(lane, rack, batch);
    PyEval_RestoreThread(thread);
    close_batch(batch);
    return answered ? Py_NewRef(Py_None) : refuse_delivery();
}

static PyObject *fill_leaves(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *lane_source, *pins, *deliveries, *leaves;
    Lane lane;
    Rack rack;
    Batch batch;
    if (!PyArg_ParseTuple(args, "OOOO", &lane_source, &pins, &deliveries, &leaves) ||
        !read_lane(lane_source, &lane) || !read_rack(pins, &lane, &rack) ||
        !open_batch(deliveries, leaves, "H", sizeof(uint16_t), &batch))
        return NULL;
    return answer_batch(&lane, &rack, &batch);
}

static PyObject *fill_arrivals(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *lane_source, *deliveries, *arrivals;
    Lane lane;
    Batch batch;
    if (!PyArg_ParseTuple(args, "OOO", &lane_source, &deliveries, &arrivals) ||
        !read_lane(lane_source, &lane) ||
        !open_batch(deliveries, arrivals, "d", sizeof(Arrival), &batch))
        return NULL;
    return answer_batch(&lane, NULL, &batch);
}

static PyObject *check_rack(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *lane_source, *pins;
    Lane lane;
    Rack rack;
    if (!PyArg_ParseTuple(args, "OO", &lane_source, &pins) || !read_lane(lane_source, &lane) ||
        !read_rack(pins, &lane, &rack))
        return NULL;
    Py_RETURN_NONE;
}

static PyObject *pack_pins(PyObject *Py_UNUSED(module), PyObject *rows) {
    PinRow pins[PINS];
    Py_ssize_t count = read_pin_rows(rows, pins);
    return count < 0 ? NULL : PyBytes_FromStringAndSize((const char *)pins, count * sizeof *pins);
}

static PyMethodDef METHODS[] = {
    {"simulate", simulate, METH_VARARGS, "Bowl one ball: the pins left, wear, recording and arrival."},
    {"watch", watch, METH_VARARGS, "Bowl one ball: every body on the deck, at each contact and step."},
    {"wear", wear, METH_VARARGS, "How worn the lane is after each delivery in turn."},
    {"fill_leaves", fill_leaves, METH_VARARGS, "Write the pins that each delivery leaves, as bits."},
    {"fill_arrivals", fill_arrivals, METH_VARARGS, "Write each delivery's board, angle and speed."},
    {"check_rack", check_rack, METH_VARARGS, "Raise ValueError unless the pins can stand so."},
    {"pack_pins", pack_pins, METH_O, "Each row as six C ints, its length first, or ValueError."},
    {0},
};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "physics._core", .m_methods = METHODS};

PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&MODULE); }
