"""The manual's list of faults quotes real messages, and leaves none out."""

import ast
import re

from sites import ROOT

SOURCES = [*(ROOT / "plugins").rglob("*.py"), *(ROOT / "rules_py/checkers_rules").rglob("*.py")]
RAISERS = re.compile(r"(Fault|Error|Exception|error|fault|flaw_on)$")
# Only a program can cause what these raise, and the Python API's page has that.
FOR_PROGRAMS = re.compile(
    r"checkers_rules/(protocol/|engine/|endgames/|(errors|game|grid|moves|sides|squares|pdn/writer)\.py)"
)


def text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(text_of(part) or "…" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def quoted():
    page = (ROOT / "docs/manual/faults.md").read_text(encoding="utf-8")
    return [
        line for terms in re.findall(r"\n\n((?:.+\n)+?):   ", page) for line in terms.splitlines()
    ]


def fits(quote, message):
    return re.search(".*".join(re.escape(part.strip()) for part in quote.split("…")), message)


def nodes(paths):
    return (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))


def test_each_quoted_message_is_one_that_the_product_has():
    texts = "\n".join(filter(None, map(text_of, nodes(SOURCES))))
    assert len(quoted()) > 200
    assert [quote for quote in quoted() if not fits(quote, texts)] == []


def test_each_fault_that_an_author_can_cause_is_listed():
    causes, quotes = set(), quoted()
    for node in nodes(path for path in SOURCES if not FOR_PROGRAMS.search(path.as_posix())):
        if isinstance(node, ast.Call) and RAISERS.search(ast.unparse(node.func)):
            causes.update(map(text_of, node.args))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "cause":
            causes.add(text_of(node.value))
    sentences = [each for each in causes if len(re.findall("[a-z]{2,}", each)) > 3]
    assert len(sentences) > 150
    assert [each for each in sentences if not any(fits(quote, each) for quote in quotes)] == []
