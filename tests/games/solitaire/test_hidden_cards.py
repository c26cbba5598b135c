"""Two deals that differ only in hidden cards look the same, whatever the player asks."""

import re

import pytest

from games.solitaire.models import SolitaireGame, Step
from games.solitaire.rules import DECK, END_BALL, RULES, start
from games.solitaire.rules.deck import shuffled

pytestmark = pytest.mark.slow

SEED, TWIN = "example-42", "twin"
CSRF_TOKEN = re.compile(r"\b[A-Za-z0-9]{64}\b")


def hidden_cards(game, deal):
    """Those under a pile's top, and those that were set aside face down with the first pile."""
    hidden = [card for pile in game.rack.piles for card in pile[1:]]
    if game.rules.name == "pile-by-pile" and game.seen.ball == 2:
        # The first of them may have been turned up, and have ended the ball by fitting no pins.
        hidden += [card for card in deal[10:15] if card not in game.seen.shown][1:]
    return hidden


def twin_shuffle(game):
    """The twin's racks are this game's, with every hidden card moved and every later rack different."""
    deals = {f"{frame}/{rack}": shuffled(DECK, f"{SEED}/{frame}/{rack}") for frame, rack, _ in game.racks}
    current = f"{game.frame}/{game.rack_in_frame}"
    hidden = hidden_cards(game, deals[current])
    moved = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    deals[current] = tuple(moved.get(card, card) for card in deals[current])
    return lambda cards, key: deals.get(key.removeprefix(f"{TWIN}/")) or shuffled(cards, key)


def all_that_is_shown(seat, seed, game, moves):
    SolitaireGame.objects.all().delete()
    seat.deal_from(seed, rules=game.rules.name, id="sameid")
    Step.objects.bulk_create(
        Step(game_id=seat.id, version=version, request_id=version, move=move.as_json())
        for version, move in enumerate(moves[:-1])
    )
    tries = [{"pile": pile, "pins": [2, 3]} for pile in (1, 2, 3)] + [game.seen.plays()[0].as_json()]
    responses = [
        seat.make(moves[-1]),
        *(seat.get(path) for path in ("", "/plays", "/log", "/best")),
        *(seat.client.get(page) for page in ("/solitaire/", "/solitaire/games/sameid")),
        *(seat.post("check", **play) for play in tries),
        seat.step("plays", pile=1, pins=[1, 5]),
        seat.post("hint", version=len(moves)),
        seat.step("undo"),
    ]
    return [(response.status_code, CSRF_TOKEN.sub("", response.text)) for response in responses]


def lines_of_play(rules):
    """Each position of some small plays, with a ball given up along the way, and the moves that led to it."""
    game, moves = start(rules, SEED), []
    while game.frame < 4:
        moves = [*moves, END_BALL if len(moves) == 1 else game.seen.plays()[-1]]
        before, game = game, game.after(moves[-1])
        yield before, game, moves


@pytest.mark.parametrize("rules", RULES)
def test_nothing_in_play_depends_on_a_hidden_card(ann, monkeypatch, rules):
    met = set()
    for before, game, moves in lines_of_play(RULES[rules]):
        shown = all_that_is_shown(ann, SEED, game, moves)
        with monkeypatch.context() as patch:
            patch.setattr("games.solitaire.rules.rack.shuffled", twin_shuffle(game))
            assert all_that_is_shown(ann, TWIN, game, moves) == shown
            twin = start(game.rules, TWIN)
            for move in moves:
                twin = twin.after(move)
        if twin.rack.piles != game.rack.piles:
            met.add("other hidden cards")
            if moves[-1] != END_BALL and game.card != before.card:
                met.add("a ball that ended by itself")
        met.add("an undo" if shown[-1][0] == 200 else "a refused undo")
    assert met >= {"other hidden cards", "a ball that ended by itself", "a refused undo"}
    assert "an undo" in met or rules == "pile-by-pile"
