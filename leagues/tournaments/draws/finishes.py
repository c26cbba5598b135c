"""Where everybody finished, once the finals are over."""

from collections.abc import Collection, Sequence

from leagues.tournaments.draws.finals import Draw


def finishing_places(ranked: Sequence[int], draw: Draw, withdrawn: Collection[int] = ()) -> dict[int, int]:
    """Give each ranked entry's place, best first. Those who went out in the same round share one.

    Somebody who has withdrawn cannot win. If the draw leaves nobody else, first place goes to whoever
    went furthest of those who stayed. If nobody stayed, there are no places.
    """
    # Those who missed the cut get less than any finalist, and no two the same.
    reached = {entry: -position for position, entry in enumerate(ranked)}
    reached |= {entry: match.slot.round for match in draw.matches for entry in match.entries}
    if draw.matches and (champion := draw.matches[-1].winner) is not None:
        reached[champion] += 1
    staying = [entry for entry in ranked if entry not in withdrawn]
    if not staying:
        return {}
    reached[max(staying, key=reached.__getitem__)] = draw.rounds + 2
    order = sorted(ranked, key=reached.__getitem__, reverse=True)
    places: dict[int, int] = {}
    return {entry: places.setdefault(reached[entry], place) for place, entry in enumerate(order, start=1)}
