"""Marks for a drawing, each a percentile among people's drawings of the same word."""

from classifier.marking.marker import Marker, Marking
from classifier.marking.norms import Mark

__all__ = ["Mark", "Marker", "Marking"]
