"""The `postgres_url` fixture: a place with no tables yet, on the tests' own PostgreSQL."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import psycopg
import pytest


def _programs():
    """Debian keeps the server's programs off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debians and debians[-1])
    if not initdb:
        pytest.skip("needs PostgreSQL's server programs (initdb and pg_ctl)")
    return Path(initdb).resolve().parent


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="session")
def postgres():
    """The server's `address`, and a way to `crash` it and `start` it again."""
    programs, port = _programs(), _free_port()
    # PostgreSQL refuses to run as root.
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "--pgdata=data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True)

        run("initdb", "--username=hat", "--auth=trust", "--encoding=UTF8", "--no-locale", "-N")
        options = f"-F -h 127.0.0.1 -p {port} -c unix_socket_directories=''"
        server = SimpleNamespace(
            address=f"postgresql://hat@127.0.0.1:{port}",
            start=partial(run, "pg_ctl", "start", "--log=log", f"--options={options}"),
            crash=partial(run, "pg_ctl", "stop", "--mode=immediate"),
        )
        server.start()
        yield server
        server.crash()


@pytest.fixture(scope="session")
def postgres_server(postgres):
    """The server's address, without a database name."""
    return postgres.address


@pytest.fixture
def postgres_down(postgres):
    """Crashes the server, and starts it again at the end of the block."""

    @asynccontextmanager
    async def down():
        await asyncio.to_thread(postgres.crash)
        try:
            yield
        finally:
            await asyncio.to_thread(postgres.start)

    return down


@pytest.fixture
def postgres_url(postgres_server):
    name = f"test_{uuid4().hex}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as server:
        # A schema is far quicker than a database to make and to clear away.
        server.execute(f"CREATE SCHEMA {name}")
    return f"{postgres_server}/postgres?options=-csearch_path%3D{name}"
