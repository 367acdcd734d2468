"""Rebuild a copy of our site as `mkdocs serve` does. `bench_build.py` runs it.

For each line of input it edits a chapter, rebuilds, and prints the CPU seconds that took.
"""

import logging
import shutil
import sys
import time
from pathlib import Path

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.utils.yaml import yaml_load

ROOT = Path(__file__).parents[2]
URL = "http://127.0.0.1:8000/"


def main(folder, plain):
    shutil.copytree(ROOT / "docs", folder / "docs")
    path = shutil.copy(ROOT / "mkdocs.yml", folder)
    if plain:
        config = yaml_load(Path(path).read_bytes())
        config["plugins"] = [each for each in config["plugins"] if "checkers" not in each]
        Path(path).write_text(yaml.safe_dump(config), encoding="utf-8")
    chapter = max(folder.glob("docs/guide/*.md"), key=lambda page: page.stat().st_size)
    logging.disable(logging.WARNING if plain else logging.INFO)  # Our fences puzzle a plain build.
    load_config(path).plugins.on_startup(command="serve", dirty=False)
    for number, _ in enumerate(sys.stdin):
        with chapter.open("a", encoding="utf-8") as file:
            file.write(f"\nThis is edit {number}.\n")
        started = time.process_time()
        build(load_config(path, site_url=URL), serve_url=URL)
        print(time.process_time() - started, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), plain="--plain" in sys.argv)
