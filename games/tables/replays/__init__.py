"""A finished game, played back ball by ball, and the picture that a link to it shows."""
