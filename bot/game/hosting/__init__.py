"""Runs games: stores each step, pays its points, and keeps the chat up to date."""
