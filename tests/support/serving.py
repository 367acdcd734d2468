"""A real `mkdocs serve`, on a free port."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener


class Server:
    def __init__(self, process, port):
        self.process, self.port, self.log = process, port, []

    def wait_for(self, words):
        for line in self.process.stdout:
            self.log.append(line.rstrip())
            if words in line:
                return
        raise AssertionError("\n".join([f"The server ended before it said {words!r}.", *self.log]))

    def page(self, path=""):
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self.port}/{path}") as reply:
            return reply.read().decode()


@contextmanager
def serving(config, *options):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "mkdocs", "serve", "-f", config, "-a", f"127.0.0.1:{port}"]
    with subprocess.Popen(
        [*command, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1"},
        # A shell's background job would otherwise pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        server = Server(process, port)
        try:
            server.wait_for("Serving on")
            yield server
        finally:
            process.send_signal(signal.SIGINT)
            server.log += process.stdout.read().splitlines()
