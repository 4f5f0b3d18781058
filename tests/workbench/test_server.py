import signal
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner

from tagwright.cli import commands

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def test_only_its_own_host_and_origin_are_answered(start, pack):
    server = start(pack)

    def status(path, headers):
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status

    own, named = f"127.0.0.1:{server.port}", f"localhost:{server.port}"
    for headers in ({}, {"Origin": f"http://{own}"}, {"Host": named, "Origin": f"http://{named}"}):
        assert (status("/", headers), status(SOCKET, UPGRADE | headers)) == (200, 101)
    for headers in (
        {"Host": "stranger.example"},
        {"Host": f"stranger.example:{server.port}", "Origin": f"http://stranger.example:{server.port}"},
        {"Host": f"{own}.stranger.example"},
        {"Origin": "http://stranger.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ):
        assert status("/", headers) == status(SOCKET, UPGRADE | headers) == 403
        assert status(SOCKET.replace("websocket", "polling"), headers) == 403

    if sys.platform != "win32":
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


def test_it_listens_on_this_machine_alone():
    pytest.importorskip("nicegui")
    from tagwright.workbench.server import listen

    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_busy_port(pack):
    pytest.importorskip("nicegui")
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = CliRunner().invoke(commands, ["workbench", "--pack", str(pack), "--port", str(port)])
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr and "--port" in result.stderr


def test_a_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "nicegui", None)
    result = CliRunner().invoke(commands, ["workbench", "--pack", "en"])
    assert result.exit_code == 2
    assert "tagwright[workbench]" in result.stderr
