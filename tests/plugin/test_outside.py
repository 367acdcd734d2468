"""Languages, computers and files that are unlike ours."""

import gc
import json
import ssl
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from checkers_rules.pdn import Record, reader, write_games
from checkers_rules.reading import read, read_each
from folders import write_files
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.locales.files import Source
from mkdocs_checkers.publish.pyodide import RuntimeFault, release
from mkdocs_checkers.publish.pyodide.fetch import fetch
from sites import MATERIAL, build_site, fence

RARE = ["sh", "tlh", "qaa", "und", "zz-Latn-QQ", "it-x1", "iw", "ca-ES-valencia", "ku-IQ"]


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_a_theme_in_a_language_that_babel_lacks_builds(tmp_path):
    site = build_site(tmp_path, fence("B:W18:B10"), theme=MATERIAL | {"language": "sh"})
    assert not site.warnings
    assert "Black to move" in site.html()


def test_any_language_can_be_translated_and_has_a_code_that_browsers_take():
    codes = {}
    for language in RARE:
        printed = run("catalogue", language).stdout
        filled = printed.replace(
            'msgid "Saving the site…"\nmsgstr ""', 'msgid "Saving the site…"\nmsgstr "pol"'
        )
        words = catalogue(False, language, (Source("own.po", filled.encode()),))
        assert words("offline.saving") == "pol"
        assert words("html.player-games", count=5) == "5 games"
        codes[language] = str(words.locale).replace("_", "-")
    assert (codes["sh"], codes["tlh"]) == ("sr-Latn", "en-GB")
    script = f"for (const code of {json.dumps([*codes.values()])}) new Intl.PluralRules(code)"
    subprocess.run(["node", "-e", script], check=True)


@pytest.mark.parametrize(
    ("system", "name", "written"),
    [
        ("win32", "Tom's club", '"Tom\'s club"'),
        ("win32", "a\\b", "a\\b"),
        ("linux", "a b", "'a b'"),
    ],
)
def test_new_quotes_for_the_systems_shell(tmp_path, monkeypatch, system, name, written):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "platform", system)
    assert f"  cd {written}\n" in run("new", name).stdout


def test_a_download_trusts_what_the_system_does_and_names_a_bad_certificate(tmp_path, monkeypatch):
    stock = write_files(tmp_path / "stock", fetch(None))
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    monkeypatch.setenv("MKDOCS_CHECKERS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=stock)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"https://127.0.0.1:{server.server_port}"
        with pytest.raises(RuntimeFault, match="does not trust the server's certificate"):
            fetch(url)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert fetch(url).keys() > release.SHA256.keys()
        server.shutdown()


@pytest.mark.parametrize("command", ["check", "annotate", "puzzles", "moves"])
def test_commands_hold_only_a_few_games_at_a_time(tmp_path, monkeypatch, command):
    (path := tmp_path / "a.pdn").write_text("Club games\n" + '[FEN "B:W32:B1"]\n1. 1-5 *\n' * 200)
    held, read_game = [], reader._read_game

    def records():
        return sum(type(each) is Record for each in gc.get_objects())

    def counted(draft):
        held.append(records() if len(held) % 50 == 49 else 0)
        return read_game(draft)

    monkeypatch.setattr(reader, "_read_game", counted)
    before = records()
    run(command, path, *["--nodes", 100] * (command == "annotate"))
    assert held
    assert max(held) < before + reader.SURVEYED + 5


@pytest.mark.parametrize(
    "text",
    [
        "W:W22:B10\n1. 22-18 *\n\n1. 11-15 *",
        "Games 1-2\n[Event 'a']\n1. 11-19 *\n1. 11-15 *",
        "```\n1. 11-15 *\n1. 9-14 *\n```",
        "```pdn\n1. 11-15 *\n```\nWords\n```pdn\n1. 9-14 *\n```",
        "B:W18:B10",
        "\0a",
    ],
)
def test_a_game_at_a_time_is_the_same_reading(text):
    whole, parts = read(text), list(read_each(text))
    assert write_games([game for each in parts for game in each.games]) == write_games(whole.games)
    found = [(error.line, error.cause) for each in parts for error in each.flaws]
    assert found == [(error.line, error.cause) for error in whole.flaws]
