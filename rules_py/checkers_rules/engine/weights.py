"""The evaluation's weights, in the layout that `network` describes."""

_MEN = [
    4 * (100 + 2 * (place // 4) + 10 * (place < 4) + 4 * (place in (9, 10, 13, 14, 17, 18)))
    for place in range(32)
]
_KINGS = [4 * (130 + 6 * (place in (9, 10, 13, 14, 17, 18, 21, 22))) for place in range(32)]
UNITS = [[1, 0, 0, *_MEN, *_KINGS, *[0] * 64]]
