from django.db import models

from games.players.models import Player


class DailyMake(models.Model):
    """A day on which a player made that day's leave."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="daily_makes", db_index=False)
    day = models.DateField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "day"], name="one_make_a_day"),)

    def __str__(self) -> str:
        return f"The leave of {self.day}"
