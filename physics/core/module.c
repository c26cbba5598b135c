/* physics._core. It keeps no state, and simulates without the GIL. */
#include "answers.h"
#include "arguments.h"
#include "deck.h"

#include <stdint.h>
#include <string.h>

/* The one way from a run to a leave, recorded or not. */
static Rack finish(const Lane *lane, const Run *run, const Rack *rack, Recording *recording) {
    if (!run->in_gutter) return play_deck(lane, run->ball, rack, recording);
    record_gutter(recording, &lane->build, run->ball.time_s, run->ball.body);
    return *rack;
}

static PyObject *simulate(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *lane_source, *pins, *row;
    Lane lane;
    Rack rack;
    Delivery delivery;
    if (!PyArg_ParseTuple(args, "OOO", &lane_source, &pins, &row) || !read_lane(lane_source, &lane) ||
        !read_rack(pins, &lane.build, &rack) || !read_delivery(row, &delivery))
        return NULL;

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

/* Answers each row with its leave or, given no rack, its arrival. Rows are copied before they are
   checked: a buffer may be unaligned, or changed meanwhile by another thread. */
static bool answer_rows(const Lane *lane, const Rack *rack, const Batch *batch) {
    for (Py_ssize_t row = 0; row < batch->count; row++) {
        Delivery delivery;
        memcpy(&delivery, (char *)batch->deliveries.buf + row * sizeof delivery, sizeof delivery);
        if (!is_bowlable(delivery)) return false;
        Run run = run_down(lane, delivery, NULL, NULL);
        if (rack) {
            uint16_t standing = (uint16_t)finish(lane, &run, rack, NULL).standing;
            memcpy((char *)batch->answers.buf + row * sizeof standing, &standing, sizeof standing);
        } else {
            memcpy((char *)batch->answers.buf + row * sizeof run.arrival, &run.arrival, sizeof run.arrival);
        }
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
        !read_lane(lane_source, &lane) || !read_rack(pins, &lane.build, &rack) ||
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
        !read_rack(pins, &lane.build, &rack))
        return NULL;
    Py_RETURN_NONE;
}

static PyMethodDef METHODS[] = {
    {"simulate", simulate, METH_VARARGS, "Bowl one ball: the pins left, wear, recording and arrival."},
    {"wear", wear, METH_VARARGS, "How worn the lane is after each delivery in turn."},
    {"fill_leaves", fill_leaves, METH_VARARGS, "Write the pins that each delivery leaves, as bits."},
    {"fill_arrivals", fill_arrivals, METH_VARARGS, "Write each delivery's board, angle and speed."},
    {"check_rack", check_rack, METH_VARARGS, "Raise ValueError unless the pins can stand so."},
    {0},
};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "physics._core", .m_methods = METHODS};

PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&MODULE); }
