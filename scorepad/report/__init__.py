"""Turning values into text, JSON and exports. Text is given as styled lines for the commands to print."""
