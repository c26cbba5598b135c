"""What an organizer does at an alley, with bowlers known by their names."""

import pytest
from bs4 import BeautifulSoup

from leagues.corrections.actions import APPROVED, Approval, NeedsConfirmation
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.models import Entry, Score, Tournament
from leagues.tournaments.organizing.actions.scores import Typing, save_scores
from leagues.tournaments.organizing.actions.stages import close_qualifying
from leagues.tournaments.organizing.cells import Cell, mark_of
from tests.leagues.tournaments.steps import load

WITH_REASON = Approval(is_given=True, reason="Misread")


def at_alley(organizer, scores, *, closed=False, **terms):
    """Open a scratch stepladder of three after one game. `scores` has each name's game, or None."""
    usual = {"name": "Club", "venue": "alley", "games": 1, "finals": "stepladder", "finalists": 3}
    entries = [Entry(given_name=name) for name in scores]
    tournament = open_tournament(Tournament(organizer=organizer, **usual | terms), entries)
    games = zip(entries, scores.values(), strict=True)
    Score.objects.bulk_create(Score(entry=each, number=1, pins=pins) for each, pins in games if pins)
    if closed:
        close_qualifying(organizer, tournament.id, APPROVED)
    return tournament


def id_of(tournament, name):
    return tournament.entries.get(given_name=name).pk


def type_game(tournament, name, text, approval=WITH_REASON):
    _type(tournament, {Cell(id_of(tournament, name), 1): text}, approval)


def type_match(tournament, number=1, approval=WITH_REASON, **texts):
    one, other = sorted(id_of(tournament, name) for name in texts)
    match = tournament.matches.filter(one=one, other=other).latest("pk")
    cells = {Cell(id_of(tournament, name), number, match.pk): text for name, text in texts.items()}
    _type(tournament, cells, approval)


def _type(tournament, cells, approval):
    stored = {Cell.of(score): str(mark_of(score)) for score in load(tournament).scores}
    typed = {cell: Typing(str(text), stored.get(cell, "")) for cell, text in cells.items()}
    save_scores(tournament.organizer, tournament.id, typed, approval)


def previewed(action, *args, **options):
    """Run an action that must ask first, and give the change that it shows."""
    with pytest.raises(NeedsConfirmation) as asked:
        action(*args, **options)
    return asked.value.change


def board(tournament):
    loaded = load(tournament)
    return [(loaded.entries[block.entry].name, block.total) for block in loaded.standings]


def winner(tournament):
    return str(load(tournament).winner or "")


def texts(response, selector):
    return [
        " ".join(each.text.split()) for each in BeautifulSoup(response.text, "html.parser").select(selector)
    ]
