import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.rules import RULESETS, TEN_PIN, CardError, draw_card, read_card


class Command(BaseCommand):
    help = "Score a game written as on a paper card, or as a comma list of counts."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("card", help='such as "X 7/ 9-"; put -- before one that starts with a dash')
        parser.add_argument("--ruleset", choices=list(RULESETS), default=TEN_PIN.name)
        parser.add_argument("--json", action="store_true", help="print JSON instead of the card")

    def handle(self, *args: str, **options: Any) -> str:
        try:
            card = read_card(options["card"], RULESETS[options["ruleset"]])
        except CardError as error:
            raise CommandError(error) from error
        return json.dumps(card.as_json()) if options["json"] else draw_card(card)
