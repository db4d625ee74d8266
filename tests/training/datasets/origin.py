"""A loopback stand-in for the data sets' homes, and small files like the ones that they serve."""

import io
import json
import re
import tarfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote

import numpy as np


class Origin:
    def __init__(self):
        self.files = {}
        self.address = ""
        self.honours_ranges = True
        self.hangs_up = {}
        """After how many bytes of a file to close the connection, once."""
        self.asked = []
        """The name and first byte of each request."""
        self.sent = 0


@contextmanager
def serving():
    origin = Origin()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = unquote(self.path[1:])
            if (content := origin.files.get(name)) is None:
                return self.send_error(404)
            wanted = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
            first = int(wanted[1]) if wanted else 0
            origin.asked.append((name, first))
            if wanted and origin.honours_ranges:
                if first >= len(content):
                    return self.send_error(416)
                body = content[first : int(wanted[2] or len(content)) + 1]
                self.send_response(206)
                span = f"{first}-{first + len(body) - 1}"
                self.send_header("Content-Range", f"bytes {span}/{len(content)}")
            else:
                body = content
                self.send_response(200)
            self.send_header("Content-Length", len(body))
            self.end_headers()
            body = body[: origin.hangs_up.pop(name, None)]
            origin.sent += len(body)
            return self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        origin.address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield origin
        finally:
            server.shutdown()


def published_lines(word, drawings):
    about = {"word": word, "countrycode": "NZ", "recognized": True, "key_id": "5891796615823360"}
    lines = (json.dumps(about | {"drawing": each}, separators=(",", ":")) for each in drawings)
    return "".join(f"{line}\n" for line in lines).encode()


def kmnist_files(count=20):
    generator, files = np.random.default_rng(0), {}
    for part in ("train", "test"):
        pictures = generator.integers(0, 256, (count, 28, 28), np.uint8)
        for kind, array in (("imgs", pictures), ("labels", np.arange(count, dtype=np.uint8) % 10)):
            np.savez_compressed(file := io.BytesIO(), array)
            files[f"kmnist-{part}-{kind}.npz"] = file.getvalue()
    return files


def tar_of(members):
    """A member's value is its bytes or, for a link, its target."""
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as tar:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, bytes):
                member.size = len(content)
                tar.addfile(member, io.BytesIO(content))
            else:
                member.type, member.linkname = tarfile.SYMTYPE, str(content)
                tar.addfile(member)
    return file.getvalue()
