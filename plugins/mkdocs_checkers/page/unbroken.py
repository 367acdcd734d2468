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
_MOVE = rf"(?<![\w#-])[0-9]{{1,2}}(?:(?:{_JOIN})[0-9]{{1,2}}){{1,9}}(?![\w-])"
_PART = re.compile(rf"(?:<(?:{_PASSED})|[^<0-9]++)++|({_MOVE})", re.DOTALL)


def unbroken(html: str) -> str:
    return _PART.sub(_wrapped, html)


def _wrapped(part: re.Match[str]) -> str:
    return f'<span class="ck-unbroken">{part[1]}</span>' if part[1] else part[0]
