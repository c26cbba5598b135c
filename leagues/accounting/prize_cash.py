"""How much cash each winner is handed, once arrears have been kept back from their prizes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from leagues.accounting.envelopes import still_owed


class Holding(NamedTuple):
    """One account, after its prizes have been credited to it. `owed` is negative if it is in credit."""

    account: int
    owed: int
    # Its prizes, less the cash that it has been handed already.
    uncollected: int = 0
    # For a bowler, the account of their team.
    team_account: int | None = None
    # What later seasons have added to its debt. They may have settled its arrears, or paid it its prizes.
    added_later: int = 0


class PrizeEnvelope(NamedTuple):
    """What one winner is handed."""

    account: int
    prizes: int
    # What leaves the account: its prizes, less its own arrears.
    drawn: int
    # What a team's envelope pays toward the arrears of its bowlers, by their accounts.
    arrears: dict[int, int]

    @property
    def cash(self) -> int:
        return self.drawn - sum(self.arrears.values())

    @property
    def kept_back(self) -> int:
        return self.prizes - self.cash


def envelopes(holdings: Sequence[Holding]) -> Iterator[PrizeEnvelope]:
    """A winner's prizes pay their own arrears first. A team's then pay its bowlers', in the order given."""
    for winner in holdings:
        if (drawn := min(winner.uncollected, -winner.owed - winner.added_later)) > 0:
            arrears: dict[int, int] = {}
            for bowler in holdings:
                if bowler.team_account == winner.account:
                    left = drawn - sum(arrears.values())
                    if (kept := min(still_owed(bowler.owed, bowler.added_later), left)) > 0:
                        arrears[bowler.account] = kept
            yield PrizeEnvelope(winner.account, winner.uncollected, drawn, arrears)
