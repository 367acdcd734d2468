"""The ballots under their first moves, and a trainer for whichever the reader opens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate, groupby

from checkers_rules import Position, Side
from checkers_rules.openings import DECK, opening_of
from checkers_rules.openings.book import book_moves
from checkers_rules.phrases import phrase
from checkers_rules.teaching.coach import tell_book_value

from ...board import Board
from ...html.controls import ALERT, row, segments
from ...html.tags import data, element
from ...html.trainer import trainer_html
from ...html.writer import Writer
from ...locales import Words
from ..library.index import Index
from ..library.results import results_at
from .lines import packed_lines

_START = Position.start()


def deck_html(index: Index | None, writer: Writer) -> str:
    words, groups = writer.words, []
    rows = zip(DECK, _rows(index, writer), strict=True)
    for first, group in groupby(rows, lambda each: each[0][0]):
        listed = [html for _, html in group]
        groups.append(
            f"<details><summary><b>{first}</b> {_name(words, [first])}"
            f"<small>{words('html.deck.ballots', count=len(listed))}</small></summary>"
            f"<ul>{''.join(listed)}</ul></details>"
        )
    sides = {side.value: words(f"side.{side.value}") for side in Side}
    content = (
        f"<form>{segments(words, 'human', sides, _START.turn.value)}</form>"
        f"<p>{words('html.deck.about', side=_START.turn)}</p>"
        f"{''.join(groups)}{_practice(writer)}"
    )
    return element("deck", data("start", _START.key()), content)


def _rows(index: Index | None, writer: Writer) -> Iterator[str]:
    words, positions = writer.words, [_START.after(moves) for moves in DECK]
    results = results_at(index, positions) if index else [None] * len(DECK)
    packed = writer.prover.each(packed_lines, [(moves,) for moves in DECK])
    for moves, position, found, lines in zip(DECK, positions, results, packed, strict=True):
        file = f' data-file="{url}"' if lines and (url := writer.attach(lines)) else ""
        yield (
            f'<li data-fen="{position.key()}"{file}><p><b>{" ".join(moves)}</b> '
            f"<small>{_name(words, moves)}</small></p>{_value(words, position)}"
            f"{'' if found is None else _games(words, found)}</li>\n"
        )


def _name(words: Words, moves: Sequence[str]) -> str:
    code = opening_of(accumulate(moves, Position.play, initial=_START))
    return escape(words.told(phrase(f"html.opening.{code}")))


def _value(words: Words, position: Position) -> str:
    if not (valued := book_moves(position)):
        return ""
    value = tell_book_value(-valued[0].score)  # White is to move.
    return f'<p class="ck-value">{words("html.deck.value", value=value)}</p>'


def _games(words: Words, results: Counter[str]) -> str:
    if not (count := results.total()):
        return f'<p class="ck-reached">{words("html.deck.unplayed")}</p>'
    black, white, drawn = (results[score] for score in _START.variant.scores)
    said = phrase(
        "games.score", first=Side.BLACK, second=Side.WHITE, black=black, drawn=drawn, white=white
    )
    if unfinished := count - black - white - drawn:
        said = phrase("games.score-open", results=said, open=unfinished)
    score = escape(words.told(said))
    parts = {"black": black, "drawn": drawn, "white": white, "open": unfinished}
    bar = "".join(f'<i data-part="{k}">{n}</i>' for k, n in parts.items() if n)
    return (
        f'<p class="ck-reached"><a>{words("games.count", count=count, games=count)}'
        f'<span role="img" aria-label="{score}" title="{score}">{bar}</span></a></p>'
    )


def _practice(writer: Writer) -> str:
    settings, name = writer.settings, writer.figure
    trainer = trainer_html(Board(_START, _START.turn, Side.WHITE), _START.turn, settings)
    return (
        f'<dialog aria-labelledby="{name}-title"><header><p id="{name}-title"></p>'
        f"{row(writer.words, 'done')}</header>{ALERT}"
        f'<figure class="ck-openings checkers" id="{name}-trainer"'
        f' data-palette="{settings.palette}" data-style="{settings.style}">'
        f"{element('openings', '', trainer)}</figure></dialog>"
    )
