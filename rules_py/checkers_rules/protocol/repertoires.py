"""A set of opening lines as a page gets it. `web/learner/repertoire.js` reads it."""

from collections.abc import Callable, Iterable
from typing import Literal, NotRequired, TypedDict

from ..pdn import Node, read_games
from ..pdn.notes import Shape, read_notes
from ..position import Position
from ..sides import Side
from ..teaching.repertoire import Branch, Repertoire, card_key
from .packing import Packed, pack_move, pack_positions
from .shapes import Operations

Styled = Callable[[str], str]
_SEQUEL_PLIES = 12


class PackedBranch(TypedDict):
    """A packed `move`, with the `comment` of every game that gives it.

    If it is the reader's and marked as bad, it has a `sequel`: the packed moves that the author
    gives after it, each with its comment. If it `joins`, it leads to a position that an earlier
    line has reached. The other branches make a tree.
    """

    move: str
    mark: NotRequired[str]
    comment: NotRequired[str]
    shapes: NotRequired[list[Shape]]
    sequel: NotRequired[list[tuple[str, str]]]
    joins: NotRequired[bool]


class PackedRepertoire(TypedDict):
    """Positions go by their FEN, which names their game.

    Each of the `starts` is a position, the plies that its move numbers skip, and its comment.
    `branches` has the author's moves from each position, the main one first. `cards` has the ID
    of each position in which the reader has a move to know, and `known` all that a board needs
    there. Nothing else is needed to learn or practise the set, so it can be stored as it is.
    """

    side: Literal["black", "white"]
    starts: list[tuple[str, int, str]]
    branches: dict[str, list[PackedBranch]]
    cards: dict[str, str]
    known: Packed


def pack_repertoire(lines: Repertoire, styled: Styled = str) -> PackedRepertoire:
    """Comments are plain text, unless they are `styled` as something else."""
    return {
        "side": "black" if lines.side is Side.BLACK else "white",
        "starts": [
            (at.key(), lines.counted[at], comment_of(lines.setups[at], styled))
            for at in lines.starts
        ],
        "branches": {
            at.key(): [_pack_branch(lines, branch, styled) for branch in branches]
            for at, branches in lines.branches.items()
            if branches
        },
        "cards": {at.key(): card_key(at) for at in lines.cards},
        "known": pack_positions(lines.cards),
    }


def repertoire(text: str, variant: str, side: str) -> PackedRepertoire:
    """The set of a reader's own study, which is given as PDN."""
    games = read_games(text, variant=variant)
    for game in games:
        if game.errors:
            raise game.errors[0]
    return pack_repertoire(Repertoire(games, Side(side)))


def comment_of(nodes: Iterable[Node], styled: Styled = str) -> str:
    """The words of all the nodes' comments. What several games say alike is said once."""
    texts = (text for node in nodes for text in (node.intro, node.comment) if text)
    said = dict.fromkeys(read_notes(text).words for text in texts)
    return " ".join(styled(words) for words in said if words)


def sequel_of(branch: Branch) -> list[Branch]:
    """The first moves with which the author shows what is wrong with a move."""
    nodes = max((node.onward() for node in branch.nodes), key=len)
    moves = nodes[0].moves()[:_SEQUEL_PLIES]
    return [Branch(nodes[n].position, move, [nodes[n + 1]]) for n, move in enumerate(moves)]


def _pack_branch(lines: Repertoire, branch: Branch, styled: Styled) -> PackedBranch:
    packed: PackedBranch = {"move": pack_move(branch.before, branch.move)}
    if branch.mark:
        packed["mark"] = branch.mark
    if comment := comment_of(lines.notes_on(branch), styled):
        packed["comment"] = comment
    if shapes := _shapes(branch.nodes, branch.after):
        packed["shapes"] = shapes
    if lines.avoids(branch):
        packed["sequel"] = [
            (pack_move(each.before, each.move), comment_of(each.nodes, styled))
            for each in sequel_of(branch)
        ]
    if lines.joins(branch):
        packed["joins"] = True
    return packed


def _shapes(nodes: Iterable[Node], position: Position) -> list[Shape]:
    drawn = (read_notes(node.comment, position.variant).shapes for node in nodes if node.comment)
    return list(dict.fromkeys(shape for shapes in drawn for shape in shapes))


OPERATIONS: Operations = {"repertoire": repertoire}
