"""Entering values into a game: merging them, asking for what is missing, and warning of likely mistakes."""
