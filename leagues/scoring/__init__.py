"""League arithmetic, in integers and fractions. Pure Python."""

from leagues.scoring.rules import average, handicap

__all__ = ["average", "handicap"]
