"""Writes records in the strict form of PDN 3.0."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..errors import CheckersError, check_type, checked_list, quoted
from ..moves import Move
from ..notation import open_fen
from ..position import Position
from ..variants import Variant
from .game_types import game_type
from .record import Node, Record
from .results import BOTH_LOST, UNFINISHED, plain_result, result_of
from .tokens import HIDE_BRACES

_WIDTH = 79
_SPELLINGS = {name.lower(): name for name in ("FEN", "GameType", "Result", "SetUp")}


def write_games(records: Iterable[Record]) -> str:
    """Several games, with a blank line between them."""
    return "\n".join(map(write_game, checked_list("records", records, Record, "Record objects")))


def write_game(record: Record) -> str:
    """One game, or its legal part. Raises `CheckersError` if it has no `start`.

    >>> print(write_game(Record.from_moves(Position.start(), ["11-15", "22-18", "15x22"])), end="")
    [GameType "21"]
    <BLANKLINE>
    1. 11-15 22-18 2. 15x22 *
    """
    _check_tags(record.tags)
    if record.start is None:
        raise CheckersError(f"the game at line {record.line} has no starting position to write")
    tags = _renamed(record.tags.items())
    variant, fen = record.variant, record.root.position.fen()
    tags["GameType"] = game_type(variant, tags)
    if record.result != UNFINISHED or "Result" in tags:
        tags = _with_result(tags, result_of(record.result, variant), variant)
    # A setup as the first move would be taken for the start, were the start not stated.
    opens_with_setup = any(child.move is None for child in record.root.children)
    if record.fen != Position.start(variant).key() or opens_with_setup:
        tags["FEN"] = fen if record.turn else open_fen(fen)
        if "SetUp" in tags:
            tags["SetUp"] = "1"
    else:
        tags = {name: value for name, value in tags.items() if name not in ("FEN", "SetUp")}
    header = "".join(_tag(name, value) for name, value in tags.items())
    return f"{header}\n{_wrap([*_comment(record.root.comment), *_words(record.root), '*'])}\n"


def _check_tags(tags: dict[str, str]) -> None:
    check_type("tags", tags, dict, "a dict from names to text")
    for name, value in tags.items():
        check_type("a tag's name", name, str, "text")
        check_type(f"the tag {name}", value, str, "text")


def _with_result(tags: dict[str, str], result: str, variant: Variant) -> dict[str, str]:
    """PDN allows five results. Other words, or an overruled result, move to a tag of their own."""
    written = tags.get("Result", "")
    tagged = BOTH_LOST if plain_result(written) == BOTH_LOST else result_of(written, variant)
    tags = tags | {"Result": tagged if result == UNFINISHED else result}
    if written.strip("*?- ") and (tagged == UNFINISHED or tagged != tags["Result"]):
        return _renamed([*tags.items(), ("ResultNote", written)])
    return tags


def _renamed(tags: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The same values under names that PDN allows, numbered where two names become one."""
    renamed: dict[str, str] = {}
    for given, value in tags:
        name = stem = _tag_name(given)
        count = 1
        while name in renamed:
            count += 1
            name = f"{stem}_{count}"
        renamed[name] = value
    return renamed


@lru_cache(maxsize=256)
def _tag_name(name: str) -> str:
    """A capital, then ASCII letters, digits and _. Other alphabets are spelt by code point."""
    if not re.fullmatch(r"\w+", name):
        raise CheckersError(f"{quoted(name)} cannot name a tag: use letters, digits and _")
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
    plain = re.sub("[^A-Za-z0-9_]", lambda other: f"U{ord(other[0]):04X}", plain)
    capital = plain[0].upper() + plain[1:] if plain[0].isalpha() else f"Tag{plain}"
    return _SPELLINGS.get(plain.lower(), capital)


@lru_cache(maxsize=4096)  # An archive repeats its players and events.
def _tag(name: str, value: str) -> str:
    # PDN escapes only quotes. A backslash is escaped just where it would be read as an escape.
    escaped = re.sub(r'"|\\(?=["\\]|\Z)', r"\\\g<0>", re.sub(r"[\0\n\r]+", " ", value))
    return f'[{name} "{escaped}"]\n'


def _comment(text: str) -> list[str]:
    text = " ".join(text.replace("\0", " ").split())
    return [f"{{{text.translate(HIDE_BRACES)}}}"] if text else []


def _words(root: Node) -> Iterator[str]:
    # A stack of words, and of (position before, node, plies before, whether it opens a line,
    # its alternatives), because a long game would overflow recursion.
    stack: list[str | tuple[Position, Node, int, bool, list[Node]]] = []
    if root.children:
        stack.append((root.position, root.children[0], root.counted, True, root.children[1:]))
    while stack:
        if isinstance(item := stack.pop(), str):
            yield item
            continue
        before, node, ply, opens, alternatives = item
        if node.intro:
            yield from _comment(node.intro)
        yield _move(before, node, ply, opens)
        if node.nags or node.comment:
            yield from (f"${nag}" for nag in node.nags)
            yield from _comment(node.comment)
        if node.children:
            first, *others = node.children
            counted = ply + 1 if node.move else node.counted
            stack.append((node.position, first, counted, not node.move, others))
        for other in reversed(alternatives):
            stack += [")", (before, other, ply, True, []), "("]


def _move(before: Position, node: Node, ply: int, opens: bool) -> str:
    if node.move is None:
        return f'/FEN "{node.position.fen()}"/{node.annotation}'
    text = _notation(before, node.move) + node.annotation
    # pydraughts misreads moves if a number is repeated in the main line.
    if ply % 2 == 0:
        return f"{ply // 2 + 1}. {text}"
    return f"{ply // 2 + 1}... {text}" if opens else text


def _notation(before: Position, move: Move) -> str:
    """By its ends if that is enough. If not, a king lands as soon as it can behind each victim."""
    text = before.short_notation(move)
    if len(move.path) == 2 or text != str(move):
        return text
    grid = before.variant.grid

    def flown(route: Move) -> list[int]:
        hops = zip(route.captures, route.path[1:], strict=True)
        return [len(grid.between(*hop) or ()) for hop in hops]

    alike = (route for route, legal in before.routes().items() if legal is move)
    return str(min((route for route in alike if route.captures == move.captures), key=flown))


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
