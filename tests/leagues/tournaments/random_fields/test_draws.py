"""Every field of 2 to 64 goes through seeded random results, withdrawals and voids, on the pure draws."""

from collections import Counter, defaultdict
from random import Random

import pytest

from leagues.tournaments.draws.finals import Format, MatchState, make_draw
from leagues.tournaments.draws.finishes import finishing_places
from leagues.tournaments.draws.matches import Pinfall, ScoreState, Side, decide
from leagues.tournaments.draws.qualifying import Block, rank

pytestmark = pytest.mark.slow

MAX_VOIDS = 4
STATES = [ScoreState.BOWLED] * 6 + [*ScoreState]


class Field:
    """Entry 1 bowls and stays, so there is always somebody who can win."""

    def __init__(self, size, finals, luck):
        self.finals, self.luck, self.withdrawn = finals, luck, []
        self.games = {entry: luck.choice([None, *range(100, 120)]) for entry in range(2, size + 1)} | {1: 110}
        self.cut = luck.choice([size, luck.randint(2, size)])
        self.scores = defaultdict(dict)

    def judge(self, slot, higher, lower):
        pair = frozenset((higher, lower))
        return decide(*(Side(entry, entry % 2, self.scores[slot, pair, entry]) for entry in (higher, lower)))

    def draw(self):
        self.ranked = [block.entry for block in rank(Block(n, (pins,)) for n, pins in self.games.items())]
        return make_draw(self.finals, self.ranked[: self.cut], self.judge, self.withdrawn)

    def bowl(self, match):
        for entry in match.entries:
            pinfall = Pinfall(self.luck.randint(8, 10), self.luck.choice(STATES))
            self.scores[match.slot, frozenset(match.entries), entry][match.verdict.number] = pinfall

    def withdraw(self):
        if staying := [entry for entry in self.games if entry not in (1, *self.withdrawn)]:
            self.withdrawn.append(self.luck.choice(staying))

    def void(self, draw):
        if draw.matches and self.luck.random() < 0.7:
            match = self.luck.choice(draw.matches)
            for entry in match.entries:
                self.scores[match.slot, frozenset(match.entries), entry].clear()
        else:
            self.games[self.luck.randint(2, len(self.games))] = None


def settled(draw):
    return {(match.slot, match.entries, match.winner) for match in draw.matches if match.is_over}


@pytest.mark.parametrize("finals", [Format.STEPLADDER, Format.BRACKET])
@pytest.mark.parametrize("size", range(2, 65))
def test_every_field_ends_with_one_winner_who_bowled(size, finals):
    luck = Random(f"{size}/{finals}")
    field, voids = Field(size, finals, luck), 0
    for _step in range(50 * size):
        draw = field.draw()
        ahead = Counter(entry for match in draw.matches if not match.is_over for entry in match.entries)
        assert set(ahead.values()) <= {1}, "Somebody is in two matches at once."
        if voids < MAX_VOIDS and luck.random() < (0.3 if draw.is_over else 0.02):
            field.void(draw)
            voids += 1
        elif draw.is_over:
            break
        elif luck.random() < 0.25:
            field.withdraw()
            assert settled(draw) <= settled(field.draw()), "A withdrawal changed a match that was over."
        else:
            playable = [each for each in draw.matches if each.state in (MatchState.READY, MatchState.IN_PLAY)]
            for match in luck.sample(playable, luck.randint(1, len(playable))):
                field.bowl(match)
    assert draw.is_over
    places = finishing_places(field.ranked, draw, field.withdrawn)
    assert places.keys() == {entry for entry, pins in field.games.items() if pins is not None}
    (winner,) = (entry for entry, place in places.items() if place == 1)
    assert winner not in field.withdrawn
    losers = {entry for match in draw.matches for entry in match.entries if entry != match.winner}
    assert winner not in losers or draw.matches[-1].winner in field.withdrawn
