"""Drive Debian's WebKit through WebDriver, on a screen of its own."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from browsers import find_webkit

PATIENCE = 90  # seconds
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element's ID


class DriverError(Exception):
    pass


def eventually(attempt):
    """Try again while a page, or the driver itself, is not ready."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            return attempt()
        except (AssertionError, ConnectionRefusedError, DriverError):
            time.sleep(0.05)
    return attempt()


class WebKit:
    """One window. A selector is XPath if it starts with a slash, and otherwise CSS."""

    def __init__(self, port):
        self.port, self.session = port, ""
        eventually(lambda: self.send("GET", "/status"))
        self.session = "/session/" + self.send("POST", "/session", capabilities={})["sessionId"]
        self.send("POST", "/window/rect", width=1200, height=1000)

    def send(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(
            method, self.session + path, json.dumps(body) if method == "POST" else None
        )
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise DriverError(f"{value} from {path} {body}")
        return value

    def open(self, url):
        self.send("POST", "/url", url=url)

    def reload(self):
        self.send("POST", "/refresh")

    def run(self, script, *args):
        return self.send("POST", "/execute/sync", script=script, args=args)

    def find(self, selector):
        using = "xpath" if selector.startswith("/") else "css selector"
        return eventually(lambda: self.send("POST", "/element", using=using, value=selector))

    def click(self, selector):
        element = self.find(selector)
        self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
        eventually(lambda: self.send("POST", f"/element/{element[ELEMENT]}/click"))

    def type(self, selector, text):
        self.send("POST", f"/element/{self.find(selector)[ELEMENT]}/value", text=text)

    def says(self, selector, text):
        def check():
            found = self.run("return arguments[0].textContent", self.find(selector))
            assert text in found, found

        eventually(check)


@contextmanager
def webkit(home):
    """A browser that keeps its files in `home`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", find_webkit(), f"--port={port}"]
    # Compositing with no graphics card, and optimising Pyodide for so short a run, only cost time.
    quick = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
    # WebKit's shader for a blurred shadow now and then fails to compile, and kills the page.
    env = os.environ | quick | {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "HOME": str(home)}
    with subprocess.Popen(command, env=env, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)  # the screen, the driver and the browser
