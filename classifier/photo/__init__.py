"""Dogs, people and other photos."""

from classifier.photo.breeds import breed_name

__all__ = ["breed_name"]
