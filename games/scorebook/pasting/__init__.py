"""Reads a pasted game: cards that somebody typed, or any of the scorebook's exports."""

from games.rules import Ruleset
from games.scorebook.pasting.exported import is_csv, is_json, read_csv, read_json
from games.scorebook.pasting.pasted import PastedGame
from games.scorebook.pasting.typed import read_typed

__all__ = ["PastedGame", "read_pasted"]


def read_pasted(text: str, chosen: Ruleset) -> PastedGame:
    """Read a game, or raise ValidationError. An export names its ruleset; other text is in the chosen one."""
    if is_json(text):
        return read_json(text)
    return read_csv(text) if is_csv(text) else read_typed(text, chosen)
