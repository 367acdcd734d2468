"""One position, drawn in the ways that people draw it."""

from checkers_rules import Position
from checkers_rules.squares import square_at

RULE = "+---" * 8 + "+"


def cells(fen, letters="bBwW", dark=".", light=".", form="{}"):
    pieces = Position.from_fen(fen).pieces()

    def cell(square):
        if piece := pieces.get(square):
            return form.format(letters[2 * (piece.side.value == "white") + piece.king])
        return dark if square else light

    return [[cell(square_at(row, column)) for column in range(8)] for row in range(8)]


def key(form="{:>2}", light=" ."):
    squares = [[square_at(row, column) for column in range(8)] for row in range(8)]
    return [[form.format(square) if square else light for square in row] for row in squares]


def turned(rows):
    return [row[::-1] for row in rows[::-1]]


def spaced(rows, gap=" "):
    return "\n".join(map(gap.join, rows))


def boxed(rows):
    lines = ["|" + "|".join(cell.center(3) for cell in row) + "|" for row in rows]
    return "\n".join([RULE, *(f"{line}\n{RULE}" for line in lines)])


def beside(left, right, gap="    "):
    width = max(map(len, left.split("\n")))
    pairs = zip(left.split("\n"), right.split("\n"), strict=True)
    return "\n".join(one.ljust(width) + gap + other for one, other in pairs)


def edged(rows, labels, left=True, right=True):
    """Rows with a number beside each dark square that touches an edge."""
    return "\n".join(
        f"{label if n % 2 and left else '':>2}  {' '.join(row)}"
        f"  {label if right and not n % 2 else ''}"
        for n, (row, label) in enumerate(zip(rows, labels, strict=True))
    )


EDGES = [4, 5, 12, 13, 20, 21, 28, 29]
DRAWINGS = {
    "grid": lambda fen: spaced(cells(fen)),
    "compact": lambda fen: spaced(cells(fen, dark="-", light="-"), ""),
    "red": lambda fen: spaced(cells(fen, "rRwW")),
    "boxed": lambda fen: boxed(cells(fen, dark=" ", light=" ")),
    "doubled": lambda fen: spaced(cells(fen, ["b", "bb", "w", "ww"]), "  "),
    "doubled in boxes": lambda fen: boxed(cells(fen, ["b", "bb", "w", "ww"], " ", " ")),
    "colons": lambda fen: boxed(cells(fen, dark=":::", light=" ", form=":{}:")),
    "hashes": lambda fen: boxed(cells(fen, dark="###", light=" ", form="#{}#")),
    "slashes": lambda fen: boxed(cells(fen, dark="///", light=" ", form="/{}/")),
    "blocks": lambda fen: boxed(cells(fen, dark="░░░", light=" ", form="░{}░")),
    "light shaded": lambda fen: boxed(cells(fen, dark=" ", light="XXX")),
    "shaded, no boxes": lambda fen: spaced(cells(fen, dark=":::", light="   ", form=":{}:"), ""),
    "brackets": lambda fen: spaced(cells(fen, dark="[ ]", light=" . ", form="[{}]")),
    "edges": lambda fen: edged(cells(fen), EDGES),
    "left edge": lambda fen: edged(cells(fen), EDGES, right=False),
    "turned edges": lambda fen: edged(turned(cells(fen)), EDGES[::-1]),
    "all edges": lambda fen: f"      1   2   3   4\n{edged(cells(fen), EDGES)}\n   29  30  31  32",
    "key on the right": lambda fen: beside(spaced(cells(fen)), spaced(key())),
    "key on the left": lambda fen: beside(spaced(key()), spaced(cells(fen))),
    "key past a bar": lambda fen: beside(spaced(cells(fen)), spaced(key(light="  ")), "  |  "),
    "boxed key": lambda fen: beside(boxed(cells(fen, dark=" ", light=" ")), boxed(key(light=" "))),
    "turned key": lambda fen: beside(spaced(turned(cells(fen))), spaced(turned(key()))),
}
