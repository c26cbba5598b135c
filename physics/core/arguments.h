/* Python's objects, checked and copied into the core's. A reader that fails has set the exception. */
#pragma once

#include <Python.h>

#include "rack.h"
#include "run.h"

bool read_lane(PyObject *source, Lane *lane);

enum { PIN_FIELDS = 3, WOOD_FIELDS = 5 };

typedef struct {
    int count, fields[WOOD_FIELDS]; /* number, x and y; and for wood, dx and dy */
} PinRow;

/* From anywhere at all. Returns how many, or -1. */
Py_ssize_t read_pin_rows(PyObject *rows, PinRow pins[PINS]);
bool read_rack(PyObject *rows, const Lane *lane, Rack *rack);

/* Whether the core can follow it. Which deliveries are legal is for physics/delivery.py to say. */
bool is_bowlable(Delivery delivery);
PyObject *refuse_delivery(void);
bool read_delivery(PyObject *row, Delivery *delivery);

/* Deliveries in, and as many answers out. Release both buffers with close_batch. */
typedef struct {
    Py_buffer deliveries, answers;
    Py_ssize_t count;
} Batch;

bool open_batch(PyObject *deliveries, PyObject *answers, const char *format, size_t answer_size,
                Batch *batch);
void close_batch(Batch *batch);
