"""The parts of `bin/bench site`."""
