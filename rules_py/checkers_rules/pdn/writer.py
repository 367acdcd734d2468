"""Writes records in the strict form of PDN 3.0."""

import re
from collections.abc import Iterable, Iterator

from ..errors import CheckersError, quoted
from ..position import Position
from .other_games import GAME_TYPE
from .record import UNFINISHED, Node, Record
from .tokens import HIDE_BRACES

_WIDTH = 79


def write_games(records: Iterable[Record]) -> str:
    """Several games, with a blank line between them."""
    return "\n".join(map(write_game, records))


def write_game(record: Record) -> str:
    """One game, or its legal part. Raises `CheckersError` if it has no `start`.

    >>> print(write_game(Record.from_moves(Position.start(), ["11-15", "22-18", "15x22"])), end="")
    [GameType "21"]
    <BLANKLINE>
    1. 11-15 22-18 2. 15x22 *
    """
    if record.start is None:
        raise CheckersError(f"the game at line {record.line} has no starting position to write")
    tags = record.tags | {"GameType": record.tags.get("GameType") or GAME_TYPE}
    if record.result != UNFINISHED:
        tags["Result"] = record.result
    # A setup as the first move would be taken for the start, were the start not stated.
    opens_with_setup = any(child.move is None for child in record.root.children)
    if record.start != Position.start() or opens_with_setup:
        tags["FEN"] = record.start.fen()
    else:
        tags = {name: value for name, value in tags.items() if name.upper() not in ("FEN", "SETUP")}
    header = "".join(_tag(name, value) for name, value in tags.items())
    return f"{header}\n{_wrap([*_comment(record.root.comment), *_words(record.root), '*'])}\n"


def _tag(name: str, value: str) -> str:
    if not re.fullmatch(r"\w+", name):
        raise CheckersError(f"{quoted(name)} cannot name a tag: use letters, digits and _")
    escaped = re.sub(r"[\0\n\r]+", " ", value).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]\n'


def _comment(text: str) -> list[str]:
    text = " ".join(text.replace("\0", " ").split())
    return [f"{{{text.translate(HIDE_BRACES)}}}"] if text else []


def _words(root: Node) -> Iterator[str]:
    # A stack of words, and of (position before, node, plies before, whether it opens a line,
    # its alternatives), because a long game would overflow recursion.
    stack: list[str | tuple[Position, Node, int, bool, list[Node]]] = []
    if root.children:
        stack.append((root.position, root.children[0], 0, True, root.children[1:]))
    while stack:
        if isinstance(item := stack.pop(), str):
            yield item
            continue
        before, node, ply, opens, alternatives = item
        yield from _comment(node.intro)
        yield _move(before, node, ply, opens)
        yield from (f"${nag}" for nag in node.nags)
        yield from _comment(node.comment)
        if node.children:
            first, *others = node.children
            stack.append((node.position, first, ply + 1 if node.move else 0, False, others))
        for other in reversed(alternatives):
            stack += [")", (before, other, ply, True, []), "("]


def _move(before: Position, node: Node, ply: int, opens: bool) -> str:
    if node.move is None:
        return f'/FEN "{node.position.fen()}"/{node.annotation}'
    text = before.short_notation(node.move) + node.annotation
    # pydraughts misreads moves unless the first mover, even White, has the numbers, and no
    # number is repeated in the main line.
    if ply % 2 == 0:
        return f"{ply // 2 + 1}. {text}"
    return f"{ply // 2 + 1}... {text}" if opens else text


def _wrap(words: list[str]) -> str:
    lines = [""]
    previous = "("
    for word in words:
        if previous == "(" or word == ")":
            lines[-1] += word
        elif len(lines[-1]) + len(word) < _WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
        previous = word
    return "\n".join(lines)
