from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

MAX_ERRORS_KEPT = 50
ERRORS_KEPT_FOR = timedelta(days=30)
MAX_SUMMARY_LENGTH = 300

ADVICE = {
    "disk": _("The disk was full. Free some space on the machine that holds the database."),
    "database": _(
        "The database was busy or out of reach. Once is harmless. If it keeps happening, check that the "
        "database is running and that its disk has room."
    ),
    "redis": _("Redis was out of reach. If Health says that all is running now, there is nothing to do."),
    "backup": _("If the site has not taken a backup since, the Backups panel says why."),
    "mail": _("The mail server did not take a message. Check the address and the password in EMAIL_URL."),
    "program": _(
        "This is probably a fault in Second Arrow. Send the details to whoever maintains it. An id names "
        "only the last game or league that it struck. Void a game only if it is stuck."
    ),
}


class RecentErrorQuerySet(models.QuerySet["RecentError"]):
    def old(self) -> "RecentErrorQuerySet":
        return self.filter(last_at__lt=timezone.now() - ERRORS_KEPT_FOR)

    def recent(self) -> "RecentErrorQuerySet":
        return self.filter(last_at__gte=timezone.now() - ERRORS_KEPT_FOR)


class RecentError(models.Model):
    """Every occurrence of one error, counted, with the details of the last."""

    class Cause(models.TextChoices):
        DISK = "disk", _("Full disk")
        DATABASE = "database", _("Database trouble")
        REDIS = "redis", _("Redis trouble")
        BACKUP = "backup", _("Failed backup")
        MAIL = "mail", _("Mail trouble")
        PROGRAM = "program", _("Fault in the program")

    fingerprint = models.CharField(max_length=64, unique=True)
    cause = models.CharField(_("kind"), max_length=10, choices=Cause)
    summary = models.CharField(_("where"), max_length=MAX_SUMMARY_LENGTH)
    exception = models.TextField(_("exception"), blank=True)
    frames = models.TextField(_("lines of code"), blank=True)
    count = models.PositiveBigIntegerField(_("times"))
    first_at = models.DateTimeField(_("first seen"))
    last_at = models.DateTimeField(_("last seen"))

    objects = RecentErrorQuerySet.as_manager()

    class Meta:
        ordering = ("-last_at", "-pk")
        verbose_name = _("recent error")
        verbose_name_plural = _("recent errors")
        default_permissions = ("view",)
        permissions = (("view_health", "Can view the site's health and backups"),)

    def __str__(self) -> str:
        return self.summary

    @property
    def advice(self) -> str:
        return str(ADVICE[self.cause])
