"""The game, and the places where it is played."""
