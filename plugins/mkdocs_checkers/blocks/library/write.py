"""A library of games: a board, with a list, an explorer and a game as the tabs of its panel."""

from __future__ import annotations

from base64 import b64encode

from checkers_rules import Side
from checkers_rules.pdn import read_games

from ...html.board import board_html
from ...html.controls import panel, row, steps_row
from ...html.openings import opening_html, opening_names
from ...html.sheet import Sheets
from ...html.tags import Publish, data
from ...settings import Settings
from .files import packed, remembered, unpacked
from .positions import KEYS
from .read import Library

_VIEWS = ("list", "explorer", "game")
_ORDERS = ("archive", "black", "white", "event", "year", "result", "opening")


def library_files(library: Library, settings: Settings) -> dict[str, bytes]:
    """What the page fetches, by path in the folder of attachments."""
    (folder, contents), styled = library.index.files, library.index.summary["styled"]
    if styled:
        sheets = Sheets(settings, None, library.board.top, library.board.numbers)
        folder, written = remembered(
            {folder: repr((sheets, settings.words.entries)).encode()},
            lambda: {name: _with_sheets(contents[name], sheets) for name in styled},
        )
        contents = {**contents, **written}
    return {f"{folder}/{name}.bin": content for name, content in contents.items()}


def _with_sheets(file: bytes, sheets: Sheets) -> bytes:
    games = unpacked(file)
    for game in games:
        if game.pop("styled", False):
            game["sheet"] = sheets.html(read_games(game["pdn"])[0])
    return packed(games)


def library_data(library: Library, settings: Settings, publish: Publish) -> str:
    """Where the page finds its files. If it can have none, it carries them."""
    files, summary = library_files(library, settings), library.index.summary
    urls = [publish(path, content) for path, content in files.items()]
    told = {
        "count": summary["count"],
        "first": summary["first"],
        "games": summary["games"],
        "positions": summary["positions"],
        "keys": KEYS,
        "openings": opening_names(settings.words),
    }
    if all(urls):
        return data("archive", {**told, "folder": urls[0].rpartition("/")[0]})
    carried = {path.partition("/")[2]: b64encode(files[path]).decode() for path in files}
    return data("archive", {**told, "carried": carried})


def library_html(library: Library, settings: Settings, name: str) -> str:
    words = settings.words
    tabs = "".join(
        f'<button type="button" data-view="{view}" aria-controls="{name}-{view}"'
        f' aria-pressed="{str(view == _VIEWS[0]).lower()}">{words(f"html.view.{view}")}</button>'
        for view in _VIEWS
    )
    sides = {side.value: side for side in Side}
    orders = "".join(
        f'<option value="{order}">{words(f"html.order.{order}", **sides)}</option>'
        for order in _ORDERS
    )
    search, reverse = words("html.field.search"), words("html.do.reverse")
    games = (
        '<ol class="ck-found"></ol>'
        f'<button type="button" class="ck-button ck-more" hidden>{words("html.do.more")}</button>'
    )
    count = '<p class="ck-count" aria-live="polite"></p>'
    columns = "".join(
        f'<th scope="col">{words(f"html.column.{column}")}</th>'
        for column in ("move", "games", "score")
    )
    views = (
        f'<input type="search" name="search" aria-label="{search}" placeholder="{search}"'
        ' autocomplete="off" spellcheck="false" enterkeyhint="search">'
        f'<div class="ck-order">{count}<select name="sort" autocomplete="off"'
        f' aria-label="{words("html.field.sort")}">{orders}</select>'
        f'<button type="button" class="ck-button" name="reverse" title="{reverse}"'
        ' aria-pressed="false"><svg viewBox="0 0 24 24" aria-hidden="true">'
        '<path d="M12 5v14M6 13l6 6 6-6"/></svg></button></div>'
        f'<div class="ck-scroll">{games}</div>',
        f'<div class="ck-scroll"><table class="ck-played"><thead><tr>{columns}</tr></thead>'
        f"<tbody></tbody></table>{count}{games}</div>",
        '<div class="ck-heading"></div><div class="ck-score-sheet" role="group"'
        f' aria-label="{words("html.moves")}" tabindex="0"></div>{row(words, "pdn close")}',
    )
    panes = "".join(
        f'<div class="ck-pane" id="{name}-{view}" data-pane="{view}"'
        f"{' hidden' * (view != _VIEWS[0])}>{content}</div>"
        for view, content in zip(_VIEWS, views, strict=True)
    )
    return (
        f'<div class="ck-task ck-views">{tabs}</div>'
        + board_html(library.board, settings, steps_row(words), "library")
        + panel(words, opening_html(words) + panes)
    )
