"""The record book: who wins, who bids and who goes set, over many games."""
