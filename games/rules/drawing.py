"""Draws a scorecard as text, for a terminal."""

from itertools import zip_longest

from games.rules.cards import Card
from games.rules.symbols import write_symbol


def draw_card(card: Card) -> str:
    """Draw every frame's number, marks and running total, and then the total so far."""
    numbers = [str(number) for number in range(1, card.ruleset.frames + 1)]
    marks = [" ".join(map(write_symbol, frame.boxes)) for frame in card.frames]
    totals = ["" if total is None else str(total) for total in card.running_totals]
    penalty = f"fouls -{card.penalty}" if card.penalty else ""
    columns = [*zip_longest(numbers, marks, totals, fillvalue=""), ("Total", penalty, str(card.total))]
    widths = [max(3, *map(len, column)) for column in columns]
    heads, *rows = (
        "|" + "".join(f" {cell:>{width}} |" for cell, width in zip(row, widths, strict=True))
        for row in zip(*columns, strict=True)
    )
    rule = "+" + "".join("-" * (width + 2) + "+" for width in widths)
    return "\n".join([rule, heads, rule, *rows, rule])
