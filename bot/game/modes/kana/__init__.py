"""`/play kana`: a race in which everyone writes the same character."""
