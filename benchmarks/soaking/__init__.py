"""The players of `bin/bench soak`, and what is checked of their games, leagues and tournaments."""
