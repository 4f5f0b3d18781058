"""Keeps other web sites away from the server: any page open in the user's browser can reach 127.0.0.1."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

# Nothing loads from elsewhere, and no other site may frame the page. Vue compiles its templates, hence the eval.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'"


class OwnOriginOnly:
    """Refuses each request and socket whose Host or Origin is not this server's."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        # Browsers leave out the default port.
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    def _is_own(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        return host in self._hosts and all(origin == f"http://{host}" for origin in headers.getlist("origin"))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                MutableHeaders(scope=message)["Content-Security-Policy"] = _POLICY
            await send(message)

        if scope["type"] == "lifespan" or self._is_own(Headers(scope=scope)):
            await self.app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            refusal = PlainTextResponse("The workbench answers only its own page. Open the address it printed.", 403)
            await refusal(scope, receive, send)
