import subprocess
import threading
from pathlib import Path

from browsers import find_firefox
from checkers_rules import Position
from samples import LESSON

# Everything but this machine goes to a closed local port, so Firefox's own services stay quiet.
PREFERENCES = """
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", 9);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", 9);
user_pref("network.proxy.failover_direct", false);
"""


def test_firefox_plays_through_pyodide(host, tmp_path):
    script = Path(__file__).with_name("firefox_smoke.js").read_text()
    server = host({"index.md": LESSON, "smoke.js": script}, extra_javascript=["smoke.js"])
    goal = Position.start().play("11-15").play("23-19").play("8-11").fen()
    reached = threading.Event()
    server.intercept = lambda handler: handler.path == f"/shown/{goal}" and reached.set()
    (tmp_path / "user.js").write_text(PREFERENCES)
    command = [find_firefox(), "--headless", "--no-remote", "--profile", tmp_path, server.url]
    with subprocess.Popen(command) as firefox:
        try:
            assert reached.wait(120), server.requests
        finally:
            firefox.terminate()
