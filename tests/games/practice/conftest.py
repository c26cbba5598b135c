from tests.games.tables.conftest import finished, seated

__all__ = ["finished", "seated"]
