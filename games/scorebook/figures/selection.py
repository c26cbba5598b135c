"""The games that an address chooses, and the links that keep that choice from page to page."""

from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode

from games.core.rulesets import RULESET_TITLES, checked_ruleset
from games.players.models import Player
from games.rules import TEN_PIN
from games.scorebook.figures.forms import FilterForm
from games.scorebook.figures.frames import FrameFigures
from games.scorebook.figures.records import own_games, records_of


class Selection:
    """A keeper's finished games in one ruleset, narrowed by the filters. A bad filter matches no game."""

    def __init__(self, keeper: Player, query: QueryDict) -> None:
        self.records = records_of(keeper)
        name = query.get("ruleset") or (self.records[0].ruleset if self.records else TEN_PIN.name)
        self.ruleset, self.title = checked_ruleset(name), RULESET_TITLES[name]
        self.filters = FilterForm(query, own_games(keeper, name))
        self.games = self.filters.matching_games()

    @cached_property
    def by_frame(self) -> FrameFigures:
        return FrameFigures(self.ruleset, self.games)

    def query(self, **more: Any) -> str:
        return urlencode({"ruleset": self.ruleset.name, **self.filters.chosen, **more})

    def games_link(self, **more: Any) -> str:
        return f"{reverse('scorebook-figure-games')}?{self.query(**more)}"
