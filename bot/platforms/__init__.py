"""The places where the game is played. A platform translates, and knows no rule."""
