"""Build small sites, and serve them as a static host would."""

import logging
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

ROOT = Path(__file__).parents[2]
THEME_FILES = {"assets/place.js": (ROOT / "docs/assets/place.js").read_text("utf-8")}
"""What our own theme expects of a site."""
MATERIAL = {"name": "material", "font": False}
INSTANT = MATERIAL | {"features": ["navigation.instant"]}
EXTENSIONS = [
    "admonition",
    "md_in_html",
    "pymdownx.details",
    "pymdownx.superfences",
    {"pymdownx.tabbed": {"alternate_style": True}},
]


def fence(body, language="checkers"):
    return f"```{language}\n{body}\n```\n\n"


@dataclass
class Site:
    folder: Path
    warnings: list

    def html(self, path="index.html"):
        return (self.folder / path).read_text(encoding="utf-8")


class _Warnings(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.messages = []

    def emit(self, record):
        self.messages.append(record.getMessage().partition("\n  For example:")[0])


def write_site(folder, pages, options=None, search=True, **config):
    """`pages` is the text of index.md, or texts by path. `options` are the plugin's."""
    for name, text in ({"index.md": pages} if isinstance(pages, str) else pages).items():
        path = folder / "docs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
    defaults = {
        "site_name": "Test",
        "theme": MATERIAL,
        "plugins": ["search"] * search + [{"checkers": options or {}}],
        "markdown_extensions": EXTENSIONS,
    }
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(defaults | config))
    return folder / "mkdocs.yml"


def build_config(path, site_dir, **overrides):
    warnings = _Warnings()
    logging.getLogger("mkdocs").addHandler(warnings)
    try:
        config = load_config(str(path), site_dir=str(site_dir), **overrides)
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
    finally:
        logging.getLogger("mkdocs").removeHandler(warnings)
    return Site(site_dir, warnings.messages)


def build_site(folder, pages, options=None, **config):
    site_dir = folder / config.get("site_dir", "site")
    return build_config(write_site(folder, pages, options, **config), site_dir)


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # A browser may leave in the middle of a download.
            super().handle()

    def do_GET(self):
        self.server.requests.append(self.path)
        if not self.server.intercept(self):
            super().do_GET()

    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def serve(folder):
    """A server whose `intercept(handler)` may delay a request, or answer it and return True."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
    server.url = f"http://127.0.0.1:{server.server_port}/"
    server.requests, server.headers, server.intercept = [], {}, lambda handler: False
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
