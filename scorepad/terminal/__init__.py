"""Printing, asking and settling. Nothing here knows of pinochle.

`asking.Asker` is the one place that knows whether a person is there, and `saving.save` is the
one way to change a game or a night.
"""
