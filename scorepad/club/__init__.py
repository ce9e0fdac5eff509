"""A club night as pure functions: its rounds, the draw and the ranking."""
