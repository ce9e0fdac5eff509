"""A module for each command, so that a command loads only what it uses."""
