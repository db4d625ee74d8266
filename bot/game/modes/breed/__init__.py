"""`/play breed`: a player's dog comes into focus, and the chat picks its breed."""
