"""Commands, rounds, judging, scoring and the hat's lines."""
