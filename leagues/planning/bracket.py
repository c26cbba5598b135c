"""The bracket of a knockout playoff. Seeds count from 1."""

from collections.abc import Collection, Iterable


def rounds_for(teams: int) -> int:
    return max(teams - 1, 0).bit_length()


def seed_teams(part_winners: Iterable[int], standings: Iterable[int], places: int) -> list[int]:
    """Return the playoff's teams, best seed first: each part's winner once, then the best of the rest."""
    return list(dict.fromkeys([*part_winners, *standings]))[:places]


def bracket_order(rounds: int) -> list[int]:
    """Return the seeds from the top of the bracket down, so that the best two meet only in the final."""
    order = [1]
    for _ in range(rounds):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def matches_in_round(seeds: Collection[int], number: int, rounds: int) -> list[list[int]]:
    """Return which of the remaining seeds meet in round `number`. A seed that is alone has a bye."""
    order, size = bracket_order(rounds), 2**number
    branches = (order[top : top + size] for top in range(0, len(order), size))
    return [match for branch in branches if (match := sorted(seed for seed in branch if seed in seeds))]
