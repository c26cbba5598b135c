"""Made-up data that the timed pages are filled with."""
