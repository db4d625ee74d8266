"""`/play turns`: one draws, and the chat guesses."""
