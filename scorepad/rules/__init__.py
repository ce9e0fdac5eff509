"""The game of pinochle as values and pure functions. No I/O, no click."""
