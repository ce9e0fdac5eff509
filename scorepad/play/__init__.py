"""Keeping a game: sitting down, the prompt, and the way from what is typed to the disk.

A command's words (`arguments`) and a typed line (`answers`) are both read into ranked `Readings`, and each
reading is tried in the game to find its doubts. `Asker.choose` settles on one. `dialogue` then asks for
whatever the deal still lacks, and saves it.
"""
