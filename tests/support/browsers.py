"""Find the browsers that the tests drive. Run as a script, install any that is missing."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import sync_playwright

# Playwright's name for each browser, then its commands. The first is also Debian's package.
# Chromium's headless shell has no windows of its own to draw, so each test starts sooner.
COMMANDS = {
    "chromium": ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox-esr", "firefox"],
}
# Playwright's WebKit speaks no WebDriver, so it comes only from Debian: each command's package.
WEBKIT = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}


class MissingBrowser(Exception):
    pass


def find_chromium() -> str:
    """The path of Chromium: from $CHROMIUM, else PATH, else Playwright's own copy."""
    return _find("chromium")


def find_firefox() -> str:
    """The path of Firefox: from $FIREFOX, else PATH, else Playwright's own copy."""
    return _find("firefox")


def find_webkit() -> str:
    """The path of WebKit's driver, from PATH, if the screen that it needs is there too."""
    paths = [shutil.which(command) for command in WEBKIT]
    if not all(paths):
        packages = " ".join(WEBKIT.values())
        raise MissingBrowser(f"Cannot find WebKit: run `apt-get install {packages}` as root.")
    return paths[0]


def _find(browser):
    if browser == "webkit":
        return find_webkit()
    variable = browser.upper()
    if chosen := os.environ.get(variable):
        if path := shutil.which(chosen):
            return path
        raise FileNotFoundError(f"{variable} is set to {chosen}, which is not a program.")
    for command in COMMANDS[browser]:
        if path := shutil.which(command):
            return path
    # In a thread of its own, because the caller may have Playwright running in this one.
    with ThreadPoolExecutor() as pool:
        if path := shutil.which(pool.submit(_playwright_path, browser).result()):
            return path
    raise MissingBrowser(f"Cannot find {browser}: run `make browsers`, or set {variable}.")


def _playwright_path(browser):
    with sync_playwright() as playwright:
        return getattr(playwright, browser).executable_path


def _install(browser):
    print(f"Installing {browser}", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        packages = WEBKIT.values() if browser == "webkit" else COMMANDS[browser][:1]
        install = ["install", "-y", "--no-install-recommends", *packages]
        for arguments in (["update"], install):
            subprocess.run(["apt-get", "-qq", *arguments], env=env, check=True)
    elif browser in COMMANDS:
        subprocess.run([sys.executable, "-m", "playwright", "install", browser], check=True)


def _provide(browser):
    try:
        return _find(browser)
    except MissingBrowser:
        _install(browser)
        return _find(browser)


if __name__ == "__main__":
    for name in (*COMMANDS, "webkit"):
        try:
            print(f"{name}: {_provide(name)}")
        except (MissingBrowser, OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot provide {name}: {error}")
