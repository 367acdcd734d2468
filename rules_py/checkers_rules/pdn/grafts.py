"""Joins a book's notes to the tree: their moves as variations, and their words as comments."""

import re
from typing import NamedTuple

from ..phrases import phrase
from ..position import Position
from . import routes
from .columns import in_order
from .draft import Draft, DraftFault, Footnote, Line, Passage, WrittenMove, whole_moves
from .record import Node
from .replay import joined, replay
from .routes import reach

_SENTENCES = re.compile(r"(.*[.;!?])(\s.*|)", re.DOTALL)
_OFFERS_A_MOVE = re.compile(r"(?i)(?:\A|\bor)\W*\Z")
_CROWNED = "K"  # After a move, this letter may say only that it makes a king.


class _Fork(NamedTuple):
    """The `node` from which moves are played, and the one before it if that is known."""

    node: Node
    parent: Node | None = None


def join_footnotes(draft: Draft, start: Position) -> list[DraftFault]:
    """Join each note at its pointer. Returns the pointers of a game that has no notes at all."""
    for note in draft.footnotes:
        if note.pointer and note.pointer.place:  # If not, a fault has been reported.
            _Graft(draft.text, draft.faults, start, *note.pointer.place).join(note)
    unanswered = [
        DraftFault(
            pointer.offset,
            None,
            f'there is no note {label}: add a line below the moves that starts with "({label})"',
            phrase("error.no-note", letter=label),
        )
        for label, pointers in draft.pointers.items()
        for pointer in pointers
        if label != _CROWNED
    ]
    if not draft.footnotes:
        return unanswered
    draft.faults += unanswered
    return []


class _Graft:
    """One note, about the move that leads from `before` to `noted`."""

    def __init__(
        self, text: str, faults: list[DraftFault], start: Position, before: Node, noted: Node
    ) -> None:
        self._text, self._faults, self._start = text, faults, start
        self._noted = noted
        # Its first move shows whether a line replaces the move or answers it: the sides differ.
        self._forks = [_Fork(before), _Fork(noted, before)]
        self._line: list[Node] = []  # the nodes of the last passage, from where it forks
        self._words = ""  # those that wait for a move to follow or to precede

    def join(self, note: Footnote) -> None:
        for passage in note.passages:
            self._words += passage.words
            if not self._add(passage):
                return
        self._say(self._words + note.closing)

    def _say(self, words: str) -> None:
        node = self._line[-1] if self._line else self._noted
        if re.search(r"\w", words):
            node.comment = joined([node.comment, re.sub("[{}]", "", words).lstrip(" \n,;.:")])

    def _add(self, passage: Passage) -> bool:
        """Play a passage from the one place where it is legal. False if there is no such place."""
        plies = passage.line.plies
        onward = [_Fork(self._line[-1])] if self._line else []
        last_move = [_Fork(self._line[-2])] if self._line else []
        forks = {fork.node: fork for fork in (*onward, *last_move, *self._forks)}.values()
        orders = {fork: in_order(self._text, plies, fork.node.position) for fork in forks}
        reached = {fork: reach(fork.node.position, orders[fork][0]) for fork in forks}
        fitting = [fork for fork in forks if reached[fork] == len(plies)]
        if not fitting and self._is_a_choice(plies):
            for ply in plies:
                self._play(self._fork_for(ply), [ply], ply.text)
            return True
        if not fitting and self._is_only_spoken_of(plies):
            self._words += passage.written
            return True
        if len(fitting) > 1:
            fitting = self._meant(fitting, onward)
        if len(fitting) > 1:
            self._faults.append(_doubt(plies[0], fitting, onward))
            return False
        fork = fitting[0] if fitting else max(forks, key=lambda each: _fit(each, reached, plies))
        order, doubt = orders[fork]
        self._faults += filter(None, [doubt])
        self._play(fork, order, passage.written)
        return bool(fitting)

    def _meant(self, fitting: list[_Fork], onward: list[_Fork]) -> list[_Fork]:
        """Of several places, those that the words before the moves allow."""
        said = re.split(r"[.;]\s", self._words)
        if re.search(r"(?i)\b(?:or|instead)\b", said[-1]):
            return [fork for fork in fitting if fork in self._forks] or fitting
        if len(said) == 1 or re.search(r"(?i)\b(?:then|continue)\b", said[-1]):
            return fitting[:1]
        return fitting

    def _fork_for(self, ply: WrittenMove) -> _Fork:
        return max(self._forks, key=lambda fork: reach(fork.node.position, [ply]))

    def _is_a_choice(self, plies: list[WrittenMove]) -> bool:
        """Whether the moves are all one side's, as in "9-13, 9-14 and 10-14 also draw"."""
        listed = "," in self._text[plies[0].offset : plies[-1].offset]
        position = self._fork_for(plies[0]).node.position
        return listed and all(reach(position, [ply]) for ply in plies)

    def _is_only_spoken_of(self, plies: list[WrittenMove]) -> bool:
        """Whether a sentence names a single move, a threat or an opening, and plays nothing."""
        if any(ply.pointers for ply in plies) or _OFFERS_A_MOVE.search(self._words[-40:]):
            return False
        position = self._noted.position
        elsewhere = position.with_turn(position.turn.opponent), self._start
        return len(plies) == 1 or any(reach(each, plies) == len(plies) for each in elsewhere)

    def _play(self, fork: _Fork, plies: list[WrittenMove], written: str) -> None:
        node, parent = fork
        line = Line(plies[0].offset)
        line.plies = whole_moves(plies, self._start.variant)
        goes_on = node in self._line[-1:]
        repeated = []
        while line.plies and (child := _already_played(node, line.plies[0])):
            repeated.append(line.plies.pop(0).text)
            node, parent = child, node
        if not line.plies:
            self._words += written
            return
        # Said again, the last move opens a variation, and the game ends where it did.
        again = parent.add(node.move) if parent and node.move and not node.children else None
        if goes_on:
            self._say(self._words)
        else:
            sentences = _SENTENCES.fullmatch(self._words)
            self._say(sentences[1] if sentences else "")
            intro = sentences[2] if sentences else self._words
            unshown = repeated[:-1] if again else repeated
            line.intro = [intro.lstrip(" \n,"), *unshown] if re.search(r"\w", intro) else []
        if again:
            node = again
            node.intro, line.intro = joined(line.intro), []
        count = len(node.children)
        replay(node, line, self._faults)
        if len(node.children) > count:
            self._line = [node, *node.children[count].onward()]
        self._words = ""


def _already_played(node: Node, ply: WrittenMove) -> Node | None:
    """The child that a note only repeats, on its way to a new move."""
    if ply.comments or ply.pointers or ply.variations or ply.annotation:
        return None
    moves = routes.fitting(node.position, ply.squares)
    return next((child for child in node.children if [child.move] == moves), None)


def _fit(fork: _Fork, reached: dict[_Fork, int], plies: list[WrittenMove]) -> tuple[int, bool]:
    """How well illegal moves suit a place, so that the fault names the move that is wrong."""
    position = fork.node.position
    piece = position.pieces().get(plies[0].squares[0])
    return reached[fork], bool(piece and piece.side is position.turn)


def _doubt(ply: WrittenMove, fitting: list[_Fork], onward: list[_Fork]) -> DraftFault:
    first, second = (
        f"after {fork.node.move}" if fork.node.move else "at the start" for fork in fitting[:2]
    )
    nearer = 'write "then" before it' if fitting[0] in onward else "put it in ( ) after that line"
    reason = (
        f"{ply.text} is legal both {first} and {second}:"
        f' {nearer} for the first, or write "or" before it for the second'
    )
    return DraftFault(ply.offset, None, reason, phrase("error.two-places", move=ply.text))
