"""Small pieces of HTML. Text passes through here on its way into a page."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from html import escape

Attach = Callable[[str], str]
"""Publishes JSON text beside the page's scripts, and returns its URL relative to them.

That is empty if the page cannot have the file.
"""
Publish = Callable[[str, bytes], str]
"""As `Attach`, for any bytes, at a path that changes whenever they do."""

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


def content_key(*content: object) -> str:
    """A short name for `content`. Readers' progress is stored under it, so it must never change."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]
