from games.rules import TEN_PIN, Ball, new_game

game = new_game(TEN_PIN).roll(Ball.foul())
game.roll(Ball.foul())  # error: Item "FinishedGame" of "GameInPlay | FinishedGame" has no attribute "roll"
