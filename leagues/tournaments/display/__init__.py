"""What the page of a tournament shows: the board, the draw, and what its reader should do next."""
