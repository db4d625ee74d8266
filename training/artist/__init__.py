"""The artist: a stroke generator, and the gallery that is chosen from what it draws."""
