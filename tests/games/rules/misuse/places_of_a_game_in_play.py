from games.rules import TEN_PIN, new_game

places = new_game(TEN_PIN).places  # error: "GameInPlay" has no attribute "places"
