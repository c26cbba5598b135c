"""The targets of `bin/bench fuzz`, and how their input is damaged."""
