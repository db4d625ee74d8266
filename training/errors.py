"""What can stop a training run."""

import errno

DISK_FULL = "The disk is full, so make room and try again."
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class TrainingError(Exception):
    """Training or evaluation cannot go on. The message is one sentence for the operator."""


def explain(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    if error.errno in _NO_ROOM:
        return DISK_FULL
    return f"{error.filename or 'A file'} can't be used: {error.strerror or error}."
