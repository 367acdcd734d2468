"""Moves that stand in rows, which a book means to be read down each column."""

import re
from copy import copy
from itertools import pairwise

from ..phrases import phrase
from ..position import Position
from ..sides import Side
from .draft import DraftFault, WrittenMove
from .routes import reach

Order = list[WrittenMove]
_Block = list[list[WrittenMove]]  # rows that no blank line parts

_WIDEST_ROW = 32  # moves. No page holds more, and the limit keeps the time linear.
_DIGITS = re.compile("[0-9]{1,4}")


def in_order(text: str, plies: Order, start: Position) -> tuple[Order, DraftFault | None]:
    """The order that plays furthest from `start`, and a fault if another is legal as well."""
    if replies := _with_replies(plies, start):
        return replies, None
    if not (others := _downward(text, plies)):
        return plies, None
    if plies[0].number:
        return next(filter(_counts_up, [plies, *others]), plies), None
    down = max(others, key=lambda order: reach(start, order))
    played = reach(start, down)
    # Most texts are not in columns, and their first few moves show it.
    if reach(start, plies[: played + 1]) < played:
        return down, None
    if played < len(plies) or "," in _gap(text, *plies[:2]):
        return plies, None
    first = next(n for n, ply in enumerate(plies) if ply.offset != down[n].offset)
    before, across, below = plies[first - 1].text, plies[first].text, down[first].text
    reason = (
        f"these moves are legal both across the rows ({before} {across}) and down the columns"
        f" ({before} {below}): number them, or write them on one line in the order of play"
    )
    return plies, DraftFault(plies[0].offset, None, reason, phrase("error.columns"))


def _with_replies(plies: Order, start: Position) -> Order | None:
    """The moves of a game in which Black's stand in brackets: 32-28 (19-23) 28x19 (14x23).

    Books print them so where White starts. No variation is legal as a reply, so none is mistaken.
    """
    if start.variant.first is not Side.WHITE or not (plies and plies[0].variations):
        return None
    order = []
    for ply in plies:
        order.append(bare := copy(ply))
        bare.variations = None
        if ply.variations:
            reply, *others = ply.variations
            if others or reply.has_words or len(reply.plies) > 1:
                return None
            order += reply.plies
    return order if len(order) > 2 and reach(start, order[:3]) == 3 else None


def _downward(text: str, plies: Order) -> list[Order]:
    """The other orders that the layout allows: a column may hold single moves, or pairs."""
    if len(plies) < 3 or _numbered_in_turn(plies) or not all(ply.squares for ply in plies):
        return []
    blocks = _blocks(text, plies)
    if any(len(row) > _WIDEST_ROW for block in blocks for row in block):
        return []
    paired = plies[0].number or any(_is_paired(text, block[0]) for block in blocks)
    orders = (
        [ply for block in blocks for ply in _down(text, block, width)]
        for width in ((2, 1) if paired else (1,))
    )
    across = [ply.offset for ply in plies]
    return [order for order in orders if [ply.offset for ply in order] != across]


def _numbered_in_turn(plies: Order) -> bool:
    """Whether the first numbers show that the moves run across, as they do in any archive."""
    numbers = _numbers(plies[:3])
    return len(numbers) > 1 and 0 <= numbers[1] - numbers[0] <= 1


def _numbers(plies: Order) -> list[int]:
    return [int(found[0]) for ply in plies if (found := _DIGITS.search(ply.number))]


def _counts_up(plies: Order) -> bool:
    """Whether the numbers rise, with two moves to each or with one."""
    numbered = [(n, number) for n, ply in enumerate(plies) for number in _numbers([ply])]
    return any(
        all(abs(size * (b - a) - (n - m)) < size for (m, a), (n, b) in pairwise(numbered))
        for size in (2, 1)
    )


def _gap(text: str, ply: WrittenMove, following: WrittenMove) -> str:
    return text[ply.offset + len(ply.text) : following.offset]


def _is_paired(text: str, row: Order) -> bool:
    """Whether a row has a wider space after its second move than after its first."""
    if len(row) < 3:
        return False
    within, between = (len(_gap(text, *row[n : n + 2]).replace("\t", "    ")) for n in (0, 1))
    return between > within + 1


def _blocks(text: str, plies: Order) -> list[_Block]:
    blocks = [[[plies[0]]]]
    for before, ply in pairwise(plies):
        breaks = text.count("\n", before.offset, ply.offset)
        if breaks > 1:
            blocks.append([])
        if breaks:
            blocks[-1].append([])
        blocks[-1][-1].append(ply)
    double_spaced = all(len(block) == 1 for block in blocks)
    return [[row for [row] in blocks]] if double_spaced else blocks


def _down(text: str, block: _Block, width: int) -> Order:
    """A block's moves, column by column. The words beside and below it follow the last."""

    def indent(ply: WrittenMove) -> int:
        return len(text[text.rfind("\n", 0, ply.offset) + 1 : ply.offset].expandtabs())

    full = max(reversed(block), key=len)
    margin = indent(full[0])
    columns: list[Order] = [[] for _ in full]
    for row in block:
        # A short row lacks its last columns, unless it is indented to stand under them.
        shift = indent(row[0]) - margin
        skipped = min(
            range(len(full) - len(row) + 1),
            key=lambda n: abs(full[n].offset - full[0].offset - shift),
        )
        for n, ply in enumerate(row, skipped):
            columns[n // width].append(copy(ply))
    order = [ply for column in columns for ply in column]
    asides = [aside for row in block for ply in row for aside in ply.asides or ()]
    for ply in order:
        ply.asides = None
    order[-1].asides = asides
    return order
