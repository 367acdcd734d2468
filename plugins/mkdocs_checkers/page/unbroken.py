"""A browser may end a line after any dash, so each move in a page's text is wrapped."""

from __future__ import annotations

import re

from checkers_rules.notation import DASH

# Elements whose text is no prose, or is read by another script, or never wraps.
_WHOLE = ("pre", "script", "style", "textarea", "option", "svg", "math", "button")
_PASSED = "|".join(
    [
        *(rf"{name}\b.*?</{name}>" for name in _WHOLE),
        "!--.*?-->",
        '(?:span|div) class="(?:arithmatex|mermaid|ck-unbroken)".*?</(?:span|div)>',
        "checkers-move[^>]*data-steps[^>]*><code>[^ ,;<]*</code>",
        """(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""",
    ]
)
_JOIN = rf" ?(?:{DASH}|&[mn]dash;|\u00d7) ?| x "
# A longer run of squares must break, or it would not fit a phone.
_SQUARE = "(?:[0-9]{1,2}|[a-h][1-8])"
_MOVE = rf"(?<![\w#-]){_SQUARE}(?:(?:{_JOIN}){_SQUARE}){{1,9}}(?![\w-])"
_WORDS = "[^<0-9]+(?![0-9])|[^<0-9a-h]"  # All but a letter that may start a square.
_PART = re.compile(rf"(?:<(?:{_PASSED})|{_WORDS})++|({_MOVE})", re.DOTALL)


def unbroken(html: str) -> str:
    return _PART.sub(_wrapped, html)


def _wrapped(part: re.Match[str]) -> str:
    return f'<span class="ck-unbroken">{part[1]}</span>' if part[1] else part[0]
