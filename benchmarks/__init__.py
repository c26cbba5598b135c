"""Measurements beside their targets. `bin/bench NAME` runs one."""
