"""Download a file, or a stretch of it, onto the end of what an earlier run saved."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from training.errors import TrainingError

_PATIENCE_SECONDS = 60
_BLOCK = 1 << 18


def extend(file: Path, url: str, more: int) -> bool:
    """Add the next `more` bytes by a range request, and say whether the server has any left."""
    start = _size(file)
    if not (response := _ask(url, start, start + more - 1)):
        return False
    with response:
        if response.status != HTTPStatus.PARTIAL_CONTENT:
            raise TrainingError(
                f"The server of {url} ignores range requests, so it would send every drawing: "
                "try again without the proxy or mirror in between."
            )
        total = _total(response, url, start)
        _append(file, response, url, lambda _: None)
    return start < _size(file) < total


def download(file: Path, url: str, on_progress: Callable[[float], None]) -> None:
    """Get all of a file. If the server cannot resume, it starts again."""
    start = _size(file)
    if not (response := _ask(url, start)):
        return
    with response:
        if response.status == HTTPStatus.PARTIAL_CONTENT:
            total = _total(response, url, start)
        else:
            total = response.length or 0
            file.unlink(missing_ok=True)
        _append(file, response, url, lambda size: on_progress(size / total if total else 0))
    if _size(file) < total:
        raise _broken(url)


def damaged(file: Path, url: str) -> TrainingError:
    """Discard a download, so that the next run doesn't go on from it."""
    file.unlink(missing_ok=True)
    return TrainingError(f"What came from {url} is damaged or is not the data, so fetch it again.")


def _ask(url: str, first: int, last: int | None = None) -> HTTPResponse | None:
    """None if the file ends before `first`."""
    headers = {"Range": f"bytes={first}-{'' if last is None else last}"}
    try:
        response: HTTPResponse = urlopen(Request(url, headers=headers), timeout=_PATIENCE_SECONDS)
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return None
        raise TrainingError(f"{url} answered {error.code} {error.reason}.") from None
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        raise TrainingError(
            f"{url} cannot be reached ({reason}), so check the network and fetch again."
        ) from None
    return response


def _total(response: HTTPResponse, url: str, start: int) -> int:
    sent = re.fullmatch(rf"bytes {start}-\d+/(\d+)", response.headers.get("Content-Range", ""))
    if not sent:
        raise TrainingError(f"The server of {url} sent another range than was asked for.")
    return int(sent[1])


def _append(file: Path, response: HTTPResponse, url: str, on_size: Callable[[int], None]) -> None:
    with file.open("ab") as out:
        while True:
            with _receiving(url):
                block = response.read1(_BLOCK)
                # A connection that closes early reads like the end of the file.
                if not block and response.length:
                    raise IncompleteRead(block)
            if not block:
                return
            out.write(block)
            on_size(out.tell())


@contextmanager
def _receiving(url: str) -> Iterator[None]:
    """Keeps the network's `OSError` apart from the disk's."""
    try:
        yield
    except (OSError, HTTPException):
        raise _broken(url) from None


def _broken(url: str) -> TrainingError:
    return TrainingError(f"The download of {url} broke off, so fetch again to go on from there.")


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
