"""Pages and files of puzzles, read and proved without a site."""

from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.blocks.puzzles import puzzles_of
from mkdocs_checkers.hosts.proving import CachingProver
from mkdocs_checkers.page.prove import prove_page
from mkdocs_checkers.page.read import read_page


def proved_page(text, files=None, check_prose=False):
    prover = CachingProver()
    return prove_page(read_page(text.split("\n"), files or NO_FILES, prover), prover, check_prose)


def proved_puzzles(name, text):
    return puzzles_of(tasks_in(name, text.encode())).proved(CachingProver())
