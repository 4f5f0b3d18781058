"""Work that is asked for again and again, of which only the latest result matters."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from nicegui import app, background_tasks, run, ui

# How long typing must stop before the text is tagged again.
PAUSE_SECONDS = 0.25

Result = TypeVar("Result")


class Job:
    """Runs once at a time. However often it is asked for during a run, it runs once more."""

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work, self._client = work, ui.context.client
        self._timer: asyncio.TimerHandle | None = None
        self._wanted = self._running = False

    def soon(self) -> None:
        """After a pause with no further asking."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self.now)

    def now(self) -> None:
        self._wanted = True
        if not self._running:
            self._running = True
            background_tasks.create(self._run(), name="workbench job")

    async def _run(self) -> None:
        try:
            while self._wanted and self._client.has_socket_connection:
                self._wanted = False
                with self._client:
                    await self._work()
        finally:
            self._running = False


async def with_progress(place: ui.element, analysis: Callable[..., Result]) -> Result:
    """Run an analysis in a thread, with a bar in `place`. It must take the argument `progress`."""
    done = 0.0

    def advance(share: float) -> None:
        nonlocal done
        done += share
        # Python waits for its threads before it exits.
        if app.is_stopping or app.is_stopped:
            raise asyncio.CancelledError

    def show() -> None:
        bar.value = done
        bar.props["indeterminate"] = not done

    with place.clear():
        bar = ui.linear_progress(show_value=False).props("indeterminate").classes("progress")
        ui.timer(0.3, show)
    return await run.io_bound(analysis, progress=advance)
