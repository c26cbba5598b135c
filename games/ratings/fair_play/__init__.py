"""Reports of unfair play, and the admin's queue with its evidence. The mark itself is in `games.players`."""
