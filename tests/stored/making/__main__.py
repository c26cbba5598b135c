import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from tests.support.migrated import DATABASE, copy_migrated_database

with TemporaryDirectory() as scratch:
    if "DATABASE_URL" in os.environ:
        sys.exit("Unset DATABASE_URL: the stored site is made on SQLite.")
    os.environ.update(SECOND_ARROW_DATA=scratch, DJANGO_SETTINGS_MODULE="bowling_site.settings")
    copy_migrated_database(Path(scratch, DATABASE))
    django.setup()

    from tests.stored.making.site import store_site

    store_site(Path(sys.argv[1]))
