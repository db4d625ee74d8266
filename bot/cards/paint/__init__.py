"""The tools that every card is painted with."""
