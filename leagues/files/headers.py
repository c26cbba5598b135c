"""What the columns of a sheet hold, by the many ways in which people head them."""

import re
from dataclasses import dataclass

NUMBER = "(no|nr|num|number)?"
# Matched against a heading's letters and digits. Of two columns for one thing, the earlier spelling wins.
SPELLINGS = (
    ("bowler", "(bowler|player)s?(full)?(name)?"),
    ("bowler", "(full|member)?names?|member"),
    ("first", "(bowler|player)?(first|given|fore|f)name|first"),
    ("last", "(bowler|player)?(last|family|sur|l)name|last"),
    ("entry", "leagueentry"),
    ("position", "lineup(position)?"),
    ("team", "teamname"),
    ("team", f"team{NUMBER}"),
    ("week", f"(week|wk){NUMBER}"),
    ("date", "(bowling|match|game|week)?date(bowled)?|week(of|ending|starting)"),
    ("game", f"(game|gm){NUMBER}"),
    ("score", "(game|scratch)?score|scratch"),
    ("score", "pins|pinfall"),
)
GAME = re.compile(
    rf"(?:scratch)?(?:game|gm|g|score){NUMBER}(?P<after>\d\d?)(?:score|scratch)?"
    r"|(?P<before>\d\d?)(?:st|nd|rd|th)(?:game|gm)?"
)


@dataclass(frozen=True, slots=True)
class Header:
    """The index of each column. `games` is by game number, and is empty in a sheet of a row a game."""

    columns: dict[str, int]
    games: dict[int, int]
    doubled: list[str]

    def name_cells(self, cells: list[str]) -> dict[str, str]:
        return {name: cell_at(cells, index) for name, index in self.columns.items()}


def cell_at(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def read_header(cells: list[str]) -> Header | None:
    """None unless the row heads a bowler and scores."""
    headings = [re.sub(r"\(.*\)|[\W_]", "", cell.casefold()) for cell in cells]
    if not any(re.search("bowler|player|name|member|first", heading) for heading in headings):
        return None
    header = Header({}, {}, [])
    for name, spelling in SPELLINGS:
        found = [index for index, heading in enumerate(headings) if re.fullmatch(spelling, heading)]
        if found and name not in header.columns:
            header.columns[name] = found[0]
            header.doubled.extend(cells[index] for index in found[1:] if name in {"bowler", "score"})
    for index, heading in enumerate(headings):
        game = GAME.fullmatch(heading)
        is_scratch = not re.search("h(andi|d)?ca?p", cells[index].casefold())
        if (
            game
            and is_scratch
            and header.games.setdefault(int(game["after"] or game["before"]), index) != index
        ):
            header.doubled.append(cells[index])
    has_bowler = "bowler" in header.columns or {"first", "last"} <= header.columns.keys()
    has_scores = header.games or {"game", "score"} <= header.columns.keys()
    return header if has_bowler and has_scores else None
