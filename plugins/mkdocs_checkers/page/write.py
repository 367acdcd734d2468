"""Each block as a `<figure>` around its custom element."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from ..blocks.block import Block
from ..blocks.items import Entry, content_key
from ..html.board import OTHER_GAME
from ..html.needs import Kind, Need
from ..html.tags import data
from ..html.writer import Cards, Inline, Publish, Writer
from ..prover import Prover
from ..settings import Settings
from .paper import PaperAnswer
from .prose import Mention
from .read import Page

FIGURE = '<figure class="checkers '
"""How every widget starts."""


@dataclass(frozen=True)
class Widget:
    """A block as it is written, with all that its page and its site must know of it."""

    kind: Kind
    html: str
    answers: tuple[PaperAnswer, ...]
    entries: tuple[Entry, ...]
    cards: Cards
    themes: Iterable[str]
    players: Mapping[str, int] | None


def write_blocks(
    page: Page, name: str, settings: Settings, inline: Inline, publish: Publish, prover: Prover
) -> Iterator[Widget]:
    """The figures' ids are `name` and their numbers. The head of a test comes last."""
    asked, taken = 0, None if page.head else Counter[str]()  # No part of a test is shown alone.
    blocks = [block for _, block in page.blocks]
    for place, block in enumerate([*blocks, page.head] if page.head else blocks):
        # With the cache, a footnote in an answer is referred to only once.
        writer = Writer(settings, cache(inline), publish, prover, f"{name}-{place}", asked + 1)
        yield (widget := write_block(block, writer, taken))
        asked += len(widget.answers)


def write_block(block: Block, writer: Writer, taken: Counter[str] | None = None) -> Widget:
    """If it may be shown in other sites, `taken` counts the names of the widgets above it."""
    look = f'data-palette="{writer.settings.palette}" data-style="{writer.settings.style}"'
    classes = f"ck-{block.kind}{' ck-screen' * block.fills_screen}"
    content = block.html(writer)
    told = enumerate(block.paper_answers(writer), writer.number)
    answers = tuple(PaperAnswer(number, writer.figure, each) for number, each in told)
    needs = block.needs() | (Need.OTHER_GAME if OTHER_GAME in content else Need(0))
    kind, entries = Kind(block.kind, needs), tuple(block.entries(writer))
    named = ""
    if taken is not None and block.is_offered:
        named = f' data-embed="{_embed_name(block, entries, taken)}"'
    html = f'{FIGURE}{classes}" id="{writer.figure}" {look}{named}>{content}</figure>'
    return Widget(kind, html, answers, entries, writer.cards, block.themes, block.players)


def _embed_name(block: Block, entries: Iterable[Entry], taken: Counter[str]) -> str:
    """What frames in other sites call a widget, so it outlasts changes to the words of its page."""
    asked = [entry.key for entry in entries if entry.kind == "question"]
    shown = [(board.fen, *map(str, board.score)) for board in block.boards if board.drawn]
    name = content_key(block.kind, asked[:1] or shown)[:6]
    taken[name] += 1
    return name if taken[name] == 1 else f"{name}-{taken[name]}"


def mention_tag(mention: Mention, name: str) -> str:
    """The opening tag of a live move in the prose, for the board in the figure called `name`."""
    target = data("steps", mention.steps) if mention.steps else data("squares", mention.squares)
    target += data("paths", mention.paths) if mention.paths else ""
    return f'<checkers-move data-for="{name}"{target}>'
