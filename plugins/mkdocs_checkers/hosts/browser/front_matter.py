"""Front matter, found as MkDocs finds it."""

from __future__ import annotations

import re
from collections.abc import Mapping

import yaml

from ...faults import Fault

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:\.\.\.|---)[ \t]*(?:\n|\Z)", re.DOTALL)


def split_front_matter(source: str) -> tuple[Mapping[str, object], str, list[Fault]]:
    """What it says, the Markdown below it, and its faults."""
    if not (found := _FRONT_MATTER.match(source)):
        return {}, source, []
    try:
        # A few aliases can stand for more text than any memory holds.
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(found[1])):
            raise ValueError("write each value out, with no * before it")
        meta = yaml.safe_load(found[1])
    except (yaml.YAMLError, ValueError) as error:
        mark, why = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        fault = Fault(mark.line + 1 if mark else 0, f"the front matter cannot be read: {why}")
        return {}, source[found.end() :], [fault]
    return (meta, source[found.end() :], []) if isinstance(meta, dict) else ({}, source, [])
