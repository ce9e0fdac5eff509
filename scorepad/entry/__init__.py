"""Typed text to values, and those values merged into a game. No I/O, no click."""
