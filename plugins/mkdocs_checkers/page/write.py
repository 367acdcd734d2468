"""Each block as a `<figure>` around its custom element."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from ..blocks.block import Block
from ..blocks.items import Entry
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
    asked = 0
    blocks = [block for _, block in page.blocks]
    for place, block in enumerate([*blocks, page.head] if page.head else blocks):
        # With the cache, a footnote in an answer is referred to only once.
        writer = Writer(settings, cache(inline), publish, prover, f"{name}-{place}", asked + 1)
        yield (widget := write_block(block, writer))
        asked += len(widget.answers)


def write_block(block: Block, writer: Writer) -> Widget:
    look = f'data-palette="{writer.settings.palette}" data-style="{writer.settings.style}"'
    classes = f"ck-{block.kind}{' ck-screen' * block.fills_screen}"
    html = f'{FIGURE}{classes}" id="{writer.figure}" {look}>{block.html(writer)}</figure>'
    told = enumerate(block.paper_answers(writer), writer.number)
    answers = tuple(PaperAnswer(number, writer.figure, each) for number, each in told)
    needs = block.needs() | (Need.OTHER_GAME if OTHER_GAME in html else Need(0))
    kind, entries = Kind(block.kind, needs), tuple(block.entries(writer))
    return Widget(kind, html, answers, entries, writer.cards, block.themes, block.players)


def mention_tag(mention: Mention, name: str) -> str:
    """The opening tag of a live move in the prose, for the board in the figure called `name`."""
    target = data("steps", mention.steps) if mention.steps else data("squares", mention.squares)
    target += data("paths", mention.paths) if mention.paths else ""
    return f'<checkers-move data-for="{name}"{target}>'
