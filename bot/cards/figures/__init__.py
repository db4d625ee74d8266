"""The hat, the house emblems and the props, as outlines on a square of 100 by 100."""
