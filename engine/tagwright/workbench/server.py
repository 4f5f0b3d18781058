"""Serves the page to this machine alone."""

import errno
import gc
import secrets
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType

import uvicorn
from fastapi import FastAPI
from nicegui import Client, app, core, ui
from starlette.formparsers import MultiPartParser

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.workbench.bench import Bench
from tagwright.workbench.course import Course
from tagwright.workbench.guard import Guard
from tagwright.workbench.page import Page

_ADDRESS = "127.0.0.1"
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">'
    '<path fill="#2f5d8a" d="M1 1h7l7 7-7 7-7-7z"/><circle fill="#fff" cx="5" cy="5" r="1.5"/></svg>'
)


def listen(port: int) -> socket.socket:
    """Taken before anything is loaded, so that a busy port is reported at once. Port 0 is any free one."""
    try:
        return socket.create_server((_ADDRESS, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fault = "is in use, perhaps by another workbench. Close that, or"
        else:
            fault = f"cannot be opened ({error.strerror}). Please"
        raise TagwrightError(f"port {port} {fault} choose another port with --port.") from None


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, bench: Bench) -> None:
        super().__init__(config)
        self._working = bench.working
        self._warned_of: dict[Path, str] = {}

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Unsaved edits live in this process, so Ctrl+C asks twice."""
        edits = self._working.edits()
        if sig == signal.SIGINT and edits and edits != self._warned_of:
            self._warned_of = edits
            names = ", ".join(map(self._working.name, edits))
            print(f"\nUnsaved edits in {names}. Save them on the page, or press Ctrl+C again.", file=sys.stderr)
        else:
            super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # On Python 3.11, an outbox that gets a message just as it is cancelled runs on, and NiceGUI logs an error.
        for client in Client.instances.values():
            client.outbox.stop()
        await super().shutdown(sockets)


def serve(bench: Bench, listener: socket.socket, on_ready: Callable[[str], None]) -> None:
    """Run until interrupted. `on_ready` gets the page's address."""
    port, secret = listener.getsockname()[1], secrets.token_urlsafe(24)
    # Uploads stay in memory: the pack's folder is the only place written to.
    MultiPartParser.spool_max_size = limits.UPLOAD_BYTES
    # The editor sends its whole text. The page caps a message at a million characters, of up to three bytes each.
    core.sio.eio.max_http_buffer_size = 3_000_000

    course = Course(bench)

    @ui.page("/")
    def page() -> None:
        Page(bench, course)

    app.on_startup(lambda: on_ready(f"http://{_ADDRESS}:{port}/{secret}/"))
    # Each edit makes many short-lived objects. Frozen, the model and the libraries are not searched for them.
    app.on_startup(gc.freeze)
    site = FastAPI(openapi_url=None)
    ui.run_with(
        site,
        mount_path=f"/{secret}",
        title="Tagwright workbench",
        favicon=_ICON,
        language="en-US",
        tailwind=False,
        reconnect_timeout=30,
        binding_refresh_interval=None,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Guard(site, secret),
        log_level="warning",
        proxy_headers=False,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    with suppress(KeyboardInterrupt):
        _Server(config, bench).run([listener])
