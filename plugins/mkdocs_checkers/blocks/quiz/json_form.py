"""A quiz as a JSON list of questions."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from typing import Any

from checkers_rules.reading.fences import Fence

from ...faults import Fault
from .draft import Draft, repeated

_QUOTES = "'\u2018\u2019\u201c\u201d"
_JSON_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"(\s*:)?|[\[\]{},\n]|[\w.+-]+')
# A question may itself start with a bracket: that of a blank, or of a link.
_OPENING = re.compile(r"\s*(?:\{|/[/*]|\[[\s\[]*+(?:[{\]/]|$)|\[\s*[\"'\d][^\[\]]*\]\s*$)")
_QUESTION = re.compile(r"""^[ \[{]*["'](?:q|question)["']\s*:""", re.MULTILINE)


def is_json(text: str) -> bool:
    """Whether it was meant as JSON, however broken."""
    return bool(_OPENING.match(text) or _QUESTION.search(text))


def json_drafts(fence: Fence) -> tuple[list[Draft], list[Fault]]:
    try:
        entries = json.loads(fence.text, object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        return [], [_syntax_fault(fence, error)]
    except (RecursionError, ValueError):
        cause = "the quiz has lists nested far too deeply, or a number far too long"
        return [], [Fault(fence.start, cause)]
    if not isinstance(entries, list) or not entries:
        cause = "a quiz is a JSON list of one or more questions: [{...}, {...}]"
        return [], [Fault(fence.start, cause)]
    lines = _field_lines(fence)
    return [
        Draft(each, lines[n], each.repeated) if isinstance(each, _Object) else Draft(None, lines[n])
        for n, each in enumerate(entries)
    ], []


class _Object(dict[str, Any]):
    """A JSON object that remembers the names given twice, of which `json` keeps only the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.repeated = repeated(name for name, _ in pairs)


def _syntax_fault(fence: Fence, error: json.JSONDecodeError) -> Fault:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    line = error.lineno - 1
    cause = f"{error.msg.lower().removesuffix(' at')} at column {error.colno}"
    # Python 3.13 points at a trailing comma; earlier versions point at the bracket after it.
    if before.endswith(",") and after[:1] in ("]", "}"):
        line, cause = before.count("\n"), "remove the comma before the closing bracket"
    elif re.match(r",\s*[\]}]", after):
        cause = "remove the comma before the closing bracket"
    elif after and after[0] in _QUOTES:
        cause += '; JSON takes only straight double quotes (")'
    elif after.startswith(("//", "/*", "#")):
        cause = "JSON has no comments"
    elif after[:1].isspace() and not after[0].isascii():
        cause += "; replace the no-break space there with a plain one"
    elif "delimiter" in error.msg:
        cause += '; a comma may be missing, or a quote inside a text may need a backslash (\\")'
    return Fault(fence.line(min(line, len(fence.body) - 1)), f"the quiz is not valid JSON: {cause}")


def _field_lines(fence: Fence) -> dict[int, dict[str, int]]:
    """Where each field of each question is, since `json` does not say."""
    lines: dict[int, dict[str, int]] = defaultdict(dict)
    line, depth, number = fence.line(0), 0, 0
    for token in _JSON_TOKEN.finditer(fence.text):
        first = token[0][0]
        if depth == 1 and first == ",":
            number += 1
        elif depth == 1 and first != "\n":
            lines[number].setdefault("", line)
        elif depth == 2 and token[1]:
            lines[number][json.loads(token[0][: -len(token[1])])] = line
        depth += (first in "[{") - (first in "]}")
        line += token[0].count("\n")
    return lines
