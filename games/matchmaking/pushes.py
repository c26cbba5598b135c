from games.tables.match import Match
from games.tables.pushes import push, table_group


def push_news(match: Match, kind: str, **news: object) -> None:
    """Tell a table's sockets of something that is no change to the table, and so keeps its version."""
    push(table_group(match.table.id), {"type": kind, "version": match.table.version, **news})
