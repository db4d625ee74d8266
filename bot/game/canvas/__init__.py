"""The game's side of the canvas page."""
