"""`/play race`: everyone draws at once."""
