from games.scorebook.models.alley import AlleyCard, AlleyGame, Receipt
from games.scorebook.models.records import Ledger, Record, Result, Rivalry

__all__ = ["AlleyCard", "AlleyGame", "Ledger", "Receipt", "Record", "Result", "Rivalry"]
