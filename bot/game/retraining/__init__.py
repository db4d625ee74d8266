"""Retraining from the chat: one child process, its progress and its report."""
