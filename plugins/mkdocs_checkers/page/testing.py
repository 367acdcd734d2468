"""Make a page one test of its questions and exercises."""

from __future__ import annotations

import re
from collections.abc import Set
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement

from ..blocks.test import Head, Terms
from ..faults import Fault
from .read import Page

PAPER = '<div class="ck-test-paper"'
"""How the part of a test's page that it may hide begins. It runs to the page's end."""


def set_test(page: Page, terms: Terms) -> Page:
    """Give a head to a proved page whose blocks are `in_test`."""
    faults, keys = [*page.loose_faults], list[str]()
    for fence, block in page.blocks:
        for key in block.test_keys:
            if key in keys:
                faults.append(Fault(fence.start, "the test asks this twice; delete one of the two"))
            keys.append(key)
    if not (keys or faults):
        faults.append(Fault(0, "this test has no question or exercise"))
    head = Head(terms, tuple(keys)) if keys else None
    return replace(page, loose_faults=tuple(faults), head=head)


def cover_paper(root: Element, head: str, items: Set[str]) -> None:
    """Put the mark of the `head` above the first of the `items`, and hide all that follows.

    What stands above that item's heading introduces the test, and stays in sight.
    """
    parts = list(root)
    texts = ("".join(part.itertext()) for part in parts)
    first = next((n for n, text in enumerate(texts) if any(each in text for each in items)), 0)
    headed = [n for n in range(first) if re.fullmatch("h[2-6]", parts[n].tag)]
    start = headed.pop() if headed else first
    while start - 1 in headed:
        start -= 1
    del root[start:]
    SubElement(root, "p").text = head
    SubElement(root, "div", {"class": "ck-test-paper", "hidden": "hidden"}).extend(parts[start:])
