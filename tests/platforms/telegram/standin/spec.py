"""Holds requests and updates against the published Bot API, where that is at hand."""

import json
import re
from functools import cache
from pathlib import Path

SPEC = Path(__file__).parents[5] / "shared" / "specs" / "telegram-bot-api.json"
SCALARS = {"Integer": int, "String": str, "Boolean": bool, "Float": float, "InputFile": bytes}
FIXED_VALUE = re.compile(r'(?:must be|always) "?(\w+)"?$')


@cache
def _spec():
    return json.loads(SPEC.read_bytes()) if SPEC.is_file() else None


def request_faults(method, parameters):
    if not _spec():
        return []
    if method not in _spec()["methods"]:
        return [f"there is no method {method}"]
    return _object_faults(method, _spec()["methods"][method], parameters)


def update_faults(update):
    return _faults("update", "Update", update) if _spec() else []


def allowed_reactions():
    if not _spec():
        return None
    return re.findall(r'"(.+?)"', _spec()["types"]["ReactionTypeEmoji"]["fields"][1]["description"])


def _object_faults(path, definition, value):
    fields = {field["name"]: field for field in definition.get("fields", [])}
    faults = [f"{path}.{name} is unknown" for name in value if name not in fields]
    for name, field in fields.items():
        if name in value:
            faults += _any_of(f"{path}.{name}", field["types"], value[name])
            fixed = name in ("type", "status") and FIXED_VALUE.search(field["description"])
            if fixed and value[name] != fixed[1]:
                faults.append(f"{path}.{name} must be {fixed[1]}")
        elif field["required"]:
            faults.append(f"{path}.{name} is missing")
    return faults


def _any_of(path, kinds, value):
    return min((_faults(path, kind, value) for kind in kinds), key=len)


def _faults(path, kind, value):
    wrong = [f"{path} is no {kind}"]
    if kind in SCALARS:
        return [] if type(value) is SCALARS[kind] else wrong
    if kind.startswith("Array of "):
        if not isinstance(value, list):
            return wrong
        each = kind.removeprefix("Array of ")
        return [fault for item in value for fault in _faults(f"{path}[]", each, item)]
    definition = _spec()["types"][kind]
    if "subtypes" in definition:
        return _any_of(path, definition["subtypes"], value)
    return _object_faults(path, definition, value) if isinstance(value, dict) else wrong
