"""The norms that `/rate` marks against."""
