"""Dogs, people and other photos."""

from classifier.photo.breeds import breed_name
from classifier.photo.model import DogVerdict, PhotoModel

__all__ = ["DogVerdict", "PhotoModel", "breed_name"]
