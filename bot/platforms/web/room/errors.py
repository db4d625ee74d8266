"""What the room will not do."""


class RefusedError(Exception):
    """The message is a sentence for the player who asked."""
