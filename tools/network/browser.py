"""Runs inside one phone's namespace: serves the site there and obeys a browser's driver.

Reads one JavaScript expression a line as JSON, or null to reload, and prints each value as JSON.
"""

from __future__ import annotations

import json
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Driver = tuple[Callable[[str], Any], Callable[[], Any]]


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """Standard error is for faults."""


@contextmanager
def _chromium(url: str) -> Iterator[Driver]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(locale="en", service_workers="block")
        page.set_default_timeout(120_000)
        page.goto(url)
        yield page.evaluate, page.reload


@contextmanager
def _firefox(url: str) -> Iterator[Driver]:
    from selenium.webdriver.firefox.options import Options
    from selenium.webdriver.firefox.service import Service
    from selenium.webdriver.firefox.webdriver import WebDriver

    options = Options()
    options.add_argument("-headless")
    options.set_preference("dom.serviceWorkers.enabled", False)
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    with WebDriver(options, Service(shutil.which("geckodriver"))) as driver:
        driver.get(url)
        yield lambda expression: driver.execute_script(f"return {expression}"), driver.refresh


def main(name: str, site: str) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    launch = {"chromium": _chromium, "firefox": _firefox}[name]
    with launch(f"http://127.0.0.1:{server.server_port}/") as (evaluate, reload):
        for line in sys.stdin:
            expression = json.loads(line)
            if expression is None:
                reload()
            print(json.dumps(expression and evaluate(expression)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
