"""The canvas: the page where players of every platform draw and watch."""
