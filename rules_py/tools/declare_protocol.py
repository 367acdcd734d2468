"""Print the types of `checkers_rules.protocol` as TypeScript, for `make web`."""

import inspect
import json
from collections.abc import Callable, Generator
from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from checkers_rules import protocol
from checkers_rules.protocol.exercises import Answers
from checkers_rules.protocol.marking import Script
from checkers_rules.protocol.repertoires import PackedRepertoire
from checkers_rules.protocol.shapes import Failure

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_interfaces: dict[str, str] = {}


def typescript(hint: object) -> str:
    """The type of the JSON that a value of this type becomes."""
    origin, parts = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and is_typeddict(hint):
        return _interface(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(typescript, parts)))
    if origin is NotRequired:
        return typescript(parts[0])
    if origin is list or (origin is tuple and parts[-1] is ...):
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin is dict:
        return f"{{ [key: {typescript(parts[0])}]: {typescript(parts[1])} }}"
    if isinstance(hint, type) and hint in _PLAIN:
        return _PLAIN[hint]
    raise TypeError(f"{hint} cannot cross the boundary")


def _interface(shape: type) -> str:
    if (name := shape.__name__) not in _interfaces:
        _interfaces[name] = ""  # A phrase may hold phrases.
        hints = get_type_hints(shape, include_extras=True)
        _interfaces[name] = _fields(hints, vars(shape)["__optional_keys__"])
    return name


def _fields(hints: dict[str, object], optional: set[str]) -> str:
    fields = (f"{name}{'?' * (name in optional)}: {typescript(hints[name])}" for name in hints)
    return f"{{ {'; '.join(fields)} }}"


def _operation(function: Callable[..., object]) -> str:
    hints = get_type_hints(function)
    update, reply = "never", hints.pop("return")
    if get_origin(reply) is Generator:
        yielded, _, reply = get_args(reply)
        update = f"NonNullable<{typescript(yielded)}>"
    parameters = inspect.signature(function).parameters.values()
    request = _fields(hints, {each.name for each in parameters if each.default is not each.empty})
    return f"{{ request: {request}; update: {update}; reply: {typescript(reply)} }}"


def declarations() -> str:
    operations = [
        f"  {name}: {_operation(function)};"
        for table in protocol.operations()
        for name, function in table.items()
    ]
    for shape in Answers, Failure, PackedRepertoire, Script:
        typescript(shape)
    return "\n".join(
        [
            "// Written by `make web` from checkers_rules.protocol, which explains each field.",
            *(f"export interface {name} {fields}" for name, fields in _interfaces.items()),
            "export interface Operations {",
            *operations,
            "}",
        ]
    )


if __name__ == "__main__":
    print(declarations())
