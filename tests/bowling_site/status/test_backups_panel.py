from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from django.template import Context, Template
from django.utils import timezone

from bowling_site.one_process.backup_status import BackupStatus
from bowling_site.status.templatetags import status


def panel():
    return Template("{% load status %}{% backups_panel %}").render(Context())


@pytest.mark.parametrize(
    ("hours_old", "trouble", "verdict", "said"),
    [
        (23, {}, "Up to date", "There are 3 in <code>/backups</code>"),
        (26, {}, "Needs attention", "A backup is overdue."),
        (1, {"failure": "The disk is too full."}, "Needs attention", "The disk is too full."),
        (1, {"may_have_started_empty": True}, "Needs attention", "second-arrow restore"),
        (1, {"taken_at": None, "count": 0}, "None yet", "as soon as the site has an account"),
    ],
)
def test_the_verdict_follows_the_last_backup(monkeypatch, settings, hours_old, trouble, verdict, said):
    settings.PRODUCTION = False
    sound = BackupStatus(Path("/backups"), timezone.now() - timedelta(hours=hours_old), 3, "", False)
    monkeypatch.setattr(status, "backup_status", lambda: replace(sound, **trouble))
    assert verdict in panel()
    assert said in panel()


@pytest.mark.parametrize(("is_production", "said"), [(True, "not back up PostgreSQL"), (False, "KEPT is 0")])
def test_a_site_that_takes_no_backups_says_so(settings, is_production, said):
    settings.PRODUCTION, settings.BACKUPS_KEPT = is_production, 0
    assert said in panel()
