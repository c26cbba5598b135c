"""A row of headings, and where it says that everything stands in the rows below it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from leagues.importing.reader.roles import (
    FIELDS,
    FLAG_SPELLINGS,
    GAME_IN_HEADING,
    IGNORED,
    UNKNOWN,
    guess_roles,
    heads_a_bowler,
)
from leagues.importing.reader.words import folded


class FlagColumn(NamedTuple):
    """A column that says what kind a row's games are, or that may, as its role is unknown."""

    at: int
    heading: str
    role: str
    game: int | None


@dataclass(frozen=True, slots=True)
class Header:
    """The index of each column. `games` is by game number, and is empty in a sheet of a row a game."""

    columns: dict[str, int]
    games: dict[int, int]
    flags: list[FlagColumn]
    doubled: list[str]
    unread: list[str]

    @property
    def score_columns(self) -> list[int]:
        return list(self.games.values()) or [self.columns["score"]]

    def name_cells(self, cells: list[str]) -> dict[str, str]:
        named = {name: cells[index] for name, index in self.columns.items()}
        if {"first", "last"} <= named.keys():
            named["bowler"] = f"{named['first']} {named['last']}".strip() or named.get("bowler", "")
        return named


def read_header(cells: list[str]) -> Header | None:
    """None unless the row heads a bowler and scores in words that are known."""
    return header_of(cells, guess_roles(cells)) if heads_a_bowler(cells) else None


def header_of(headings: list[str], roles: list[str]) -> Header | None:
    """None unless the roles include a bowler and scores."""
    columns: dict[str, int] = {}
    games: dict[int, int] = {}
    doubled = []
    for index, role in enumerate(roles):
        if role in FIELDS:
            first = columns.setdefault(role, index)
        elif role.startswith("game-"):
            first = games.setdefault(int(role.removeprefix("game-")), index)
        else:
            continue
        if first != index:
            doubled.append(f"Columns {first + 1} and {index + 1} are both “{role.replace('-', ' ')}”.")
    has_bowler = "bowler" in columns or {"first", "last"} <= columns.keys()
    if not (has_bowler and (games or {"game", "score"} <= columns.keys())):
        return None
    games = dict(sorted(games.items()))
    unread = [
        heading
        for heading, role in zip(headings, roles, strict=True)
        if heading and role in (UNKNOWN, IGNORED)
    ]
    return Header(columns, games, _flag_columns(headings, roles, games), doubled, unread)


def _flag_columns(headings: list[str], roles: list[str], games: dict[int, int]) -> list[FlagColumn]:
    """A flag is about one game if its heading has the number, or if each game has a column headed alike."""
    found = [index for index, role in enumerate(roles) if role == UNKNOWN or role in FLAG_SPELLINGS]
    game_of: dict[int, int] = {}
    alike = defaultdict(list)
    for index in found:
        heading = folded(headings[index])
        if (numbered := GAME_IN_HEADING.search(heading)) and int(numbered[1]) in games:
            game_of[index] = int(numbered[1])
        elif heading or index - 1 in games.values():
            alike[heading].append(index)
    for group in alike.values():
        if len(group) == len(games):
            game_of |= zip(group, sorted(games, key=games.__getitem__), strict=True)
    return [
        FlagColumn(index, headings[index] or f"column {index + 1}", roles[index], game_of.get(index))
        for index in found
    ]
