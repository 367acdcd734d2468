"""The chapters of the project's own course, read but not proved."""

from mkdocs_checkers.page.read import read_page
from sites import ROOT

GUIDE = ROOT / "docs/guide"
CHAPTERS = [path.stem for path in sorted(GUIDE.glob("[0-9]*.md")) if not path.match("*.es.md")]


def text_of(name):
    return (GUIDE / f"{name}.md").read_text("utf-8")


def page_of(name):
    return read_page(text_of(name).split("\n"))


def tasks_of(name):
    return [block.task for _, block in page_of(name).blocks if block.kind == "exercise"]


def questions_of(name):
    quizzes = (block for _, block in page_of(name).blocks if block.kind == "quiz")
    return [question for quiz in quizzes for question in quiz.questions]
