"""`/play solo` and `/daily`: one player against the hat, in private."""
