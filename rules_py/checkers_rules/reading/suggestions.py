"""How a message quotes an author's words, and guesses what was meant."""

from __future__ import annotations

from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], likeness: float = 0.7) -> str | None:
    """The known word that `word` most resembles, if any does."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(known), 1, likeness)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint to put after a complaint about an unknown word."""
    choices = list(known)
    close = next((each for each in choices if each in word.lower().split()), None)
    close = close or nearest(word, choices)
    return f'did you mean "{close}"?' if close else f"use one of: {', '.join(choices)}"


def cited(text: str) -> str:
    """An author's text, cut short enough to stand in a one-line message."""
    text = " ".join(text.split())
    return f'"{text[:40]}..."' if len(text) > 43 else f'"{text}"'
