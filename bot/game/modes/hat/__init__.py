"""`/play hat`: the hat draws, and the chat guesses."""
