"""What the classifier raises. Each message is a sentence that can be shown to whoever asked."""

from typing import Self


class ClassifierError(Exception):
    """The base of the errors below."""


class UnreadableError(ClassifierError):
    """The input is no picture or drawing, is cut short, or is past a limit."""

    @classmethod
    def from_os_error(cls, error: OSError) -> Self:
        return cls(f"That cannot be opened: {error.strerror}.")


class NoTrailError(UnreadableError):
    """A clip has no hand in it, or none that draws."""


class ModelMissingError(ClassifierError):
    """A model that `doodlehat setup` installs is not there yet."""


class HandsMissingError(ModelMissingError):
    """The missing models are the two that find a hand."""
