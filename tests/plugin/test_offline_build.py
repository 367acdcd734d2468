"""What `offline: true` publishes."""

import json
from hashlib import sha256

from markdown import markdown
from mkdocs.commands.build import build
from mkdocs.config import load_config

from mkdocs_checkers.publish.offline import manifest
from sites import MATERIAL, build_site, fence, write_site

ON = {"offline": True}
PROGRESS = fence("", "checkers-progress")


def read(site, path):
    return json.loads((site.folder / path).read_bytes())


def listed(site):
    return read(site, f"assets/checkers/offline/{read(site, 'checkers-offline.json')['version']}")


def test_the_list_is_of_the_finished_site_in_every_language(tmp_path):
    languages = [
        {"locale": "en", "name": "English", "default": True},
        {"locale": "es", "name": "Español", "site_name": "Damas"},
    ]
    locked = {"kdf_pow": 2, "webcrypto": True, "threshold_warning_min_entropy": 0}
    pages = {
        "index.md": PROGRESS,
        "index.es.md": PROGRESS,
        "secret.md": "---\npassword: two kings\n---\n\nZugzwang",
        "films/long.mp4": "film",
        "google1.html": "google-site-verification: google1.html",
        "CNAME": "example.invalid",
    }
    plugins = [
        {"checkers": ON | {"offline_exclude": "*.mp4"}},
        "search",
        {"i18n": {"languages": languages}},
        {"encryptcontent": locked},
    ]
    site = build_site(tmp_path, pages, plugins=plugins)
    files = listed(site)
    for path, (name, size, *_) in files.items():
        content = (site.folder / path).read_bytes()
        assert (name[:16], size) == (sha256(content).hexdigest()[:16], len(content)), path
    assert {"es/index.html", "sitemap.xml", "assets/javascripts/decrypt-contents.js"} <= {*files}
    assert site.html("google1.html") == pages["google1.html"]
    assert "Zugzwang" not in site.html("secret/index.html")
    assert [path for path in files if path.endswith((".map", ".gz", ".mp4", "CNAME"))] == []
    stemmers = {path.split(".")[1] for path in files if "/lunr/" in path}
    assert stemmers == {"es", "multi", "stemmer"}
    spanish = read(site, "checkers.es.webmanifest")
    assert (spanish["name"], spanish["start_url"], spanish["scope"]) == ("Damas", "./es/", "./")
    assert '<link rel="manifest" href="../checkers.es.webmanifest">' in site.html("es/index.html")
    assert [icon["sizes"] for icon in spanish["icons"] if icon["src"] in files] == [
        "192x192",
        "512x512",
    ]


def test_the_authors_colour_icon_and_manifest_come_first(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/main.html").write_text(
        '{% extends "base.html" %}{% block extrahead %}<link rel="manifest" href="/m.json">'
        "{% endblock %}"
    )
    pages = {"index.md": PROGRESS, "logo.png": (manifest.ICONS / "king-512.png").read_bytes()}
    theme = MATERIAL | {"logo": "logo.png", "palette": {"primary": "teal"}, "custom_dir": "own"}
    site = build_site(tmp_path, pages, ON, theme=theme)
    app = read(site, "checkers.en.webmanifest")
    assert (app["theme_color"], app["icons"][0]["src"]) == ("#009485", "logo.png")
    assert "webmanifest" not in site.html()


def test_a_site_with_nowhere_for_the_button_is_told(tmp_path):
    [warning] = build_site(tmp_path, "# Home", ON).warnings
    assert "no page has a checkers-progress block" in warning


def test_it_is_off_under_serve_and_false_says_so_to_readers(tmp_path):
    config = load_config(str(write_site(tmp_path, PROGRESS, ON)))
    config.plugins.on_startup(command="serve", dirty=False)
    build(config)
    assert list((tmp_path / "site").rglob("checkers-offline*")) == []
    assert "checkers-offline" not in (tmp_path / "site/index.html").read_text(encoding="utf-8")
    site = build_site(tmp_path, PROGRESS, {"offline": False})
    assert read(site, "checkers-offline.json") == {"version": None}


def test_the_bare_extension_says_that_it_cannot(caplog):
    html = markdown(PROGRESS, extensions=["checkers"], extension_configs={"checkers": ON})
    assert "checkers-offline" not in html
    assert "only the MkDocs plugin" in caplog.text
