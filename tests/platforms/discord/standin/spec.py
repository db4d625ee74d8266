"""Checks a request against Discord's published OpenAPI description."""

import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

SPEC = Path(__file__).parents[5] / "shared" / "specs" / "discord-openapi.json"


@cache
def load():
    return json.loads(SPEC.read_bytes()) if SPEC.is_file() else None


def violation(method, path, body):
    """Say what is wrong with a request, if anything is and the description is at hand."""
    if load() is None:
        return None
    operation = load()["paths"].get(path, {}).get(method.lower())
    if operation is None:
        return "no such operation"
    if "requestBody" not in operation:
        return None
    error = best_match(_validator(method.lower(), path).iter_errors(_with_string_ids(body)))
    return error and f"{error.json_path}: {error.message}"


@cache
def _validator(method, path):
    schema = load()["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": load()["components"]})


def _with_string_ids(value, inside=False):
    """Discord takes an id as a number too, which is how discord.py sends these."""
    if isinstance(value, list):
        return [_with_string_ids(item, inside) for item in value]
    if not isinstance(value, dict):
        return str(value) if inside and type(value) is int else value
    if inside:
        return {
            key: str(item) if key.endswith("id") else _with_string_ids(item, key == "users")
            for key, item in value.items()
        }
    holders = "attachments", "message_reference", "allowed_mentions"
    return {key: _with_string_ids(item, key in holders) for key, item in value.items()}
