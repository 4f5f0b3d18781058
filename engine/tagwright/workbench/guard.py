"""Keeps others away from the server: every account on the machine, and every page in the browser, can reach it."""

import re
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tagwright import limits

_POLICIES = {
    # Nothing loads from elsewhere, and no other site may frame the page. Vue compiles its templates, hence the eval.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}
# Any port, since a forwarded one may have another number.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?")
# An upload is a form, which wraps the file in a few headers.
_MOST_BODY_BYTES = limits.UPLOAD_BYTES + 4096


class Guard:
    """Lets through only requests and sockets from the server's own page, whose paths all start with the secret.

    A cookie could not hold the secret: browsers send it to every port of the host, and so to other people's servers.
    """

    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._app, self._secret = app, secret.encode()

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not (
            compare_digest(scope["path"][1:].partition("/")[0].encode(), self._secret)
            and _OWN_HOST.fullmatch(host)
            and all(origin == f"http://{host}" for origin in headers.getlist("origin"))
        ):
            return PlainTextResponse("Open the whole address that the workbench printed. It is new at each start.", 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must state its length.", 411)
        if int(headers.get("content-length", 0)) > _MOST_BODY_BYTES:
            return PlainTextResponse(f"The workbench takes files of up to {limits.UPLOAD_BYTES:,} bytes.", 413)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policies(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                MutableHeaders(scope=message).update(_POLICIES)
            await send(message)

        if scope["type"] == "lifespan" or not (refusal := self._refusal(scope)):
            await self._app(scope, receive, send_with_policies)
        else:
            await (WebSocketClose() if scope["type"] == "websocket" else refusal)(scope, receive, send)
