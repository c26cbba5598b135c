"""The arithmetic of a schedule: its weeks, who meets whom, and the playoff. It needs no Django."""
