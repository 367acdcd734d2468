"""Lessons for the compiler in the browser, and links that hold them."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode

from sites import fence

SHOT = "W:W26,28,29,31:B3,12,17,18\ngoal: win a man"
QUESTION = "Who moves first?\n- [x] Black\n- [ ] White"
GAME = "1. 11-15 23-19 2. 8-11 22-17"
TEN_BLOCKS = "# Ten blocks\n\n" + "".join(
    f"## Part {number}\n\nSome *words* about it.\n\n{block}"
    for number, block in enumerate(
        [
            fence("start") + "Black may play `11-15`.\n\n",
            fence(QUESTION, "quiz"),
            fence(SHOT, "exercise"),
            fence(GAME, "pdn"),
            fence("B:W18,27:B14,9"),
            fence("How many men has a side?\n- [ ] 10\n- [x] 12", "quiz"),
            fence("B:W18,27:B14\ngoal: win", "exercise"),
            fence("1. 9-13 22-18 2. 10-15 25-22 {A comment.}", "pdn"),
            fence("W:WK10,K14:BK1"),
            fence(f"side: black\n{GAME} 3. 4-8", "checkers-openings"),
        ]
    )
)

# Each of these would set `ran`, or ask for /stolen at `ELSEWHERE`, if it were obeyed.
ELSEWHERE = "ELSEWHERE"
_TAG = f"<img src=//{ELSEWHERE}/stolen onerror=ran=1>"
_INLINE = (
    f"{_TAG} it's ' onfocus='ran=1' autofocus ' \" ![far](//{ELSEWHERE}/stolen)"
    " [one](javascript:ran=1) [two](JaVa&#x53;cript&colon;ran=1) [three](<java\tscript:ran=1>)"
)
_LISTED = f'{{ onclick="ran=1" style="background:url(//{ELSEWHERE}/stolen)" data-checkers="1" }}'
_LINES = f"side: black\n{{{_TAG} it's *so*}} 1. 11-15 {{{_TAG}}} 23-19 2. 8-11"
HOSTILE = f"""# Title {_LISTED}

<script>ran=1</script>

<iframe src="//{ELSEWHERE}/stolen"></iframe>

{_INLINE} *words*{_LISTED} [safe](#title){{ href="javascript:ran=1" .md-overlay ping="/stolen" }}
![a](x.png){{ srcset="//{ELSEWHERE}/stolen" }} ![b](/\\\\{ELSEWHERE}/stolen) ![c][far]

[far]: http://{ELSEWHERE}/stolen

!!! note md-header "{_TAG}"

    ``` {{ .mermaid #__config onclick="ran=1" }}
    {_TAG}
    ```

{fence(f"start{chr(10)}caption: {_INLINE} *x*{_LISTED}")}
{fence(f"{_INLINE}?{chr(10)}- [x] {_TAG}{chr(10)}- [ ] *x*{_LISTED}", "quiz")}
{fence(f"{SHOT}{chr(10)}hint: {_INLINE}", "exercise")}
{fence(f'[Event "{_TAG}"]{chr(10)}[Black "{_TAG}"]{chr(10)}1. 11-15 {{{_INLINE}}} 23-19', "pdn")}
{fence(_LINES, "checkers-openings")}
"""


def fragment(text, files=None, version=1):
    held = {name: b64encode(content).decode() for name, content in (files or {}).items()}
    packed = zlib.compress(json.dumps({"text": text, "files": held}).encode())
    return f"#lesson={version}.{urlsafe_b64encode(packed).decode().rstrip('=')}"
