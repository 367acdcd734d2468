"""A game with its variations and notes, as the viewer and the analysis board hold it."""

from typing import NotRequired, TypedDict

from ..notation import is_open
from ..pdn import Node, Record
from ..pdn.notes import Notes, Shape, read_notes
from ..pdn.reader import result_on_board
from ..pdn.signs import meaning_of, sign_of
from ..phrases import Phrase, phrase
from ..position import Position
from ..sides import Side
from .positions import describe_move
from .shapes import Ply


class Place(TypedDict):
    """A `move`, or a position from which moves `start`. It names others by their index.

    The first of its `children` is the main line. `counted` is how many plies the move numbers have
    counted once it is reached. `intro` stands before the move and `comment` after it. Each of the
    `signs` is a mark's number, its sign if it has one, and its meaning.
    """

    after: int
    children: list[int]
    counted: int
    move: NotRequired[Ply]
    start: NotRequired[str]
    mark: NotRequired[str]
    signs: NotRequired[list[tuple[int, str, Phrase | None]]]
    intro: NotRequired[str]
    comment: NotRequired[str]
    shapes: NotRequired[list[Shape]]
    commands: NotRequired[str]


class Study(TypedDict):
    """The first of the `places` is the start. One that it does not lead to has been deleted."""

    tags: dict[str, str]
    result: str
    places: list[Place]
    title: NotRequired[Phrase]


def study_of(record: Record) -> Study:
    places = [place_of(record.root, -1, record.root.counted)]
    places[0]["start"] = record.fen
    nodes = [record.root]
    for index, node in enumerate(nodes):
        for child in node.children:
            place = place_of(child, index, child.counted)
            if child.move:
                place["move"] = describe_move(node.position, child.move)
                place["counted"] = places[index]["counted"] + 1
            places[index]["children"].append(len(places))
            places.append(place)
            nodes.append(child)
    study: Study = {"tags": record.tags, "result": record.result, "places": places}
    if title := title_of(record):
        study["title"] = title
    return study


def place_of(node: Node, after: int, counted: int) -> Place:
    """A node's place, as yet without its move and its children."""
    place: Place = {"after": after, "children": [], "counted": counted}
    if not node.move:
        place["start"] = node.position.key()
    if node.annotation:
        place["mark"] = node.annotation
    if node.nags:
        place["signs"] = [(nag, sign_of(nag), meaning_of(nag)) for nag in node.nags]
    if node.intro or node.comment:
        intro, notes = (read_notes(t, node.position.variant) for t in (node.intro, node.comment))
        place["intro"], place["comment"] = intro.words, notes.words
        place["shapes"] = intro.shapes + notes.shapes
        place["commands"] = f"{intro.commands} {notes.commands}".strip()
    return place


def record_of(study: Study) -> Record:
    places = study["places"]
    fen = places[0]["start"]
    record = Record(Position.from_fen(fen), study["tags"] | ({"FEN": fen} if is_open(fen) else {}))
    pending = [(record.root, places[0])]
    for node, place in pending:
        notes = Notes(place.get("comment", ""), place.get("shapes", []), place.get("commands", ""))
        node.comment, node.intro = notes.written(record.variant), place.get("intro", "")
        node.annotation, node.counted = place.get("mark", ""), place["counted"]
        node.nags = tuple(nag for nag, *_ in place.get("signs", ()))
        for child in (places[index] for index in place["children"]):
            if "move" in child:
                node.add(child["move"]["text"])
            else:
                node.children.append(Node(None, Position.from_fen(child["start"])))
            pending.append((node.children[-1], child))
    # A main line that has been played on to the end may no longer bear out the recorded result.
    record.result = (study["result"] != "*" and result_on_board(record)) or study["result"]
    return record


def title_of(record: Record) -> Phrase | None:
    """The players and the event, as far as the tags name them."""

    def tag(name: str) -> str:
        value = record.tags.get(name, "").strip()
        return "" if value in ("?", "-", name) else value

    black, white, event = map(tag, ("Black", "White", "Event"))
    # The sentence's places are named as in American checkers: its `black` is the first mover.
    first, second = (black, white) if record.variant.first is Side.BLACK else (white, black)
    players = (
        phrase("game.players", black=first, white=second) if black and white else black or white
    )
    if players and event:
        return phrase("game.at", players=players, event=event)
    return phrase("game.named", name=players or event) if players or event else None
