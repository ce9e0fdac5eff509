"""Games and sheets on disk: their formats, safe saving and the undo history."""
