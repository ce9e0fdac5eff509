"""Speech: what a table says, read into ranked readings. No click, and nothing is saved here.

A line goes through four steps. `words` looks each word up in vocabulary.toml. `phrases` and `clauses` gather
the words into who, what and how much, without knowing the deal. `fitting` and `amounts` place those in the
deal as it stands. `readings` lets the real rules throw out what is impossible, and ranks the rest by cost.
Each reading is a Statement, such as notation could have given.
"""
