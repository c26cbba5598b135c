from games.scorebook.models.alley import AlleyCard, AlleyGame, Receipt
from games.scorebook.models.records import Duel, Ledger, Record, Result, Rivalry

__all__ = ["AlleyCard", "AlleyGame", "Duel", "Ledger", "Receipt", "Record", "Result", "Rivalry"]
