"""A library of games: a board, with a list, an explorer and a game as the tabs of its panel."""

from __future__ import annotations

import json
import zlib
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from checkers_rules import Position, Side
from checkers_rules.openings import named_positions
from checkers_rules.openings.book import may_hold
from checkers_rules.pdn import read_games
from checkers_rules.phrases import phrase
from checkers_rules.variants import variant_named

from ...board import Board
from ...html.board import board_html
from ...html.controls import panel, row, score_sheet, steps_row
from ...html.openings import opening_html, opening_names
from ...html.sheet import Sheets
from ...html.tags import data
from ...html.writer import Writer
from ...locales.files import Source
from ...settings import Settings
from .book import book_files
from .index import Index, packed
from .positions import keys_of

_VIEWS = ("list", "explorer", "game")


def with_sheets(
    file: bytes, top: str, numbers: bool, style: str, language: str | None, own: tuple[Source, ...]
) -> bytes:
    """A file of games, with the sheet of each that has Markdown or diagrams."""
    settings = Settings(style=style, language=language, own=own)
    sheets, games = Sheets(settings, None, Side(top), numbers), json.loads(zlib.decompress(file))
    for game in games:
        if game.pop("styled", False):
            game["sheet"] = sheets.html(read_games(game["pdn"])[0])
    return packed(games)


def library_data(index: Index, board: Board, writer: Writer) -> str:
    """Where the page finds its files. If it can have none, it carries them."""
    files, settings = dict(index.files), writer.settings
    numbers = settings.numbers if board.numbers is None else board.numbers
    look = board.top.value, numbers, settings.style, settings.language, settings.own
    questions = [(files[name], *look) for name in index.styled]
    # Until a file has its sheets, the page shows its games without Markdown and diagrams.
    written = zip(index.styled, writer.prover.each(with_sheets, questions), strict=True)
    files |= {name: content for name, content in written if content}
    folder = _published(files, writer)
    variants = [_described(name, len(index.variants) > 1, writer) for name in index.variants]
    named = any(each.variant.name in index.variants for each in named_positions())
    openings = opening_names(settings.words) if named else {}
    told = {**index.summary, "variants": variants, "openings": openings}
    if folder:
        return data("archive", {**told, "folder": folder})
    carried = {f"{name}.bin": b64encode(content).decode() for name, content in files.items()}
    return data("archive", {**told, "carried": carried})


def _published(files: Mapping[str, bytes], writer: Writer) -> str:
    """The address of the files' folder. It is empty if the page can have no files."""
    # The name changes with any of the files, so that a reader never mixes old ones with new.
    folder = sha256(b"".join(sha256(each).digest() for each in files.values())).hexdigest()[:16]
    urls = [writer.publish(f"{folder}/{name}.bin", content) for name, content in files.items()]
    return urls[0].rpartition("/")[0] if all(urls) else ""


def _described(name: str, mixed: bool, writer: Writer) -> dict[str, object]:
    """What the page knows of a kind of game. It has a `title` only among others."""
    variant = variant_named(name)
    title = writer.words.told(phrase(f"variant.{name}")) if mixed else ""
    told = {"name": name, "title": title, "first": variant.first.value, **keys_of(variant)}
    if may_hold(Position.start(name)) and (folder := _published(book_files(), writer)):
        told["book"] = {"url": folder, "files": len(book_files())}
    return told


def library_html(board: Board, settings: Settings, name: str) -> str:
    words = settings.words
    tabs = "".join(
        f'<button type="button" data-view="{view}" aria-controls="{name}-{view}"'
        f' aria-pressed="{str(view == _VIEWS[0]).lower()}">{words(f"html.view.{view}")}</button>'
        for view in _VIEWS
    )
    sides = {side.value: side for side in Side}
    players = board.variant.first.value, board.variant.first.opponent.value
    orders = "".join(
        f'<option value="{order}">{words(f"html.order.{order}", **sides)}</option>'
        for order in ("archive", *players, "event", "year", "result", "opening")
    )
    search, reverse = words("html.field.search"), words("html.do.reverse")
    games = (
        '<ol class="ck-found"></ol>'
        f'<button type="button" class="ck-button ck-more" hidden>{words("html.do.more")}</button>'
    )
    count = '<p class="ck-count" aria-live="polite"></p>'
    columns = "".join(
        f'<th scope="col">{words(f"html.column.{column}")}</th>'
        for column in ("move", "games", "score", "book")
    )
    views = (
        f'<input type="search" name="search" aria-label="{search}" placeholder="{search}"'
        ' autocomplete="off" spellcheck="false" enterkeyhint="search">'
        '<div class="ck-outcomes" hidden></div>'
        f'<div class="ck-order">{count}<select name="sort" autocomplete="off"'
        f' aria-label="{words("html.field.sort")}">{orders}</select>'
        f'<button type="button" class="ck-button" name="reverse" title="{reverse}"'
        ' aria-pressed="false"><svg viewBox="0 0 24 24" aria-hidden="true">'
        '<path d="M12 5v14M6 13l6 6 6-6"/></svg></button></div>'
        f'<div class="ck-scroll">{games}</div>',
        f'<div class="ck-scroll"><table class="ck-played"><thead><tr>{columns}</tr></thead>'
        '<tbody></tbody></table><div class="ck-book"><div class="ck-unplayed"></div>'
        f"<p>{words('html.book-values')}</p></div>{count}{games}</div>",
        f'<div class="ck-heading"></div>{score_sheet(words)}{row(words, "share pdn close")}',
    )
    explore, step = words("html.idle.library"), words("html.idle.step")
    panes = "".join(
        f'<div class="ck-pane" id="{name}-{view}" data-pane="{view}"'
        f' data-idle="{idle}"{" hidden" * (view != _VIEWS[0])}>{content}</div>'
        for view, content, idle in zip(_VIEWS, views, (explore, explore, step), strict=True)
    )
    return (
        f'<div class="ck-task ck-views">{tabs}</div>'
        + board_html(board, settings, steps_row(words), "library")
        + panel(words, opening_html(words) + panes)
    )
