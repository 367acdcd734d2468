"""Guess the move: a game whose sheet is kept out of the page until the reader has earned it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from checkers_rules import Position, Side

from ...board import Board
from ...html.board import board_html
from ...html.controls import row, steps_row
from ...html.known import known_data
from ...html.needs import Need
from ...html.sheet import title_html
from ...html.tags import data, element
from ...html.writer import Writer, paper_answer
from ...prover import Prover
from ..items import content_key
from ..options import Options
from .verdicts import NODES_A_GAME, NODES_A_MOVE, judge_guesses
from .viewer import Games


@dataclass(frozen=True)
class Choice:
    """A position after `ply` plies, with what is to be said of the moves that were not played."""

    ply: int
    position: Position
    verdicts: Mapping[str, str] = field(default_factory=dict)
    """By move: "good", "proved" or "refuted". Any other is worse by the engine's estimate."""


@dataclass(frozen=True, kw_only=True)
class Guess(Games):
    kind = "guess"
    page_needs = Need.SCRIPT_WHEN_NEAR
    side: Side
    choices: tuple[Choice, ...]

    @property
    def key(self) -> str:
        """The ID of the reader's run covers what is asked, and none of the notes."""
        asked = [choice.ply for choice in self.choices]
        return content_key(self.board.start.key(), list(map(str, self.board.score)), asked)

    def proved(self, prover: Prover) -> Self:
        fen, moves = self.board.start.key(), tuple(map(str, self.board.score))
        nodes = min(NODES_A_MOVE, NODES_A_GAME // len(self.choices))
        found = prover.each(judge_guesses, [(fen, moves[: c.ply + 1], nodes) for c in self.choices])
        judged = zip(self.choices, found, strict=True)
        return replace(self, choices=tuple(replace(c, verdicts=said or {}) for c, said in judged))

    def html(self, writer: Writer) -> str:
        words, record = writer.words, self.records[0]
        known = known_data(self.board, [choice.position for choice in self.choices])
        choices = data("choices", [(choice.ply, choice.verdicts) for choice in self.choices])
        controls = row(words, "reveal restart") + steps_row(words)
        content = (
            f'<p class="ck-task"{data("number", writer.number)}>'
            f"<strong>{words('guess.task', side=self.side)}</strong>"
            f' <span class="ck-points">{words("guess.count", count=len(self.choices))}</span></p>'
            f"{board_html(self.board.opened, writer.settings, controls, 'solve')}"
            f'<div class="ck-panel"><div class="ck-sheet"><p class="ck-title">'
            f'{title_html(record, words)}</p><div class="ck-score-sheet"></div></div>'
            f"<template>{self.sheets(writer).html(record)}</template></div>"
        )
        attributes = f'{known} data-run="{self.key}"{choices}'
        return element(self.kind, attributes, content) + writer.caption(self.board)

    def paper_answers(self, writer: Writer) -> Iterator[str]:
        yield paper_answer(_moves_to_guess(self.board), writer.words("html.basis.played"), "")


def guess_of(games: Games, side: Side, given: Options) -> Guess:
    """Asks for the moves of `side` that were not forced, from where the board opens."""
    board, positions = games.board, games.board.positions
    choices = tuple(
        Choice(ply, positions[ply])
        for ply in range(board.opens, len(board.score))
        if positions[ply].turn is side and len(positions[ply].legal_moves()) > 1
    )
    if not choices:
        where = f"after ply {board.opens}" if board.opens else "in this game"
        raise given.error("guess", f"{side} has no move to choose {where}")
    return Guess(**vars(games), side=side, choices=choices)


def _moves_to_guess(board: Board) -> str:
    first = board.opens + (board.start.turn is not board.variant.first)
    written = []
    for ply, move in enumerate(board.score[board.opens :], first):
        turn, reply = divmod(ply, 2)
        number = f"{turn + 1}{'...' if reply else '.'}\xa0"
        written.append(f"{number * (ply == first or not reply)}{move}")
    return " ".join(written)
