from games.scorebook.models.alley import AlleyCard, AlleyGame, Receipt

__all__ = ["AlleyCard", "AlleyGame", "Receipt"]
