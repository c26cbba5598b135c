from django.db import models
from django.utils.translation import gettext_lazy as _


class Heartbeat(models.Model):
    """The last time that one part of the site, the web server or the sweep, was seen working."""

    class Part(models.TextChoices):
        WEB = "web", _("Web server")
        SWEEP = "sweep", _("Sweep")

    part = models.CharField(primary_key=True, max_length=10, choices=Part)
    at = models.DateTimeField()

    class Meta:
        # An upgrade reads this table before it migrates, to see whether an older server is still running.
        db_table = "tables_heartbeat"

    def __str__(self) -> str:
        return self.part


class Outage(models.Model):
    """A gap between two heartbeats of one part. Its time is added to every deadline."""

    part = models.CharField(_("part of the site"), max_length=10, choices=Heartbeat.Part)
    started_at = models.DateTimeField(_("started at"))
    ended_at = models.DateTimeField(_("ended at"), db_index=True)

    class Meta:
        verbose_name = _("outage")
        verbose_name_plural = _("outages")

    def __str__(self) -> str:
        facts = {"part": self.get_part_display(), "time": self.ended_at - self.started_at}
        return _("%(part)s was down for %(time)s") % facts
