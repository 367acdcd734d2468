"""Every form of every position reads back, and no text gives a foreign error."""

from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_rules import Piece, Position, Side
from checkers_rules.diagram import DiagramError, read_diagram, write_diagram
from checkers_rules.squares import KING_ROW, SQUARES, square_at

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
sides = st.sampled_from(Side)


@st.composite
def positions(draw, least=0):
    squares = iter(draw(st.permutations(SQUARES)))
    pieces = {}
    for side in Side:
        for king in draw(st.lists(st.booleans(), min_size=least, max_size=12)):
            square = next(squares)
            pieces[square] = Piece(side, king=king or square in KING_ROW[side])
    return Position.from_pieces(pieces, draw(sides))


def forms(position, symbols, empty):
    def cell(row, column):
        square = square_at(row, column)
        piece = square and position.piece_at(square)
        return symbols[2 * (piece.side is Side.WHITE) + piece.king] if piece else empty

    full = [[cell(row, column) for column in range(8)] for row in range(8)]
    dark = [row[1 - n % 2 :: 2] for n, row in enumerate(full)]
    spaced, compact = [" ".join(row) for row in full], ["".join(row) for row in full]
    staggered = [("" if n % 2 else "  ") + "   ".join(row) for n, row in enumerate(dark)]
    for rows in spaced, compact, staggered:
        yield "\n".join(rows)
        yield "The position: " + " ".join(rows)
        yield "\n".join(["  a b c d e f g h", *[f"{8 - n} {row}" for n, row in enumerate(rows)]])
        yield "\n".join([*[f"{row} {8 - n}" for n, row in enumerate(rows)], "A B C D E F G H"])
        yield "\n".join(["+--------+", *[f"{8 - n}|{r}|{8 - n}" for n, r in enumerate(rows)]])
        yield "\n".join(f"{row}   {4 * n + 1}-{4 * n + 4}" for n, row in enumerate(rows))
    for bar, rule in ("|", "+---" * 8 + "+"), ("│", "├" + "───┼" * 7 + "───┤"), ("|", "-" * 33):
        for blank in empty, " ":
            boxes = ["".join(f"{bar} {c.replace(empty, blank)} " for c in row) for row in full]
            yield rule + "".join(f"\n{row}{bar}\n{rule}" for row in boxes)


@seeded
@given(positions(1), st.sampled_from(["bBwW", "rRwW", "⛂⛃⛀⛁"]), st.sampled_from("._-·*"))
def test_every_form_reads_back(position, symbols, empty):
    for text in forms(position, symbols, empty):
        diagram = read_diagram(f"{text}\n{position.turn} to move")
        assert diagram, text
        assert diagram.position == position, text


@seeded
@given(positions(), sides)
def test_a_written_diagram_reads_back(position, top):
    diagram = read_diagram(write_diagram(position, top), expected=not position.pieces())
    assert (diagram.position, diagram.turn, diagram.top) == (position, position.turn, top)


@settings(seeded, max_examples=400)
@given(
    positions(),
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 9), st.text(max_size=6)), max_size=4),
    st.text(),
    st.booleans(),
)
def test_any_text_is_read_or_refused_on_one_of_its_lines(position, edits, noise, expected):
    damaged = write_diagram(position)
    for at, length, new in edits:
        damaged = damaged[:at] + new + damaged[at + length :]
    for text in damaged, noise:
        try:
            diagram = read_diagram(text, expected=expected)
        except DiagramError as error:
            assert 0 <= error.line - 1 <= text.count("\n") + text.count("\r")
        else:
            assert diagram is None or all(line in text for line in diagram.caption)
