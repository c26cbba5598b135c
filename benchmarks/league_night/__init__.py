"""The parts of `bin/bench league`."""
