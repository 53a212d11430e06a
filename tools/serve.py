"""A static server for the built site, with the headers of netlify.toml and gzip."""

from __future__ import annotations

import argparse
import contextlib
import gzip
import mimetypes
import socket
import sys
import threading
import zlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from tools.build.cache import cached
from tools.hosting import ROOT, headers_for

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".py": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
ALREADY_COMPRESSED = {".bin", ".png", ".woff2"}


@lru_cache(maxsize=256)
def gzipped(data: bytes) -> bytes:
    if len(data) < 1_000_000:
        return gzip.compress(data, 6)
    return cached(lambda: gzip.compress(data, 6), "served", data)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        address = unquote(urlsplit(self.path).path)
        if f"{address}/" == self.server.prefix:
            self.reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": self.server.prefix})
            return
        path = "/" + address.removeprefix(self.server.prefix)
        file = self.server.find(path) if address.startswith(self.server.prefix) else None
        if file is None:
            self.reply(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n")
            return
        body = file.read_bytes()
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        tag = f'W/"{zlib.crc32(body):x}-{len(body)}"'
        headers = {"Content-Type": kind, "ETag": tag, **self.server.headers_for(path)}
        if self.headers["If-None-Match"] == tag:
            self.reply(HTTPStatus.NOT_MODIFIED, headers)
            return
        compressible = file.suffix not in ALREADY_COMPRESSED
        if compressible and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzipped(body)
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        self.reply(HTTPStatus.OK, headers, body)

    do_HEAD = do_GET

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    handler: type[Handler] = Handler
    request_queue_size = 64

    def __init__(
        self, root: Path, host: str = "127.0.0.1", port: int = 0, prefix: str = "/"
    ) -> None:
        self.root = root
        self.prefix = prefix
        self._connections: set[socket.socket] = set()
        super().__init__((host, port), self.handler)

    @property
    def url(self) -> str:
        return f"http://localhost:{self.server_port}{self.prefix}"

    def find(self, path: str) -> Path | None:
        name = f"{path}index.html" if path.endswith("/") else path
        with contextlib.suppress(OSError, ValueError):
            file = (self.root / name.lstrip("/")).resolve()
            if file.is_relative_to(self.root.resolve()) and file.is_file():
                return file
        return None

    def headers_for(self, path: str) -> dict[str, str]:
        return headers_for(path)

    def start(self) -> None:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        """Stop listening, and cut the connections that browsers keep alive."""
        self.shutdown()
        self.server_close()
        for connection in list(self._connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.serve", description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=ROOT / "dist")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones on the LAN in")
    parser.add_argument("--port", type=int, help="default: 8000, or any free port if it is taken")
    options = parser.parse_args()
    if not (options.root / "index.html").is_file():
        sys.exit(f"{options.root} holds no site. Run `make site` first.")
    try:
        server = Server(options.root, options.host, 8000 if options.port is None else options.port)
    except OSError as error:
        if options.port is not None:
            sys.exit(f"Cannot listen on {options.host}:{options.port}: {error.strerror}")
        server = Server(options.root, options.host)
    print(f"Serving Vis-à-vis at {server.url} (Ctrl-C stops)", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
