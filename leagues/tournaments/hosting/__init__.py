"""Creating a tournament: the terms that a player may choose, and the form for them."""
