"""Prove a page: all that its blocks claim, and if asked the moves in its prose."""

from __future__ import annotations

from dataclasses import replace

from checkers_rules.endgames import MissingTable

from ..blocks.test import Terms
from ..faults import BlockError, Fault
from ..prover import Prover
from .read import Page
from .testing import set_test


def prove_page(
    page: Page,
    prover: Prover,
    check_prose: bool = False,
    has_files: bool = False,
    test: Terms | None = None,
) -> Page:
    """A block that makes a false claim stays code. A page that `has_files` gets more answers."""
    proved, code, faults = {}, [*page.code], [*page.loose_faults]
    for number, (fence, block) in enumerate(page.blocks):
        try:
            found = (block.in_test() if test else block).proved(prover)
            proved[number] = fence, found.answered(prover) if has_files else found
        except BlockError as error:
            faults += error.faults
            code.append(fence)
        except MissingTable as error:
            faults.append(Fault(fence.start, str(error)))
            code.append(fence)
    moved = {old: new for new, old in enumerate(proved)}
    mentions = [replace(m, block=moved[m.block]) for m in page.mentions if m.block in moved]
    faults += page.strays if check_prose else ()
    page = Page(tuple(proved.values()), tuple(code), tuple(mentions), page.strays, tuple(faults))
    return set_test(page, test) if test else page
