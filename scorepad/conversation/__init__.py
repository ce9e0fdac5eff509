"""Talking to a person, at a terminal or through a pipe. Nothing here knows of click's commands or options.

Start at `lines.take`, which every typed line goes through. A `Sitting` holds what is remembered meanwhile.
"""
