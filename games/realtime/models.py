from django.db import models


class Heartbeat(models.Model):
    """The last time that one part of the site, the web server or the sweep, was seen working."""

    class Part(models.TextChoices):
        WEB = "web"
        SWEEP = "sweep"

    part = models.CharField(primary_key=True, max_length=10, choices=Part)
    at = models.DateTimeField()

    class Meta:
        # An upgrade reads this table before it migrates, to see whether an older server is still running.
        db_table = "tables_heartbeat"

    def __str__(self) -> str:
        return self.part


class Outage(models.Model):
    """A gap between two heartbeats of one part. Its time is added to every deadline."""

    part = models.CharField(max_length=10, choices=Heartbeat.Part)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.part} was down for {self.ended_at - self.started_at}"
