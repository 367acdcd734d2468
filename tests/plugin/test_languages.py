"""Catalogues, ours and an author's, and sites in several languages."""

import html
import json
import re

import pytest
from babel.messages.pofile import read_po
from click.testing import CliRunner

from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.locales.files import FOLDER, Source
from mkdocs_checkers.locales.reading import PLACEHOLDER, english, originals
from sites import MATERIAL, build_site, fence, write_site

SHIPPED = ["es", "fr", "pt", "de"]
BOARD = fence("B:W18:B10")
EXERCISE = fence("B:W15,16,21,30:B2,4,5,7\ngoal: win a piece", "exercise")
WRONG_CAPTION = fence("B:W18:B10\ncaption: Negras: 11; Blancas: 19. Juegan las blancas.")


def told(page, name="checkers"):
    return json.loads(html.unescape(re.search(f"data-{name}='([^']*)'", page)[1]))


def own(text, language="en", encoding="utf-8"):
    return catalogue(False, language, (Source("own.po", text.encode(encoding)),))


def entry(code, text):
    return f'msgctxt "{code}"\nmsgid "x"\nmsgstr "{text}"\n\n'


@pytest.mark.parametrize("language", SHIPPED)
def test_our_translations_are_complete_current_and_use_every_value(language):
    assert catalogue(language=language).faults == ()
    with (FOLDER / f"{language}.po").open("rb") as file:
        messages = [each for each in read_po(file) if each.id]
    assert {m.context: m.id for m in messages} == {m.context: m.id for m in originals() if m.id}
    for message in messages:
        wanted, used = (
            {name for name, _ in PLACEHOLDER.findall(repr(text))}
            for text in (message.id, message.string)
        )
        assert wanted <= used, message.context


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", {"puzzle": "problema", "exercise": "ejercicio"}),
        ("pt", {"puzzle": "desafio", "exercise": "exercício"}),
        ("fr", {"puzzle": "problème", "exercise": "exercice"}),
        ("de", {"puzzle": "aufgabe", "exercise": "übung"}),
    ],
)
def test_a_puzzle_and_an_exercise_each_keep_a_word_of_their_own(language, words):
    with (FOLDER / f"{language}.po").open("rb") as file:
        messages = [each for each in read_po(file) if each.id]
    for message in messages:
        english, translated = str(message.id).lower(), str(message.string).lower()
        if named := {word for name, word in words.items() if name in english}:
            assert {word for word in words.values() if word in translated} == named, message.context


def test_a_spanish_task_has_the_form_of_the_books():
    words = catalogue(language="es")
    goal = words("goal.within", goal=words("goal.win"), count=3)
    prompt = words("goal.prompt", side=words("side.white"), goal=goal)
    assert prompt == "Juegan las blancas y ganan en 3 jugadas."


@pytest.mark.parametrize(
    ("theme", "options", "language"),
    [
        (MATERIAL | {"language": "es"}, {}, "es"),
        (MATERIAL | {"language": "pt-BR"}, {}, "pt-BR"),
        ({"name": "mkdocs", "locale": "fr_CA"}, {}, "fr-CA"),
        (MATERIAL | {"language": "de"}, {"language": "en"}, "en-GB"),
        (MATERIAL | {"language": "it"}, {}, "en-GB"),  # as before, and so with no warning
    ],
)
def test_a_page_has_its_own_language_and_no_other(tmp_path, theme, options, language):
    site = build_site(tmp_path, BOARD, options, theme=theme)
    assert site.warnings == []
    assert told(site.html())["language"] == language
    for each in "en", *SHIPPED:
        said = catalogue(language=each).entries["refusal.backward"]
        assert (said in html.unescape(site.html())) is language.startswith(each)


def test_a_spanish_caption_is_a_fault_in_the_build_and_the_check(tmp_path):
    site = build_site(tmp_path, WRONG_CAPTION, theme=MATERIAL | {"language": "es"})
    assert site.warnings == [
        "docs/index.md:3: the diagram has 10 where the caption has 11 (a Black piece)"
    ]
    assert "index.md:3:" in CliRunner().invoke(main, ["check", str(tmp_path)]).output
    (tmp_path / "loose.md").write_text(WRONG_CAPTION)
    checked = CliRunner().invoke(main, ["check", "--language", "es", str(tmp_path / "loose.md")])
    assert checked.exit_code == 1


def test_an_author_adds_a_language_with_one_file(tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/IT.po").write_text(
        entry("side.black", "Nero")
        + entry("side.white", "Bianco")
        + entry("board.turn", "Muove il {side}")
        + entry("key.square", "Casella {casella}.")
    )
    pages = fence("?:W18:B10\ncaption: Muove il Bianco")
    site = build_site(tmp_path, pages, {"locales": "words"}, theme=MATERIAL | {"language": "it"})
    wrong, missing = site.warnings
    assert wrong == (
        "words/IT.po:14: key.square: {casella} is not a placeholder of this sentence,"
        " which has {square}"
    )
    assert f"English stands in for what is not translated ({len(english()) - 4})" in missing
    assert 'data-fen="W:W18:B10"' in site.html()
    words = told(site.html(), "words")
    assert (words["side.white"], words["key.square"]) == ("Bianco", "Square {square}.")
    checked = CliRunner().invoke(main, ["check", str(tmp_path)])
    assert (checked.exit_code, checked.output.count("IT.po:14")) == (1, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_sentence_is_reworded_by_its_code_or_its_english(encoding):
    text = entry("verdict.right", "¡Olé!") + 'msgid "Hint"\r\nmsgstr "<Clue>"\r\n'
    for language in "en", "es-MX":
        words = own(text, language, encoding)
        assert (words("verdict.right"), words("html.do.hint")) == ("¡Olé!", "&lt;Clue&gt;")
        assert words("side.white") == catalogue(language=language)("side.white")
        assert words.faults == ()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (entry("board.turn", "{side to move"), 2, "{side is not a placeholder"),
        (entry("board.turn", "{side.__class__}"), 2, "is not a placeholder"),
        (entry("board.trun", "x"), 2, 'did you mean "board.turn"?'),
        ('msgid "Hnit"\nmsgstr "Clue"', 1, 'there is no sentence "Hnit"'),
        ('msgid "Hint"\nmsgstr Clue', 2, "straight quotes"),
        ('msgid "Hint"\nmsgstr \u201cClue\u201d', 2, "straight quotes"),
        ('\nmsgctxt "board.turn"\nmsgstr "x"', 2, "its English sentence"),
        ('msgid "Hint"\nmsgtext "Clue"', 2, "cannot be read"),
        ("\0\1\2" * 9, 1, "binary"),
    ],
)
def test_a_faulty_entry_is_named_and_left_out(text, line, cause):
    words = own(text)
    (fault,) = words.faults
    assert (fault.line + 1, cause in fault.cause) == (line, True), fault
    assert words.entries == catalogue().entries


def test_the_printed_catalogue_takes_a_languages_own_plurals():
    printed = CliRunner().invoke(main, ["catalogue", "ru"]).output
    start = printed.index('msgctxt "guess.count"')
    for form in "ход", "хода", "ходов":
        printed = printed[:start] + printed[start:].replace('] ""', f'] "{{count}} {form}"', 1)
    words = own(printed, "ru")
    assert len(words.faults) == 1
    said = [words("guess.count", count=count) for count in (1, 3, 11, 21)]
    assert said == ["1 ход", "3 хода", "11 ходов", "21 ход"]
    spanish = CliRunner().invoke(main, ["catalogue", "es"]).output
    assert own(spanish, "es").entries == catalogue(language="es").entries
    assert catalogue(language="de")("analysis.value.estimate", men="+0.4") == "+0,4"


def test_a_wrong_option_stops_the_build_with_its_cause(tmp_path):
    for options, cause in (
        ({"locales": "none"}, "cannot be read"),
        ({"language": "Spanish"}, "pt-BR"),
    ):
        write_site(tmp_path, BOARD, options)
        assert cause in CliRunner().invoke(main, ["check", str(tmp_path)]).output
        with pytest.raises(SystemExit):
            build_site(tmp_path, BOARD, options)


def game(name):
    return f'[Black "{name}"]\n[White "Lee"]\n1. 11-15 23-19 *\n'


@pytest.mark.parametrize("ours_first", [True, False])
@pytest.mark.parametrize("layout", ["suffix", "folder"])
def test_with_static_i18n(tmp_path, layout, ours_first):
    def named(language, path):
        if layout == "folder":
            return f"{language}/{path}"
        return path if language == "en" else path.replace(".", f".{language}.")

    home = fence("folder: guide", "checkers-progress") + fence("file: games", "checkers-games")
    files = fence("file: own.pdn", "pdn") + fence("file: /shared.pdn", "pdn")
    pages = {
        named("en", "index.md"): home,
        named("es", "index.md"): home,
        named("en", "guide/one.md"): f"# One\n## Men\n## Kings\n{EXERCISE}",
        named("es", "guide/one.md"): f"# Uno\n## Peones\n## Damas\n{EXERCISE}"
        + fence("?:W18:B10\ncaption: Juegan las blancas"),
        named("en", "guide/two.md"): f"# Two\n## Jumps\n{EXERCISE}{files}{WRONG_CAPTION}",
        named("en", "guide/own.pdn"): game("Smith"),
        named("es", "guide/own.pdn"): game("Gómez"),
        named("en", "shared.pdn"): game("Everyone"),
        named("en", "games/a.pdn"): game("Jones"),
        named("es", "games/a.pdn"): game("Pérez"),
        named("en", "games/b.pdn"): game("Brown"),
    }
    languages = [
        {"locale": "en", "name": "English", "default": True},
        {"locale": "es", "name": "E"},
    ]
    links = {"flying": "guide/one.md#kings", "must-capture": "guide/two.md#jumps"}
    both = [
        {"checkers": {"links": links}},
        {"i18n": {"docs_structure": layout, "languages": languages}},
    ]
    plugins = ["search", *both[:: 1 if ours_first else -1]]
    site = build_site(
        tmp_path, pages, plugins=plugins, nav=["index.md", "guide/one.md", "guide/two.md"]
    )
    assert site.warnings == []
    assert CliRunner().invoke(main, ["check", str(tmp_path)]).exit_code == 0

    first, second = site.html("guide/one/index.html"), site.html("es/guide/one/index.html")
    assert 'data-fen="W:W18:B10"' in second
    assert re.findall('data-key="(.*?)"', first) == re.findall('data-key="(.*?)"', second) != []
    for page, anchor in (first, "kings"), (second, "damas"):
        led = told(page)["links"]
        assert (led["flying"], led["must-capture"]) == (f"./#{anchor}", "../two/#jumps")
    for top, language, player, others in (
        ("", "en-GB", "Smith", "Jones"),
        ("es/", "es", "Gómez", "Pérez"),
    ):
        page = site.html(f"{top}guide/two/index.html")
        assert told(page)["language"] == language
        assert {name for name in ("Smith", "Gómez", "Everyone") if name in page} == {
            player,
            "Everyone",
        }
        course = json.loads(site.html(f"assets/checkers/{told(page)['course'][3:]}"))
        assert [(chapter["source"], chapter["url"]) for chapter in course] == [
            (f"guide/{name}.md", f"{top}guide/{name}/") for name in ("one", "two")
        ]
        index = json.loads(site.html("search/search_index.json"))["docs"]
        players = {each["title"] for each in index if each["location"].startswith(f"{top}#player")}
        assert players == {others, "Brown", "Lee"}


def test_a_file_that_stands_in_for_its_translation_is_read_in_its_own_language(tmp_path):
    book = fence("file: book.pdn", "checkers-puzzles")
    problem = '[Event "{}"]\n[FEN "W:W18:B14"]\n*\n'.format
    pages = {
        "index.md": book,
        "index.de.md": book,
        "more.de.md": fence("file: mehr.pdn", "checkers-puzzles"),
        "book.pdn": problem("Las blancas juegan y ganan"),
        "mehr.pdn": problem("Weiß zieht und gewinnt"),
    }
    languages = [{"locale": "es", "name": "E", "default": True}, {"locale": "de", "name": "D"}]
    site = build_site(tmp_path, pages, plugins=["checkers", {"i18n": {"languages": languages}}])
    assert site.warnings == []
    assert 'data-fen="W:W18:B14"' in site.html("de/index.html")
    assert CliRunner().invoke(main, ["check", str(tmp_path)]).exit_code == 0
