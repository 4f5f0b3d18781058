"""Small parts that several panes use. Labels and buttons show their text as text, never as markup."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from nicegui import events, run, ui

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.workbench.drafts import decode
from tagwright.workbench.markup import UNTAGGED, Palette

GoTo = Callable[[str, int], None]
"""Opens a rule file at a line."""


def box(classes: str = "") -> ui.element:
    return ui.element().classes(classes)


def button(
    text: str, on_click: Callable[..., Any] | None = None, icon: str | None = None, main: bool = False
) -> ui.button:
    return ui.button(text, on_click=on_click, icon=icon).props(f"no-caps no-wrap {'unelevated' if main else 'flat'}")


def link(text: str, on_click: Callable[[], Any]) -> ui.element:
    with ui.element("button").classes("link").on("click", on_click, []) as element:
        ui.label(text)
    return element


def tag_label(tag: str, palette: Palette) -> ui.label:
    return ui.label(tag or UNTAGGED).classes("tag").style(palette.style(tag))


def notice(text: str, kind: Literal["info", "warning", "error"] = "info") -> ui.element:
    with box(f"notice {kind}").props("role=status") as element:
        ui.label(text)
    return element


def complain(error: object) -> None:
    ui.notify(str(error), type="negative", multi_line=True, close_button="Close", timeout=0)


def percent(share: float | None, digits: int = 1) -> str:
    return "–" if share is None else f"{share:.{digits}%}"


def file_button(text: str, on_text: Callable[[str, str], Awaitable[None]]) -> ui.upload:
    """A button that asks for a text file, and gives `on_text` its name and content."""

    async def receive(event: events.UploadEventArguments) -> None:
        uploader.reset()
        try:
            await on_text(event.file.name, await run.io_bound(decode, await event.file.read(), event.file.name))
        except TagwrightError as error:
            complain(error)

    too_large = (
        f"The workbench takes files of up to {limits.UPLOAD_BYTES // 10**6} MB. Use the command line for this one."
    )
    uploader = ui.upload(
        on_upload=receive, on_rejected=lambda: complain(too_large), auto_upload=True, max_file_size=limits.UPLOAD_BYTES
    ).classes("unseen")
    # A browser opens its file dialogue only during the click itself, so this cannot wait for the server.
    button(text, icon="upload_file").on("click", js_handler=f"() => runMethod({uploader.id}, 'pickFiles', [])")
    return uploader
