"""What pupils hand in after a test."""

import base64
import json
import zlib

MARKS = {"+": "right", "-": "wrong", ".": "blank", "?": "open"}
LABELS = "Who moves first?", "=1+1", "Black to move: play 11-15."


def result(name, marks, at=1_767_225_600_000, labels=LABELS, **fields):
    """The text of a result's file. `marks` has a key of `MARKS` for each item."""
    items = [
        {"id": f"{n:012}", "label": label, "mark": MARKS[mark], "given": "11-15" * (mark != ".")}
        for n, (label, mark) in enumerate(zip(labels, marks, strict=True))
    ]
    record = {"version": 1, "test": "9c1d0b7e52aa", "title": "Captures", "name": name}
    record |= {"sitting": 1, "at": at, "ended": at + 300_000, "items": items} | fields
    tests = {f"9c1d0b7e52aa:{at}": record}
    return json.dumps({"version": 3, "name": name, "attempts": {}, "tests": tests})


def link_to(text):
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
    return f"https://example.org/test/#result={packed}"
