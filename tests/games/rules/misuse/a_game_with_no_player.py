from games.rules import TEN_PIN, game_between

game_between(TEN_PIN, "Ann")
game_between(TEN_PIN)  # error: Too few arguments for "game_between"
