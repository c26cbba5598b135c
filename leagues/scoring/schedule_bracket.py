"""A knockout playoff. Seeds count from 1."""

from collections.abc import Iterable


def rounds_for(teams: int) -> int:
    return max(teams - 1, 0).bit_length()


def seed_teams(part_winners: Iterable[int], standings: Iterable[int], places: int) -> list[int]:
    """The parts' winners, then the best of the rest. A team that won two parts takes one place."""
    return list(dict.fromkeys([*part_winners, *standings]))[:places]


def bracket_order(rounds: int) -> list[int]:
    """Seeds from the top of the bracket down, such that the best two can meet only in the final."""
    order = [1]
    for _ in range(rounds):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def first_round(teams: int) -> list[tuple[int, int | None]]:
    """The top seeds have the byes."""
    order = bracket_order(rounds_for(teams))
    return [(high, low if low <= teams else None) for high, low in zip(order[::2], order[1::2], strict=True)]
