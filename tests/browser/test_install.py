"""The package as others get it: installed into new environments outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from boards import Board
from checkers_rules import Position
from sites import ROOT, serve

PYTHON_314 = ROOT / ".venv-3.14/bin/python"
AFTER = Position.start().play("9-13").play("21-17").play("5-9")


def run(*command, cwd=None):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the work tree as it is now."""
    repository = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, repository / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *arguments, cwd=repository)
    return repository


def install(python, scripts, *packages):
    """With the pip that `python` has: to give an environment its own takes seconds."""
    pip = [python, "-m", "pip", "--python", scripts / "python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", *packages)


def play(site, visit):
    with serve(site) as server:
        board = Board(visit(server.url))
        board.click(9, 13, 21, 17, 5, 9)  # the third ply needs Pyodide
        board.shows(AFTER)


def install_build_and_play(folder, python, source, visit):
    scripts, guide = folder / "venv/bin", folder / "guide"
    run(python, "-m", "venv", "--without-pip", scripts.parent)
    install(python, scripts, source)
    run(scripts / "checkers", "new", guide)
    assert "61 plies" in run(scripts / "checkers", "analyse", "W:WK19,K23:B12,K28")
    run(scripts / "mkdocs", "build", "--strict", cwd=guide)
    play(guide / "site", visit)
    return scripts, guide


def test_from_a_wheel_on_the_newest_python(tmp_path, repository, visit):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, repository)
    install_build_and_play(tmp_path, PYTHON_314, next(tmp_path.glob("*.whl")), visit)


def test_from_git_with_mkdocs_then_properdocs_and_zensical(tmp_path, repository, visit):
    source = f"git+{repository.as_uri()}"
    scripts, guide = install_build_and_play(tmp_path, sys.executable, source, visit)
    shutil.rmtree(guide / "site")

    install(sys.executable, scripts, "properdocs==1.6.7", "zensical==0.1.6")
    run(scripts / "properdocs", "build", "--strict", "-f", "mkdocs.yml", "-d", "proper", cwd=guide)
    play(guide / "proper", visit)

    config = "site_name: Z\ntheme: {font: false}\nmarkdown_extensions: [checkers]\n"
    (guide / "mkdocs.yml").write_text(config)
    (guide / "docs/deep").mkdir()
    (guide / "docs/deep/page.md").write_text(
        "---\na: 1\n---\n```checkers\nB:W40:B1\n```\n\n```checkers-progress\n```\n"
    )
    run(scripts / "checkers", "assets", cwd=guide)
    assert "docs/deep/page.md:5: bad FEN" in run(scripts / "zensical", "build", cwd=guide)
    assert "darker pieces" not in (guide / "site/search.json").read_text()
    play(guide / "site", visit)
    with serve(guide / "site") as server:
        visit(server.url + "deep/page/").get_by_role("link", name="Start: My checkers").wait_for()
