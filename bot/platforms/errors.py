"""What can stop a platform from starting."""


class StartupError(Exception):
    """The message is one plain sentence that tells the operator what to do."""
