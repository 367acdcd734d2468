"""A word is planted in each source, and the whole built site is searched for it."""

import gzip
import io
import re
import zipfile
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from urllib.parse import unquote_to_bytes

import pytest
from click.testing import CliRunner
from encryptcontent.plugin import encryptContentPlugin
from mkdocs.exceptions import Abort

from mkdocs_checkers.hosts.cli import main
from samples import QUESTION, quiz
from sites import build_site, fence, write_site

LOCK = {"kdf_pow": 2, "webcrypto": True, "threshold_warning_min_entropy": 0}
SHOT = "B:W15,16,21,30:B2,4,5,7"
PASSWORD = "---\npassword: two kings\n---\n"


@pytest.fixture(autouse=True)
def first_build(monkeypatch):
    """That plugin keeps the passwords of a process's first build."""
    monkeypatch.setattr(encryptContentPlugin, "setup", {})


def game(word):
    return f'[Black "Zq{word}"] [White "Bo"]\n1. 11-15 {{*Zq{word}*}} 23-19 *\n'


def unfolded(content):
    """The bytes, and whatever is compressed or encoded in them."""
    yield unquote_to_bytes(content)
    inner = []
    for unpack in zlib.decompress, gzip.decompress:
        with suppress(zlib.error, OSError, EOFError):
            inner.append(unpack(content))
    if content.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            inner += map(archive.read, archive.namelist())
    for run in re.findall(rb"[A-Za-z0-9+/]{40,}", content):
        inner.append(b64decode(run[: len(run) // 4 * 4] if len(run) % 4 == 1 else run + b"=="))
    for each in filter(None, inner):
        yield from unfolded(each)


def planted(site):
    """The words found anywhere but in the tables and Python, which no source goes into."""
    paths = [path for path in site.folder.rglob("*") if path.is_file()]
    read = (p.read_bytes() for p in paths if not re.match("endgames-|pyodide-", p.parent.name))
    texts = (text for content in read for text in unfolded(content))
    return {word.decode() for text in texts for word in re.findall(rb"Zq([a-z]{5,})_", text)}


def build(folder, pages, host, plugins=(), **config):
    if host == "plugin":
        config["plugins"] = ["search", {"checkers": {"offline": True}}, *plugins]
        pages = pages | {"progress.md": fence("", "checkers-progress")}
    else:
        config |= {"plugins": ["search", *plugins], "markdown_extensions": ["checkers"]}
        path = write_site(folder, pages, **config)
        assert CliRunner().invoke(main, ["assets", str(path.with_name("docs"))]).exit_code == 0
    return build_site(folder, pages, **config)


LESSON = (
    fence("file: viewed.pdn", "pdn")
    + fence("bare.pdn", "pdn")
    + fence("file: problem.pdn", "exercise")
    + fence("file: set.tsv", "checkers-puzzles")
    + fence("file: club/", "checkers-games")
    + quiz(QUESTION | {"q": "Is Zqquestion_ asked?"})
    + "[The games](viewed.pdn)\n"
)
SOURCES = {
    "viewed.pdn": game("viewed_") * 30,
    "bare.pdn": game("barename_"),
    "problem.pdn": f'[FEN "{SHOT}"] [Event "Zqproblem_"] {{Black to play and win}} 1. 7-11 *',
    "set.tsv": f"fen\tgoal\tsource\n{SHOT}\twin a piece\tZqpuzzle_\n",
    "club/a.pdn": game("library_"),
    "open.pdn": game("public_"),
}
CLUB = {f"games/{name}.pdn": game(f"{name}_") for name in ("public", "secret", "named")}
EXAM = fence("file: games/secret.pdn", "pdn") + fence("file: /games/named.pdn", "pdn")
LANGUAGES = [{"locale": "en", "name": "en", "default": True}, {"locale": "es", "name": "es"}]


@pytest.mark.parametrize(
    ("host", "front", "options"),
    [
        ("plugin", PASSWORD, {}),
        ("plugin", "", {"global_password": "two kings"}),
        ("plugin", "---\nlevel: club\n---\n", {"password_inventory": {"club": "two kings"}}),
        ("extension", "---\nobfuscate: look\n---\n", {}),
        ("extension", "", {"password_inventory": {"_global": "two kings"}}),
    ],
)
def test_a_locked_page_gives_nothing_away(tmp_path, host, front, options):
    pages = SOURCES | {"index.md": fence("", "checkers-review"), "lesson.md": front + LESSON}
    site = build(tmp_path, pages, host, [{"encryptcontent": LOCK | options}])
    assert not site.warnings
    assert planted(site) == {"public"}


def test_a_faulty_fence_still_keeps_its_file_and_an_open_page_may_offer_one(tmp_path):
    locked = (
        fence("file: a.pdn\nplie: 3", "pdn")
        + fence("fiel: b.pdn", "pdn")
        + fence("file: c.pdn, gone.pdn, linked.pdn, shown.pdn, part.pdn", "checkers-games")
    )
    pages = {f"{name}.pdn": game(f"{name}file_") for name in ("a", "b", "c", "linked", "shown")}
    pages |= {
        "part.pdn": game("first_") + game("second_"),
        "index.md": fence("file: part.pdn\ngame: 1", "pdn"),
        "locked.md": PASSWORD + locked,
        "open.md": fence("file: shown.pdn", "checkers-games") + "[All](linked.pdn)",
    }
    site = build(tmp_path, pages, "plugin", [{"encryptcontent": LOCK}])
    assert planted(site) == {"linkedfile", "shownfile", "first"}
    assert {path.stem for path in site.folder.glob("*.pdn")} == {"linked", "shown"}


@pytest.mark.parametrize(
    ("host", "locked", "options"),
    [
        ("plugin", {"z/exam.md": PASSWORD + EXAM}, {}),
        ("extension", {"z/exam.md": PASSWORD + EXAM}, {}),
        ("plugin", {"z/exam.md": EXAM}, {"global_password": "two kings"}),
        ("plugin", {"z/exam.md": EXAM, "z/.meta.yml": "password: two kings"}, {}),
        ("plugin", {"z/exam.md": PASSWORD + '--8<-- "exam.txt"', "exam.txt": EXAM}, {}),
        ("plugin", {"z/draft.md": PASSWORD + EXAM}, {}),
    ],
)
def test_an_open_library_passes_over_a_locked_pages_files(tmp_path, host, locked, options):
    library = fence("file: games/, **/*.pdn, games/named.pdn", "checkers-games")
    pages = CLUB | locked | {"index.md": "---\npassword: ''\n---\n" + library}
    config = {"draft_docs": "draft.md"}
    if "exam.txt" in pages:
        config["markdown_extensions"] = [{"pymdownx.snippets": {"base_path": f"{tmp_path}/docs"}}]
    plugins = ["meta"] * ("z/.meta.yml" in pages) + [{"encryptcontent": LOCK | options}]
    site = build(tmp_path, pages, host, plugins, **config)
    assert planted(site) == {"public", "named"}
    assert not site.warnings


def test_a_library_passes_over_what_a_later_language_locks(tmp_path):
    pages = CLUB | {"index.md": fence("file: games", "checkers-games"), "exam.md": "# Soon"}
    pages["exam.es.md"] = PASSWORD + EXAM
    plugins = [{"i18n": {"languages": LANGUAGES}}, {"encryptcontent": LOCK}]
    assert planted(build(tmp_path, pages, "plugin", plugins)) == {"public"}


def test_a_password_that_comes_too_late_for_a_library_stops_the_build(tmp_path):
    (tmp_path / "hook.py").write_text(
        "from mkdocs.plugins import event_priority\n"
        "@event_priority(99)\n"
        "def on_page_markdown(text, page, **_): page.meta['password'] = 'kings' * bool(page.url)"
    )
    pages = CLUB | {"index.md": fence("file: games", "checkers-games"), "z.md": EXAM}
    with pytest.raises(Abort):
        build_site(
            tmp_path, pages, plugins=["checkers", {"encryptcontent": LOCK}], hooks=["hook.py"]
        )
    assert not list(tmp_path.glob("site/**/*.*"))


def test_a_locked_page_carries_the_file_that_it_links_to(tmp_path):
    hook = tmp_path / "hook.py"
    hook.write_text(
        f"def on_page_content(html, **_): open({str(hook)!r} + '.out', 'w').write(html)"
    )
    pages = {"a b.pdn": game("linked_")}
    pages["lesson.md"] = PASSWORD + fence("file: a b.pdn", "pdn") + "[Save](a%20b.pdn)"
    build_site(tmp_path, pages, plugins=["checkers", {"encryptcontent": LOCK}], hooks=["hook.py"])
    link = re.search(
        'download="a b.pdn" href="data:[^,]*,(.*?)"', hook.with_suffix(".py.out").read_text()
    )
    assert link[1] == b64encode(game("linked_").encode()).decode()


def test_a_file_is_kept_from_every_language_if_one_locks_it(tmp_path):
    pages = {
        "index.md": fence("file: club", "checkers-games"),
        "exam.md": "# Soon",
        "exam.es.md": PASSWORD + fence("file: a.pdn", "pdn") + fence("file: b.pdn", "pdn"),
        "a.pdn": game("shared_"),
        "b.pdn": game("english_"),
        "b.es.pdn": game("spanish_"),
        "club/c.pdn": game("public_"),
        "club/c.es.pdn": game("draft_"),
    }
    plugins = [{"i18n": {"languages": LANGUAGES}}, {"encryptcontent": LOCK}]
    assert planted(build(tmp_path, pages, "plugin", plugins, draft_docs="c.es.pdn")) == {"public"}


@pytest.mark.parametrize("host", ["plugin", "extension"])
def test_a_library_passes_over_what_the_site_leaves_out(tmp_path, host):
    names = ["public", "excluded", "draft", ".hidden", ".trash/deleted", "named"]
    pages = {f"games/{name}.pdn": game(name.split("/")[-1].strip(".") + "_") for name in names}
    pages["games/._public.pdn"] = b"\0\5\26\7\0\2\0\0Mac OS X"
    pages["index.md"] = fence("file: games/, games/**/*.pdn, games/named.pdn", "checkers-games")
    config = {"exclude_docs": "excluded.pdn\nnamed.pdn", "draft_docs": "draft.pdn"}
    site = build(tmp_path, pages, host, **config)
    assert not site.warnings
    assert planted(site) == {"public", "named"}
    assert CliRunner().invoke(main, ["check", str(tmp_path)]).exit_code == 0


def test_a_folder_that_is_left_out_whole_is_named(tmp_path):
    pages = {"index.md": fence("file: games/", "checkers-games"), "games/a.pdn": game("excluded_")}
    [warning] = build_site(tmp_path, pages, exclude_docs="games/").warnings
    assert 'leaves out every file of "games"' in warning
