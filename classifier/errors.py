"""What the classifier raises. Each message is a sentence that can be shown to whoever asked."""


class ClassifierError(Exception):
    """The base of the errors below."""


class UnreadableError(ClassifierError):
    """The input is no picture or drawing, is cut short, or is past a limit."""


class ModelMissingError(ClassifierError):
    """A model that `doodlehat setup` installs is not there yet."""
