"""Values to text, JSON and exports. Text comes as lines, styled; the command line prints them."""
