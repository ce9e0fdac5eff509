"""Reading rosters and spreadsheets, and bringing in the nights that were kept elsewhere."""
