"""How a rule or a command says no."""


class RefusalError(Exception):
    """Carries the key of the hat's line that explains it. Raise it before changing anything."""

    def __init__(self, line: str, **values: object) -> None:
        super().__init__(line)
        self.line = line
        self.values = values
