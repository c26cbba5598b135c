from tests.games.tables.conftest import ann, bob, seated

__all__ = ["ann", "bob", "seated"]
