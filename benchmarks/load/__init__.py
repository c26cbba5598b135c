"""The simulated traffic of `bin/bench site`, `ball`, `league` and `tournament`."""
