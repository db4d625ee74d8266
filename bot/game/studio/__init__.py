"""Marks for a doodle, and neat drawings in its place. Neither earns a point."""
