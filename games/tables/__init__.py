"""Tables: where seats take turns at a game, and every ball is kept."""
