"""Tables in Django admin. Nothing here is edited by hand: a game changes only through its actions."""

from games.tables.admin import parts, tables

__all__ = ["parts", "tables"]
