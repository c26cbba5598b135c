from django.db import models


class Heartbeat(models.Model):
    """When one of the parts that a game needs was last seen working."""

    class Part(models.TextChoices):
        WEB = "web"
        SWEEP = "sweep"

    part = models.CharField(primary_key=True, max_length=10, choices=Part)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.part


class Outage(models.Model):
    """A gap in a heartbeat. No clock runs through it."""

    part = models.CharField(max_length=10, choices=Heartbeat.Part)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.part} was down for {self.ended_at - self.started_at}"
