"""`checkers html`, and the pure function behind it."""

import re
from base64 import b64encode

import pytest
from click.testing import CliRunner

from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.publish.assets import STATIC
from mkdocs_checkers.publish.portable import KIT, Kit
from mkdocs_checkers.publish.single import single_file
from mkdocs_checkers.settings import Settings
from sites import fence, write_site

BOARD = fence("B:W30:B10")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def written(folder, *arguments):
    result = run("html", *arguments, "-o", "out.html")
    assert result.exit_code == 0, result.output
    return (folder / "out.html").read_text(encoding="utf-8"), result


def test_the_function_needs_only_texts_and_reads_the_front_matter():
    text = f"---\ntitle: A <b>\ncheckers:\n  variant: russian\n---\n{fence('start')}{fence('?')}"
    html, faults = single_file(text, NO_FILES, Settings(), Kit.read((STATIC / KIT).read_bytes()))
    assert "<title>A &lt;b&gt;</title>" in html
    assert 'data-square="c3"' in html
    assert [fault.line for fault in faults] in ([9], [10])


@pytest.mark.parametrize(
    "content",
    [
        f"---\ncheckers:\n  varant: pool\n---\n\n{fence('B:W33:B10')}".encode(),
        fence("B:W30:B10\ngoal: win a man", "exercise").encode(),
        "# Título\n".encode("cp1252"),
    ],
)
def test_faults_are_those_of_check_and_nothing_is_written(tmp_path, content):
    (tmp_path / "a.md").write_bytes(content)
    (tmp_path / "a.html").write_text("earlier")
    made, checked = run("html", "a.md", "-o", "a.html"), run("check", "a.md")
    assert (made.exit_code, made.stdout) == (1, checked.stdout)
    assert (tmp_path / "a.html").read_text() == "earlier"


def test_an_empty_lesson_is_refused(tmp_path):
    (tmp_path / "a.md").write_text("\n")
    assert "a.md is empty" in run("html", "a.md", "-o", "a.html").stderr
    assert not (tmp_path / "a.html").exists()


def test_pictures_come_along_and_nothing_is_loaded_from_elsewhere(tmp_path):
    (tmp_path / "my king.PNG").write_bytes(b"king")
    (tmp_path / "a.md").write_text(
        "![A > B](my%20king.PNG)\n\n<IMG SRC='my king.PNG' srcset='https://x.example/2.png 2x'>\n\n"
        '![Far](https://x.example/1.png)\n\n<iframe src="https://x.example/v"></iframe>\n\n'
        "[Next](b.md) and `<img src=no.png>`\n"
    )
    html, result = written(tmp_path, "a.md")
    article = html[html.index("<article>") :]
    picture = f"data:image/png;base64,{b64encode(b'king').decode()}"
    assert re.findall(r' src(?:set)?="(.*?)"', article) == [picture] * 2
    assert re.findall(r'href="(.*?)"', article) == [
        f"https://x.example/{n}" for n in ("1.png", "v")
    ]
    assert re.findall(r"a\.md:(\d+): .* is left out", result.stderr) == ["5", "7"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("no.png", "there is no file"), ("../b.png", "lies outside"), ("a.md", "is no picture")],
)
def test_a_picture_that_cannot_come_is_a_fault(tmp_path, name, cause):
    (tmp_path / "a.md").write_text(f"# A\n\n![]({name})\n")
    result = run("html", "a.md", "-o", "a.html")
    assert result.exit_code == 1
    assert re.match(f"a.md:3: .*{cause}", result.stdout)


def test_a_lesson_takes_the_settings_and_the_address_of_its_site(tmp_path):
    pages = {"uno/a.md": f"# A\n\n[B](../b.md#c)\n\n{BOARD}", "b.md": "# B"}
    write_site(
        tmp_path, pages, {"palette": "wood", "language": "es"}, site_url="https://x.example/y"
    )
    html, _ = written(tmp_path, "docs/uno/a.md")
    for part in ('<html lang="es"', 'data-palette="wood"', "Esta lección en el sitio"):
        assert part in html
    links = re.findall(r'<a href="(.*?)"', html)
    assert links == ["https://x.example/y/b/#c", "https://x.example/y/uno/a/"]
    html, _ = written(tmp_path, "docs/uno/a.md", "--site", "https://z.example/")
    assert '<a href="https://z.example/"' in html


@pytest.mark.parametrize(
    "arguments", [("-o", "a.md"), ("-o", "games.pdn"), ("-o", "link"), ("--site", "javascript:1")]
)
def test_a_wrong_call_harms_no_file(tmp_path, arguments):
    (tmp_path / "a.md").write_text(BOARD)
    (tmp_path / "link").symlink_to("a.md")
    assert run("html", "a.md", *arguments).exit_code == 2
    assert (tmp_path / "a.md").read_text() == BOARD


def test_a_page_that_loses_its_password_is_pointed_out(tmp_path):
    (tmp_path / "a.md").write_text(f"---\npassword: secret\n---\n{BOARD}")
    html, result = written(tmp_path, "a.md")
    assert "has a password" in result.stderr
    assert "secret" not in html
