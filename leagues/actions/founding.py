from typing import Any

from django.db import transaction

from games.players.models import Player
from leagues.models import League
from leagues.presets import defaults_for


@transaction.atomic
def found_league(founder: Player, **fields: Any) -> League:
    league = League.objects.create(**defaults_for(fields.get("ruleset", "ten-pin"), fields["venue"]) | fields)
    league.organizers.add(founder)
    return league
