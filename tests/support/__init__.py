"""What the tests and the benchmarks run a real site with."""
