"""A club night and its season: the rounds, draw and ranking, their file, and their reports."""
