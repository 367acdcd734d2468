"""Small pieces of HTML. Text passes through here on its way into a page."""

from __future__ import annotations

import json
from html import escape

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


def data(name: str, value: object) -> str:
    """A `data-` attribute that holds JSON.

    An attribute, unlike a script element, is safe from search indexes, from a strict CSP and from
    Material's instant navigation, which rebuilds scripts.
    """
    return json_data(name, encode(value))


def json_data(name: str, text: str) -> str:
    """As `data`, for a value that is JSON already."""
    text = escape(text, quote=False).replace("'", "&#39;")
    # Some plugins run patterns over each line, whose cost grows as the square of its length.
    return f" data-{name}='{text}'" + "\n" * (len(text) > 200)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves a German noun its own capital."""
    return text[:1].upper() + text[1:]


def flag(name: str, present: object) -> str:
    """A `data-` attribute without a value, if `present`."""
    return f" data-{name}" if present else ""


def element(kind: str, attributes: str, content: str) -> str:
    return f"<checkers-{kind}{attributes}>{content}</checkers-{kind}>"
