"""A season's weeks and matches: generating, editing and closing them, and calendar feeds."""
