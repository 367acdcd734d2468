"""Keeps widgets from search plugins, which would index every answer and be slow to do it."""

from __future__ import annotations

import re

from .render.widgets import FIGURE

_GAP = "<!--\ufdd0{}\ufdd2-->"


def hide(html: str) -> tuple[str, list[str]]:
    """`html` with a comment in each widget's place, and the widgets."""
    first, *rest = html.split(FIGURE)
    kept, widgets = [first], []
    for number, part in enumerate(rest):
        widget, end, after = part.partition("</figure>")
        widgets.append(FIGURE + widget + end)
        kept += _GAP.format(number), after
    return "".join(kept), widgets


def restore(html: str, widgets: list[str]) -> str:
    return re.sub(_GAP.format("([0-9]+)"), lambda gap: widgets[int(gap[1])], html)
