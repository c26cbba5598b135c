def average(pins: int, games: int) -> int:
    """Pins over games, the fraction dropped."""
    if games < 1:
        raise ValueError("An average needs at least one game.")
    return pins // games


def handicap(average: int, basis: int = 220, percent: int = 90, cap: int | None = None) -> int:
    """A share of what the average falls short of the basis, the fraction dropped."""
    pins = max(0, basis - average) * percent // 100
    return pins if cap is None else min(pins, cap)
