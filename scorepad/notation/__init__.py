"""Notation: the exact text that files, arguments and pipes hold, read into values. No I/O, no click."""
