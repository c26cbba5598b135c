from games.rules import TEN_PIN, Ball, new_game

finished = new_game(TEN_PIN).forfeit(0)
finished.roll(Ball.foul())  # error: "FinishedGame" has no attribute "roll"
