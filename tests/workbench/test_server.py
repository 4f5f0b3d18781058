import os
import signal
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from subprocess import PIPE, Popen
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from click.testing import CliRunner

from tagwright.cli import commands

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPLOAD = "/_nicegui/client/1/upload/1"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def ask(server, path, headers, method="GET"):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request(method, path, headers=headers)
        return connection.getresponse()


def test_only_the_printed_address_is_answered(start, pack):
    server, other = start(pack), start(pack)
    root, others = (urlsplit(each.address).path.rstrip("/") for each in (server, other))
    page = ask(server, root + "/", {})
    assert page.status == 200 and not page.getheader("Set-Cookie")
    for wrong in ("", others, root[:-1], root + "x", "/%C3%A9"):
        assert ask(server, wrong + SOCKET, UPGRADE).status == ask(server, wrong + UPLOAD, {}, "POST").status == 403
        for path in ("/", "/favicon.ico", SOCKET.replace("websocket", "polling")):
            assert ask(server, wrong + path, {}).status == 403


def test_the_server_refuses_a_large_upload_unread(start, pack):
    server = start(pack)
    path = urlsplit(server.address).path.rstrip("/") + UPLOAD
    assert ask(server, path, {"Content-Length": "20100000"}, "POST").status == 413
    assert ask(server, path, {"Transfer-Encoding": "chunked"}, "POST").status == 411


@pytest.mark.skipif(sys.platform == "win32", reason="the browser is a shell script")
def test_the_browsers_command_line_holds_no_secret(pack, tmp_path):
    pytest.importorskip("nicegui")
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "$@"\n')
    browser.chmod(0o700)
    command = [sys.executable, "-m", "tagwright", "workbench", "--pack", pack, "--port", "0"]
    with Popen(command, env=os.environ | {"BROWSER": str(browser)}, stdout=PIPE, stderr=PIPE, text=True) as process:
        try:
            address = next(word for line in process.stderr for word in line.split() if word.startswith("http://"))
            given = process.stdout.readline().strip()
            opener = Path(url2pathname(urlsplit(given).path))
            assert urlsplit(address).path not in given
            assert address in opener.read_text() and not opener.parent.stat().st_mode & 0o077
        finally:
            process.send_signal(signal.SIGINT)
    assert not opener.exists()


def test_only_its_own_host_and_origin_are_answered(start, pack):
    server = start(pack)

    def status(path, headers):
        return ask(server, urlsplit(server.address).path.rstrip("/") + path, headers).status

    own, forwarded = f"127.0.0.1:{server.port}", "localhost:9000"
    for headers in ({}, {"Origin": f"http://{own}"}, {"Host": forwarded, "Origin": f"http://{forwarded}"}):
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
    assert 'python -m pip install ".[workbench]"' in result.stderr
