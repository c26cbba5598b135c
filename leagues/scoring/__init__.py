"""League arithmetic, in integers and fractions. Pure Python."""
