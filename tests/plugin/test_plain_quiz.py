"""A quiz without JSON says all that JSON can, and loses nothing that its author wrote."""

import json
import re
from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_rules.reading.fences import Fence, scan
from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.blocks.quiz.pairing import Pairing, outline
from mkdocs_checkers.page.compile import compile_page
from mkdocs_checkers.page.read import read_page
from mkdocs_checkers.prover import Prover
from mkdocs_checkers.settings import Settings
from samples import quiz, staggered
from sites import ROOT, fence

WHO = {"q": "Who?", "choices": ["White", "Black"], "answer": 1}
HOW = {"q": "How?", "choices": ["Up", "Down"], "answer": 0}
WHO_, HOW_ = "Who?\n- [ ] White\n- [x] Black\n", "How?\n- [x] Up\n- [ ] Down\n"
BLANK = {"q": "[[Black|Red]] starts."}
FEN = "B:W14,15,22:B10"


def read(text):
    return read_page(text.split("\n"))


def questions(text):
    page = read(text)
    assert page.faults == ()
    return page.blocks[0][1].questions


def as_plain(entry):
    answer, why = entry.get("answer", []), entry.get("why") or {}
    answers = answer if isinstance(answer, list) else [answer]
    lines = [f"Q: {entry['q']}"]
    if "board" in entry:
        lines += ["board:", indent(entry["board"], "  ")]
    for number, choice in enumerate(entry.get("choices", ())):
        lines.append(f"- [{'x' if number in answers else ' '}] {choice}")
        lines += [f"  > {why[number]}"] if why and why[number] else []
    if "choices" not in entry:
        for reply in dict.fromkeys([*answers, *why]):
            lines.append(f"{'answer' if reply in answers else 'wrong'}: {reply}")
            lines += [f"  > {why[reply]}"] if reply in why else []
    elif isinstance(answer, list):
        lines.append("several: yes")
    named = ("squares", "shuffle", "name", "explain")
    return "\n".join([*lines, *(f"{name}: {entry[name]}" for name in named if name in entry)])


class Idle(Prover):
    def each(self, work, questions, wait=False):
        return [None] * len(questions)


@pytest.mark.parametrize(
    "path", sorted((ROOT / "docs/guide").glob("[0-9]*.md")), ids=lambda p: p.name
)
def test_each_quiz_of_the_guide_is_the_same_without_json(path):
    parts = scan(path.read_text().split("\n"), ["quiz"])
    found = [json.loads(it.text) for it in parts if isinstance(it, Fence) and it.language == "quiz"]
    assert found
    for entries in found:
        forms = quiz(*entries), fence("\n\n".join(map(as_plain, entries)), "quiz")
        ours, theirs = ([each.key for each in questions(form)] for form in forms)
        assert ours == theirs
        # A figure's own id comes from the text of its page.
        pages = (compile_page(form, NO_FILES, Settings(), Idle()) for form in forms)
        ours, theirs = (re.sub("checkers-[0-9a-f]{6}-", "", html) for html, _ in pages)
        assert ours == theirs
        assert ours.count("<fieldset") == len(entries)


SAME = [
    (WHO_ + HOW_, [WHO, HOW]),
    ("Who?\n\n* [] White\n\n* [X] Black\n\nHow?\n+ [x]Up\n+ [ ] Down", [WHO, HOW]),
    ("1. Who?\n   - [ ] White\n   - [x] Black\n2) " + HOW_, [WHO, HOW]),
    ("- Who?\n  - [ ] White\n  - [x] Black\n- How?\n  - [x] Up\n  - [ ] Down", [WHO, HOW]),
    (f"### {WHO_}\n**Question 2:** {HOW_}", [WHO, HOW]),
    (f"Question 1\n\n{WHO_}---\n{HOW_}", [WHO, HOW]),
    ("Who?\n( ) White\n(x) Black", [WHO]),
    ("Who?\na) White\nb) Black\nAnswer: b\nHow?\nA. Up\nB. Down\nCorrect: A. Up", [WHO, HOW]),
    ("Q: Who?\nA: White\nB: Black\nANSWER: (B)", [WHO]),
    ("1. Who?\n1. White\n2. Black\nAnswer: 2\n\n2. How?\n- Up\n- Down\nanswer: up", [WHO, HOW]),
    ("Who?\na) White\nb) Black\nAnswers: a and b", [WHO | {"answer": [0, 1]}]),
    (
        WHO_ + "several: yes\nShuffle: yes\nname: n",
        [WHO | {"answer": [1], "shuffle": True, "name": "n"}],
    ),
    (
        f"{WHO_}\n> One\n> two.\n>\n> Three.\n\n{HOW_}",
        [WHO | {"explain": "One two.\n\nThree."}, HOW],
    ),
    (f"{WHO_}> So.\n{HOW_}", [WHO | {"explain": "So."}, HOW]),
    (f"{WHO_}So.\n\n{HOW_}\nThus.", [WHO | {"explain": "So."}, HOW | {"explain": "Thus."}]),
    (f"<quiz>\n{WHO_}\nSo.\n</quiz>\n<quiz>\n{HOW_}</quiz>", [WHO | {"explain": "So."}, HOW]),
    (f"{WHO_}\nSo.\n\n---\n\n{HOW_}", [WHO | {"explain": "So."}, HOW]),
    (
        "Who?\n- [ ] White\n> No.\n- [x] Black\n> Yes.\n\n> So.",
        [WHO | {"why": ["No.", "Yes."], "explain": "So."}],
    ),
    (f"{WHO_}  > Yes.\n> So.", [WHO | {"why": [None, "Yes."], "explain": "So."}]),
    (
        f"Look\nhere.\n\n{WHO_}\n> So.\n\nNote: see.\n\n{HOW_}",
        [WHO | {"q": "Look here.\n\nWho?", "explain": "So."}, HOW | {"q": "Note: see.\n\nHow?"}],
    ),
    (
        "[See](a.md) `x`?\n- [x] [x](b.md)\n- [ ] Two\n  lines",
        [{"q": "[See](a.md) `x`?", "choices": ["[x](b.md)", "Two lines"], "answer": 0}],
    ),
    (
        "1. 11-15 is?\nA: Best | good\n\nQ: Men?\nA: 12.",
        [{"q": "1. 11-15 is?", "answer": ["Best", "good"]}, {"q": "Men?", "answer": "12"}],
    ),
    (
        f"Take.\n{FEN}\nanswer: `10x26`\nwrong: 10x19\n> One.",
        [{"q": "Take.", "board": FEN, "answer": "10x26", "why": {"10x19": "One."}}],
    ),
    (
        f"{WHO_}\nboard: {FEN}\nnumbers: no\nTap.\nsquares: 17 and 19",
        [WHO, {"q": "Tap.", "board": FEN + "\nnumbers: no", "squares": [17, 19]}],
    ),
    (f"Who?\n\n{staggered(FEN)}\n\n- [ ] White\n- [x] Black", [WHO | {"board": staggered(FEN)}]),
    (
        f"Who?\nboard:\n{staggered(FEN)}\nBlack to move\n- [ ] White\n- [x] Black",
        [WHO | {"board": staggered(FEN) + "\nBlack to move"}],
    ),
    (
        f"{BLANK['q']}\n\nIt has [[12]].\n---\nSo.",
        [BLANK, {"q": "It has [[12]].", "explain": "So."}],
    ),
    (f"{WHO_}\n{BLANK['q']}\n> So.\n\n{HOW_}", [WHO, BLANK | {"explain": "So."}, HOW]),
    (
        f"1. {BLANK['q']}\n2. It has [[12]].\n\nOr [[1]].",
        [BLANK, {"q": "It has [[12]].\n\nOr [[1]]."}],
    ),
    (f"{BLANK['q']}\n\n{HOW_}", [BLANK, HOW]),
    (
        f"{WHO_}> So it\nis.\n\nSee.\n\n{HOW_}",
        [WHO | {"explain": "So it is."}, HOW | {"q": "See.\n\nHow?"}],
    ),
    (WHO_, [WHO | {"answer": "Black"}]),
    ("N?\n- [x] 1\n- [ ] 0", [{"q": "N?", "choices": ["1", "0"], "answer": "1"}]),
    ("N?\n- [ ] 1\n- [x] 0", [{"q": "N?", "choices": ["1", "0"], "answer": 1}]),
]


@pytest.mark.parametrize(("text", "entries"), SAME)
def test_the_forms_that_people_type(text, entries):
    assert questions(fence(text, "quiz")) == questions(quiz(*entries))


FAULTS = [
    ("Who?\n- [ ] White\n- [ ] Black", 2, "no choice is ticked"),
    ("Who?\n- White\n- Black", 2, "no choice is ticked"),
    ("Who?\n- White\n- [x] Black", 2, "no box"),
    ("Who?\n- [v] White\n- [ ] Black", 2, "a box is"),
    ("Who?\n- [x] Black", 2, "two or more"),
    ("- [x] Black\n- [ ] White", 1, "a question must stand"),
    (WHO_ + "\nWhy so?", 5, "no answer"),
    (WHO_ + "\nName it.\n\n> So.", 5, "no answer"),
    (WHO_ + "x" * 6000, 4, "limit"),
    (WHO_ + "answer: White", 4, "not the choice that is ticked"),
    (WHO_ + "shufle: yes", 4, '"shuffle"'),
    (WHO_ + "name: a\nname: b", 4, "twice"),
    (f"{WHO_}\nSo.\n\n{HOW_}", 5, "above or to the next"),
    ("Who?\na) White\nb) Black\nAnswer: c", 4, "none of the choices"),
    ("N?\n1. 2\n2. 1\nAnswer: 1", 4, "either"),
    ("- q: Who?\n  choices: [a, b]\n  answer: 1", 1, "YAML"),
    ("question: Who?\nchoices: [a, b]\nanswer: 1", 2, "a line of its own"),
    ("It is [[]].", 1, "empty"),
    ("It is [[Black]].\n- [x] Black\n- [ ] White", 1, "not both"),
    (f"Take.\nboard: {FEN}\nanswer: 10-14 | ten", 3, "10x"),
    (f"Take.\nboard: {FEN}\ntop: left\nanswer: 10x26", 3, "top"),
    ('[{"q": "Who?", "choices": ["a", "b"], "answer": "1"}]', 1, "not one of the choices"),
    ('[{"q": "N?", "choices": ["8", "12"], "answer": 12}]', 1, "put it in quotes"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS, ids=[each[2] for each in FAULTS])
def test_a_fault_has_its_line_and_a_sound_example(text, line, cause):
    [fault] = read(fence(text, "quiz")).faults
    assert (fault.line, cause in fault.cause) == (line, True), fault.cause
    assert questions(fault.example)


STARTS = ["", "> ", "  > ", "- ", "- [x] ", "- [ ] ", "  ", "2. ", "a) ", "b) ", "# ", "\n", "Q: "]
STARTS += [f"{name}: " for name in ("answer", "wrong", "why", "explain", "name", "caption", "x")]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from([text for text, _ in SAME]),
    st.lists(st.tuples(st.integers(0, 12), st.sampled_from(STARTS)), min_size=1, max_size=3),
)
def test_no_line_vanishes(text, added):
    lines = text.split("\n")
    for word, (place, start) in zip("abc", added, strict=False):
        lines.insert(place, f"{start}Zq{word}")
    page = read(fence("\n".join(lines), "quiz"))
    assert page.faults or len(set(re.findall("Zq.", repr(page.blocks[0][1])))) == len(added)


def test_a_blank_shows_its_answer_only_where_answers_are_kept():
    text = fence("**The [[Black|Red]] side** has [[12]] men, [see](a[[b]]).", "quiz")
    html, _ = compile_page(text, NO_FILES, Settings())
    asked = re.sub("<input[^>]*>", "_", re.search("<legend>(.*)</legend>", html, re.DOTALL)[1])
    assert asked.startswith('<strong>The <span class="ck-blank">_</span> side</strong> has')
    assert asked.endswith('see</a>.<span class="ck-blank">_</span>')
    assert "Black or Red; 12; b" in html
    assert questions(text)[0].title == "The ____ side has ____ men, see."


def test_one_more_spelling_keeps_the_id():
    texts = "It is [[Black]].", "It is [[black|Red]].", "It is [[White]]."
    first, same, other = (questions(fence(text, "quiz"))[0].key for text in texts)
    assert first == same != other


def test_answers_in_words_are_paired_with_their_translations():
    texts = (
        "[[Black]] has 12 men.\n\nWho?\nA: White",
        "[[Negras]]: 12 peones.\n\n¿Quién?\nA: Blancas",
    )
    outlines = ([outline(each) for each in questions(fence(text, "quiz"))] for text in texts)
    assert Pairing(*outlines).pairs == {0: 0, 1: 1}
