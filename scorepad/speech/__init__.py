"""Speech: what a table says, read into graded readings. No click, and nothing is saved here.

A line goes through four steps. `words` looks each word up in the `lexicon`. `phrases` and `clauses` gather
the words into who, what and how much, without knowing the deal. `contracts`, `events`, `fitting` and `values`
place those in the deal as it stands. `readings` lets the real rules throw out what is impossible.
Every step notes its `reasons` against a reading, and those rank the rest. Each reading is a
Statement, such as notation could have given.
"""
