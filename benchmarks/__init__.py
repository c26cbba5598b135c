"""The benchmarks. `bin/bench NAME` runs one of these modules, and the subpackages support them."""
