from games.solitaire.loading import LoadedGame
from games.solitaire.models import SolitaireGame, Step


def check(old):
    """Games stored by 1.0 keep their moves and replay to their totals."""
    moves = dict(old.get_model("solitaire", "Step").objects.values_list("id", "deed"))
    yield
    assert dict(Step.objects.values_list("id", "move")) == moves != {}
    games = SolitaireGame.objects.all()
    assert [LoadedGame.of(game).position.card.total for game in games] == [game.total for game in games]
