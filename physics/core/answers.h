/* The core's results as Python's objects. Each returns a new reference, or NULL with the exception set. */
#pragma once

#include <Python.h>

#include "rack.h"
#include "run.h"

PyObject *rack_answer(const Rack *rack);
PyObject *wear_answer(const Lane *lane);
PyObject *arrival_answer(const Run *run);
/* A Watch that adds to the list whose address is `moments`, and leaves NULL there if it fails. */
Watch note_moment;
/* In the shape of physics.Recording. */
PyObject *recording_answer(const Recording *recording);
