from importlib import import_module

import pytest


@pytest.fixture(params=["web", "discord", "telegram"])
def open_table(request, drawable):
    if request.param != "web":
        request.getfixturevalue("shared")
    return import_module(f"tests.platforms.{request.param}.table").open_table
