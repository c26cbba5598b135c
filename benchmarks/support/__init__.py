"""What several benchmarks share: the command line, and the timing of pages."""
