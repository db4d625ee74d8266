"""An error as the Bot API gives it."""


class Refusal(Exception):  # noqa: N818
    def __init__(self, description, status=400, **parameters):
        super().__init__(description)
        prefix = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}.get(status, "")
        self.status = status
        self.description = prefix + description
        self.parameters = parameters

    def body(self):
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})
