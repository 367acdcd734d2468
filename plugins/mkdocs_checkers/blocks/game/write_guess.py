"""Guess the move: a game whose sheet is kept out of the page until the reader has earned it."""

from __future__ import annotations

from collections.abc import Callable

from ...html.board import board_html
from ...html.controls import row, steps_row
from ...html.sheet import title_html
from ...html.tags import content_key, data
from ...settings import Settings
from .read import Games
from .write import sheets_for


def guess_data(games: Games) -> str:
    """The reader's run is kept under a key that covers what is asked, and none of the notes."""
    board, guess = games.board, games.guess
    assert board.position
    assert guess
    asked = [choice.ply for choice in guess.choices]
    key = content_key(board.position.fen(), list(map(str, board.score)), asked)
    choices = [(choice.ply, choice.verdicts) for choice in guess.choices]
    return f' data-run="{key}"{data("choices", choices)}'


def guess_html(games: Games, number: int, settings: Settings, inline: Callable[[str], str]) -> str:
    assert games.guess
    words, record = settings.words, games.records[0]
    count = len(games.guess.choices)
    controls = row(words, "reveal restart") + steps_row(words)
    return (
        f'<p class="ck-task"{data("number", number)}>'
        f"<strong>{words('guess.task', side=games.guess.side)}</strong>"
        f' <span class="ck-points">{words("guess.count", count=count)}</span></p>'
        f"{board_html(games.board.opened, settings, controls, 'solve')}"
        f'<div class="ck-panel"><div class="ck-sheet"><p class="ck-title">'
        f'{title_html(record, words)}</p><div class="ck-score-sheet"></div></div>'
        f"<template>{sheets_for(games, settings, inline).html(record)}</template></div>"
    )
