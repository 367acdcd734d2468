"""Reads archives one game at a time, into a list, the games themselves and their positions."""

from __future__ import annotations

import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from checkers_rules import CheckersError, Position
from checkers_rules.openings import DEEPEST, opening_of
from checkers_rules.pdn import Record, write_game
from checkers_rules.pdn.reader import games_in
from checkers_rules.pdn.signs import DIAGRAMS
from checkers_rules.protocol.packing import pack_move
from checkers_rules.protocol.studies import place_of
from checkers_rules.reading import read_each
from checkers_rules.reading.model import reading_of
from checkers_rules.text import text_of
from checkers_rules.variants import Variant, variant_named

from ...faults import Fault, doubts_in, faults_in
from ...prover import Prover
from .positions import Positions

FIRST_ROWS = 30
_GAMES_PER_FILE = 100
_IDENTITY = ("black", "white", "event", "site", "date", "round")
_PLAIN_PDN = re.compile(r"\s*[\[{%]")
_MARKUP = re.compile(r"[*_`\[<\\]")
_YEAR = re.compile(r"(?<![0-9])(?:1[5-9]|20)[0-9]{2}(?=(?:[01][0-9][0-3][0-9])?(?![0-9]))")


class Row(NamedTuple):
    """A game in the list. `opening` is the code of a named one, or else what a tag calls it."""

    id: str
    black: str
    white: str
    event: str
    year: str
    result: str
    opening: str
    variant: int = 0
    """Its place among the index's `variants`."""


class Index(NamedTuple):
    files: Mapping[str, bytes]
    summary: Mapping[str, object]
    """What the page carries: the `count` of games, the `first` rows, and the numbers of files."""
    players: Mapping[str, int]
    """How many games each has, the busiest first."""
    styled: list[str]
    """The files of games in which some have Markdown or diagrams, which only a build can write."""
    faults: tuple[Fault, ...]
    """A `skipped` fault is one game's, and any other is a whole file's, or else is advice."""
    variants: Mapping[str, int]
    """How many games there are of each kind, in the order in which the kinds were met."""


def index_of(archives: Mapping[str, bytes], variant: Variant, only: bool, prover: Prover) -> Index:
    """The index of the legal games in `archives`, which are named as messages name them.

    A game is of the `variant` unless its tags name another. With `only`, that is a fault.
    """
    index, names = prover.now(make_index, variant.name, only, *archives.values()), list(archives)
    faults = (replace(fault, file=names[int(fault.file or 0)]) for fault in index.faults)
    return index._replace(faults=tuple(faults))


def make_index(variant: str, only: bool, *archives: bytes) -> Index:
    """Faults name an archive by its number, so that a cached index outlives a file's name."""
    indexer = _Indexer(variant_named(variant), only)
    for number, content in enumerate(archives):
        for record in indexer.legal_games(str(number), content):
            indexer.add(record)
    return indexer.index()


def packed(value: object) -> bytes:
    """JSON, deflated here because not every host would, and a site's size counts too."""
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


class _Indexer:
    def __init__(self, variant: Variant, only: bool) -> None:
        self.variant, self.only = variant, only
        self.variants = Counter[str]()
        self.rows: list[Row] = []
        self.games: list[str] = []  # as JSON, which the garbage collector need not walk
        self.styled: set[int] = set()
        self.faults: list[Fault] = []
        self.positions = Positions()
        self.copies = Counter[str]()

    def legal_games(self, name: str, content: bytes) -> Iterator[Record]:
        try:
            text = text_of(content)
        except CheckersError as error:
            self.faults.append(Fault(0, str(error), name))
            return
        empty = True
        plain = (reading_of([record]) for record in games_in(text, self.variant))
        for found in plain if _PLAIN_PDN.match(text) else read_each(text, variant=self.variant):
            empty = empty and not (found.games or found.flaws)
            self.faults += () if found.games else faults_in(found, 0, name)
            for record in (found.only_of(self.variant) if self.only else found).games:
                self.faults += (Fault(e.line - 1, e.cause, name, True) for e in record.errors)
                if not record.errors:
                    self.faults += doubts_in(record, name)
                    yield record
        if empty:
            self.faults.append(Fault(0, "the file holds no game", name))

    def add(self, record: Record) -> None:
        nodes = record.root.onward()
        positions = [node.position for node in nodes]
        moves = [
            pack_move(before, node.move) if node.move else ""
            for before, node in zip(positions, nodes[1:], strict=False)
        ]
        number, start, line = len(self.rows), positions[0].key(), " ".join(moves)
        self.variants[record.variant.name] += 1
        self.positions.add(number, record.variant, zip(positions, [*moves, ""], strict=True))
        row = self._row(record, f"{start} {line}", positions)
        game: dict[str, Any] = {"row": _fields(row)}
        if all(moves) and not any(node.children[1:] for node in nodes):
            # A single line needs a place only for each move that has notes.
            places = [
                dict(place_of(node, ply - 1, record.root.counted + ply))
                for ply, node in enumerate(nodes)
                if node.comment or node.intro or node.annotation or node.nags
            ]
            game |= {"start": start, "counted": record.root.counted, "line": line, "notes": places}
        else:
            places = game["places"] = _places(record)
        # The page adds the moves to the PDN, but cannot tell how PDN writes a king's flight.
        if not (places or record.variant.kings_fly):
            record.root.children = []
        if any(map(_is_styled, places)):
            game["styled"] = True
            self.styled.add(number)
        game["pdn"] = write_game(record)
        self.rows.append(row)
        self.games.append(json.dumps(game, separators=(",", ":")))

    def _row(self, record: Record, play: str, positions: list[Position]) -> Row:
        tags = {name.lower(): _known(name, value) for name, value in record.tags.items()}
        tags.setdefault("black", tags.get("red", ""))
        black, white, event, site, date, _ = identity = [tags.get(name, "") for name in _IDENTITY]
        # The moves come first, so that an address still finds a game whose tags were corrected.
        address = _digest(play)[:8] + _digest(ascii(identity))[:4]
        self.copies[address] += 1
        if self.copies[address] > 1:
            address += f"-{self.copies[address]}"
        dates = " ".join((date, tags.get("eventdate", ""), tags.get("year", ""), event))
        year = found[0] if (found := _YEAR.search(dates)) else ""
        opening = opening_of(positions[: DEEPEST + 1]) or tags.get("opening", "").strip("* ")
        variant = list(self.variants).index(record.variant.name)
        return Row(address, black, white, event or site, year, record.result, opening, variant)

    def index(self) -> Index:
        # A game's address tells the page which file holds it.
        count = len(self.rows) // _GAMES_PER_FILE + 1
        file_of = [f"games-{int(row.id[:8], 16) % count}" for row in self.rows]
        games: dict[str, list[str]] = {f"games-{number}": [] for number in range(count)}
        for name, game in zip(file_of, self.games, strict=True):
            games[name].append(game)
        positions = self.positions.files()
        files = {
            "list": packed({**_table(self.rows), "moves": list(self.positions.moves)}),
            **{name: zlib.compress(f"[{','.join(each)}]".encode()) for name, each in games.items()},
            **{f"positions-{n}": content for n, content in enumerate(positions)},
        }
        summary = {
            "count": len(self.rows),
            "first": list(map(_fields, self.rows[:FIRST_ROWS])),
            "games": count,
            "positions": len(positions),
        }
        names = Counter(name for row in self.rows for name in {row.black: 0, row.white: 0} if name)
        styled = sorted({file_of[number] for number in self.styled})
        players = dict(names.most_common())
        return Index(files, summary, players, styled, tuple(self.faults), dict(self.variants))


def _fields(row: Row) -> tuple[object, ...]:
    """The first kind of game goes without saying, as most libraries have no other."""
    return row if row.variant else row[:-1]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _known(name: str, value: str) -> str:
    """A tag's value, unless it only holds the place of one."""
    value = " ".join(value.split())
    return "" if value == name or not value.strip("?-.") else value


def _is_styled(place: dict[str, Any]) -> bool:
    words = place.get("intro", "") + place.get("comment", "")
    return bool(_MARKUP.search(words)) or any(nag in DIAGRAMS for nag, *_ in place.get("signs", ()))


def _places(record: Record) -> list[dict[str, Any]]:
    """The places of a study, with their moves packed. The page works out their children."""
    nodes = [record.root]
    places: list[dict[str, Any]] = [dict(place_of(record.root, -1, record.root.counted))]
    for after, node in enumerate(nodes):
        for child in node.children:
            counted = places[after]["counted"] + 1 if child.move else child.counted
            places.append(dict(place_of(child, after, counted)))
            if child.move:
                places[-1]["move"] = pack_move(node.position, child.move)
        nodes += node.children
    return places


def _table(rows: list[Row]) -> dict[str, object]:
    """Rows as columns of numbers, with each text once."""
    texts: dict[object, int] = {}
    columns = [
        [texts.setdefault(row[column], len(texts)) for row in rows]
        for column in range(1, max(map(len, map(_fields, rows)), default=0))
    ]
    return {"ids": [row.id for row in rows], "columns": columns, "texts": list(texts)}
