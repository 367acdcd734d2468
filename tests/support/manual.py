"""Follow a page of the manual as its reader would, in a new site in the current folder."""

import doctest
import io
import json
import os
import re
import shlex
import shutil
import textwrap
import tomllib
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import yaml
from babel.messages.pofile import read_po
from click.testing import CliRunner
from mkdocs.__main__ import cli as mkdocs
from mkdocs.config import load_config
from mkdocs.utils.yaml import yaml_load

from histories import released
from mkdocs_checkers.hosts.cli import main
from sites import ROOT, build_config

BLOCK = re.compile(r"checkers(-\w+)?|exercise|quiz|pdn")
_FENCE = re.compile(r"^( *)(`{3,}|~{3,}) *([\w-]*)([^\n]*)\n(.*?)^\1\2 *$", re.M | re.S)
_PLACE = re.compile(r"^\S+?:(\d+:)? ", re.M)
_GAME = (
    '[Event "Club night"]\n[Black "{}"]\n[White "{}"]\n[Result "*"]\n\n'
    "1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 4. 15-18 24-20 5. 11-15 28-24 6. 8-11 26-23\n"
    "7. 9-14 31-26 8. 6-9 13x6 9. 2x9 26-22 10. 9-13 32-28 *\n\n"
)
_BLUNDER = '[Black "Cy"]\n[White "Ann"]\n[FEN "W:W15,16,21,25:B2,4,5,7"]\n\n1... 25-22 2. 5-9 *\n\n'
_SHOT = '[FEN "B:W15,16,21,30:B2,4,5,7"]\n\n{Black to play and win a man} 1. 7-11 15x8 2. 4x20 *\n'


@dataclass(frozen=True)
class Fence:
    language: str
    title: str
    body: str
    line: int
    after: str
    """The rest of the page."""

    @property
    def is_shown_live(self):
        return self.after.lstrip().removeprefix("<div markdown>").lstrip().startswith(self.body)


def fences_of(text):
    for found in _FENCE.finditer(text):
        title = re.search(r'title="([^"]*\.\w+)"', found[4])
        line = text.count("\n", 0, found.start()) + 1
        body = textwrap.dedent(found[5]) if found[1] else found[5]
        yield Fence(found[3], title[1] if title else "", body, line, text[found.end() :])


def checkers(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def start_site():
    """What `checkers new` writes, and the files that the manual takes its reader to have."""
    checkers("new", ".")
    game = _GAME.format("Ann", "Ben")
    club = game + _BLUNDER + _SHOT
    files = {
        "docs/lesson.md": Path("docs/index.md").read_text("utf-8"),
        "game.pdn": game,
        "club.pdn": club,
        "docs/club.pdn": club,
        "docs/problems.pdn": _SHOT,
        "exports/Ann.json": released("ad49daf")["export"],
        "exports/Ben.json": released("8734ea7")["export"],
    }
    for name, text in files.items():
        _save(name, text)


def follow(fences):
    """Yields each fence that does not do what the page says, with the reason."""
    for fence in reversed(fences):  # A page may show a file after the block that includes it.
        if fence.title and not fence.title.endswith((".md", ".yml")):
            _save(fence.title, fence.body)
    names, message = {}, None
    for fence, following in zip(fences, [*fences[1:], None], strict=False):
        try:
            if fence.title and fence.title != "mkdocs.yml":
                _save(fence.title, fence.body)
            if fence.language == "markdown":
                message = _compile(fence, following)
            elif fence.language == "pycon":
                _doctest(fence.body, names)
            elif fence is not message:
                _try(fence)
        except AssertionError as error:
            yield fence, error


def _save(name, text):
    assert Path(name).resolve().is_relative_to(Path.cwd().parent), f"{name} is outside the site"
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def _compile(fence, following):
    """Returns the fence that quotes this one's faults, if it has any."""
    if fence.is_shown_live and not fence.title:
        return None  # It is proved with the page itself.
    page = Path(fence.title or "docs/example.md")
    if "../assets/" in fence.body:
        page = Path("docs/manual/example.md")
        shutil.copytree(ROOT / "docs/assets", "docs/assets", dirs_exist_ok=True)
    _save(page, fence.body)
    ran = checkers("check", str(page))
    if ran.exit_code or not fence.title:
        page.unlink()
    if not ran.exit_code:
        return None
    assert following and following.language == "console", ran.output
    quoted = re.sub(r"^\$ .*\n", "", following.body, flags=re.M)
    _assert_shows(_PLACE.sub("", quoted), _PLACE.sub("", ran.output))
    return following


def _assert_shows(quoted, output):
    """Spacing is free, and three dots stand for anything."""
    parts = (re.escape(" ".join(part.split())) for part in re.split(r"\.\.\.|…", quoted))
    assert re.search(".*".join(parts), " ".join(output.split())), f"it really says:\n{output}"


def _doctest(source, names):
    test = doctest.DocTestParser().get_doctest(source, names, "example", None, 0)
    report = io.StringIO()
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert not runner.run(test, out=report.write, clear_globs=False).failed, report.getvalue()
    names.update(test.globs)


def _try(fence):
    body = fence.body
    match fence.language:
        case "sh":
            for line in body.replace("\\\n", " ").splitlines():
                for command in line.split(" && "):
                    code, output = _run(command)
                    assert not code, f"{command}\n{output}"
        case "console":
            assert body.startswith("$ "), "no command or faulty example gives this message"
            for command, quoted in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
                _assert_shows(quoted, _run(command)[1])
        case "yaml" if fence.title in ("", "mkdocs.yml"):
            _configure(body, keep=bool(fence.title))
        case "yaml":
            assert yaml.compose(body)
        case "json":
            json.loads(body)
        case "html":
            ElementTree.fromstring(body)
        case "toml":
            tomllib.loads(body)
        case "python":
            exec(body, {})
        case "po":
            assert len(read_po(io.StringIO(body), abort_invalid=True))
        case "css":
            sheets = (ROOT / "plugins/mkdocs_checkers/web").rglob("*.css")
            ours = "".join(sheet.read_text("utf-8") for sheet in sheets)
            assert body.count("{") == body.count("}") > 0
            for name in re.findall(r"--(?!md-)[\w-]+", body):
                assert re.search(rf"{name}(?![\w-])", ours), f"no style uses {name}"
        case "text" | "tsv" | "csv" if fence.title.endswith((".pdn", ".tsv", ".csv")):
            ran = checkers("check", fence.title)
            assert not ran.exit_code, ran.output
        case language:  # These are compiled with the page itself.
            assert language in ("", "text") or BLOCK.fullmatch(language), "no check for this kind"


def _configure(part, keep):
    """Has MkDocs validate the site's configuration with `part` in it."""
    path = Path("mkdocs.yml")
    before = path.read_text("utf-8")
    path.write_text(yaml.dump(_merged(*(yaml_load(io.StringIO(each)) for each in (before, part)))))
    try:
        load_config(str(path), strict=True)
    except SystemExit as error:
        raise AssertionError(f"MkDocs refuses this: {error}") from error
    finally:
        if not keep:
            path.write_text(before, "utf-8")


def _merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new


def _run(command):
    """The exit code and output. What needs a network or never ends is only looked over."""
    words = shlex.split(command, comments=True)
    while words and re.match(r"[A-Z_]+=", words[0]):
        del words[0]
    if words:
        words[0] = words[0].removeprefix(".venv/bin/")
    match words:
        case ["checkers", *arguments, ">", file]:
            ran = checkers(*arguments)
            Path(file).write_bytes(ran.stdout_bytes)
            return ran.exit_code, ran.stderr
        case ["checkers", *arguments]:
            ran = checkers(*arguments)
            return ran.exit_code, ran.output
        case ["mkdocs", name, *arguments]:
            mkdocs.commands[name].make_context(name, arguments)
            if name == "build":
                warnings = build_config("mkdocs.yml", Path("site").resolve()).warnings
                return len(warnings), "\n".join(warnings)
        case ["cd", folder]:
            os.chdir(folder)
        case ["mkdir", *_, folder]:
            Path(folder).mkdir(parents=True, exist_ok=True)
        case ["make", *arguments]:
            targets = re.findall(r"^([\w -]+):", (ROOT / "Makefile").read_text("utf-8"), re.M)
            assert {each for each in arguments if "=" not in each} <= {*" ".join(targets).split()}
        case ["pip", "install", *packages]:
            known = (ROOT / "constraints.txt").read_text("utf-8").lower()
            for package in packages:
                assert package[0] in ".-" or f"\n{package}==" in known, f"{package} is not tested"
        case ["pytest" | "python" | "python3" | "node", *arguments]:
            for path in re.findall(r"\b(?:tests|tools)/[\w/.-]+", " ".join(arguments)):
                assert (ROOT / path).exists(), f"there is no {path}"
        case ["git", name, *_]:
            assert name in ("init", "clone", "remote", "add", "commit", "push", "pull")
        case ["source", ".venv/bin/activate"] | ["zensical", "build" | "serve", *_] | []:
            pass
        case _:
            raise AssertionError(f"no check for the command {command}")
    return 0, ""
