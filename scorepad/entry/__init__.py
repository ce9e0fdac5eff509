"""Entering values into a game: merging them, asking for what is missing, and finding the doubts."""
