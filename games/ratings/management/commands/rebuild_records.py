from django.core.management.base import BaseCommand

from games.disciplines import DISCIPLINES
from games.ratings.actions import rebuild_records


class Command(BaseCommand):
    help = "Work out every rating and statistic again from the finished games."
    requires_migrations_checks = True

    def handle(self, *args: object, **options: object) -> None:
        for ruleset in DISCIPLINES:
            self.stdout.write(f"{ruleset}: {rebuild_records(ruleset)} games")
