"""Advice for a learner. It uses the rules, and no score depends on it."""
