"""The simulated traffic of `bin/bench site`."""
