"""The course is whole, in both its languages. The build proves what it claims."""

import re

import pytest
from markdown import Markdown

from course import CHAPTERS, page_of, questions_of, tasks_of, text_of
from mkdocs_checkers.blocks.quiz.translations import asked_in, find_translations
from mkdocs_checkers.languages import Languages
from sites import ROOT

LANGUAGES = Languages("en", "en", ("en", "es"), "suffix")


def anchors(name):
    """Those of the sections. Nothing links to a page's title."""
    html = Markdown(extensions=["attr_list", "fenced_code", "toc"]).convert(text_of(name))
    return re.findall(r'<h[2-6] id="(.*?)"', html)


def test_the_course_has_200_different_items():
    keys = [item.key for name in CHAPTERS for item in tasks_of(name) + questions_of(name)]
    assert len(keys) == len(set(keys)) >= 200


def test_the_chapters_are_numbered_and_listed_in_order():
    assert [int(name[:2]) for name in CHAPTERS] == list(range(1, 15))
    config = (ROOT / "mkdocs.yml").read_text("utf-8")
    assert re.findall(r"- guide/(\d.*)\.md", config) == CHAPTERS


def test_no_place_holds_half_of_the_right_choices():
    answers = [each.answer for name in CHAPTERS for each in questions_of(name) if each.choices]
    assert max(map(answers.count, answers)) < len(answers) / 2


@pytest.mark.parametrize("name", [name + mark for name in CHAPTERS for mark in ("", ".es")])
def test_every_wrong_choice_is_explained(name):
    assert questions_of(name)
    for question in questions_of(name):
        if question.choices:
            unexplained = [place for place, why in enumerate(question.why) if not why]
            assert len(question.why) == len(question.choices), question.text
            assert set(unexplained) <= {question.answer}, question.text


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_has_the_same_items_and_anchors_in_spanish(name):
    spanish = f"{name}.es"
    assert [task.key for task in tasks_of(spanish)] == [task.key for task in tasks_of(name)]
    asked = {f"{each}.md": asked_in(page_of(each).blocks) for each in (name, spanish)}
    translations = find_translations(asked, LANGUAGES)
    assert [translations.of(question.key) for question in questions_of(spanish)] == [
        (question.key,) for question in questions_of(name)
    ]
    assert anchors(spanish) == anchors(name)
