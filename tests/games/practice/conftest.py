from tests.games.tables.conftest import ann, bob, finished, seated

__all__ = ["ann", "bob", "finished", "seated"]
