"""What the server refuses, and that a refusal changes nothing."""

import json
import os
import random
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException

import pytest

import veilkeeper
from tests.support.campaigns import campaign_file, look_up
from tests.support.phones import Caller, meanwhile
from tests.support.pictures import png
from tests.support.wagers import saved, told
from tests.support.windows import click, from_menu, on_disk
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.blocks import fields_in
from veilkeeper.core.sheet.fields import Choice
from veilkeeper.phones import addresses, server
from veilkeeper.phones.access import MOST_GUESSES, MOST_PHONES
from veilkeeper.phones.requests import field_key

ROUTES = ("/", "/socket", "/picture/x", "/sheet.pdf", "/do", "/portrait", "/x-card", "/join", "/join/x", "/static/x")


def test_without_the_code_nothing_is_told_or_changed(table):
    window, url = table()
    stranger, before = Caller(url), on_disk(window)
    for route in ROUTES:
        for method in ("GET", "POST"):
            status, _, body = meanwhile(stranger.send)(method, route)
            assert (status >= 400 or route == "/") and b"Ashgrove" not in body
    assert on_disk(window) == before and not window.sharing.paused


@pytest.mark.parametrize("headers", [{"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": ""}])
def test_another_sites_page_cannot_use_a_phones_cookie(table, headers):
    window, url = table()
    phone = meanwhile(Caller(url).join)(url, "mara")
    assert meanwhile(phone.send)("POST", "/x-card", **headers)[0] == 403 and not window.sharing.paused


def test_a_phone_has_only_its_own_characters_open_and_fresh_offers(table):
    window, url = table()
    mara, other = meanwhile(Caller(url).join)(url, "mara"), meanwhile(Caller(url).join)(url)
    ask, before, roll = meanwhile(mara.ask), on_disk(window), "roll/shift"
    assert "another phone" in meanwhile(other.ask)("choose", key="mara")["refusal"]
    assert "Choose a character" in meanwhile(other.ask)("write", value="Hello")["refusal"]
    assert "cannot be done" in ask("take", key="end_act")["refusal"]
    assert "refusal" in ask("fill", key=roll, input="risk", value=0)
    assert "refusal" in ask("take", key="cover")
    assert "refusal" in ask("take", key=roll, version="old")
    assert on_disk(window) == before
    assert "refusal" not in ask(
        "take", key=roll, version=window.session.seats.player(["mara"]).form("mara", roll).version
    )


def test_a_phone_picks_by_place_in_a_list_and_sends_a_portrait(table):
    window, url = table()
    mara = meanwhile(Caller(url).join)(url, "mara")
    sheet = window.session.seats.player(["mara"]).sheet("mara")
    choice = next(each for each in fields_in(sheet) if isinstance(each, Choice))
    place, wanted = next(
        (at, value) for at, (value, _) in enumerate(choice.options) if value not in (None, choice.value)
    )
    ask, before = partial(meanwhile(mara.ask), "set", key=field_key(choice.path)), on_disk(window)
    for wrong in (-1, len(choice.options), True, wanted):
        assert "not one of the choices" in ask(value=wrong)["refusal"]
    assert b"not a PNG" in meanwhile(mara.send)("POST", "/portrait", b"words")[2] and on_disk(window) == before

    assert "refusal" not in ask(value=place)
    meanwhile(mara.send)("POST", "/portrait", png())
    was, now = before["characters"][0], on_disk(window)["characters"][0]
    assert look_up(now, ".".join(choice.path[2:])) == wanted and now["portrait"] not in ("", was["portrait"])


def test_the_gm_locks_the_table_and_removes_a_phone(table):
    window, url = table()
    phone = meanwhile(Caller(url).join)(url, "mara")
    window.phones.host.access.change(locked=True)
    assert "locked" in meanwhile(phone.ask)("write", value="Hello")["refusal"]
    assert meanwhile(phone.send)("POST", "/x-card")[0] == 200 and window.sharing.paused
    window.sharing.toggle_x_card()
    window.phones.host.access.change(locked=False)
    click(window, "Remove phone 1")
    assert meanwhile(phone.send)("GET", "/sheet.pdf")[0] == 401
    assert meanwhile(phone.send)("GET", "/" + url.split("/", 3)[3])[0] == 403


def test_the_short_code_works_while_it_is_shown_and_dies_after_wrong_guesses(table):
    window, url = table()
    access = window.phones.host.access

    def typed(code):
        return meanwhile(Caller(url).send)("POST", "/join", f"code={code}")[0]

    assert typed((code := access.short_code).lower()) == 303
    window.session.go("story")
    assert typed(code) == 403
    window.session.go("phones")
    code = access.short_code
    assert code and {typed("WRONG") for _ in range(MOST_GUESSES)} == {403} and typed(code) == 403
    assert "Too many wrong guesses" in told(window)


def test_each_limit_gets_a_refusal_and_a_silent_phone_holds_up_nobody(table, monkeypatch):
    window, url = table()
    with socket.create_connection(("127.0.0.1", window.phones.server.port)) as silent:
        silent.sendall(b"POST /do HTTP/1.1\r\n")
        phone = meanwhile(Caller(url).join)(url, "mara")
        for route, size in (("/do", server.MOST_BYTES), ("/portrait", 21_000_000)):
            assert meanwhile(phone.send)("POST", route, **{"Content-Length": str(size + 1)})[0] == 413
        monkeypatch.setattr(server, "monotonic", lambda: time.monotonic() // 1e9)
        assert 429 in {meanwhile(phone.send)("GET", "/picture/x")[0] for _ in range(server.MOST_IN_A_SECOND + 1)}
    joins = [meanwhile(Caller(url).send)("GET", "/" + url.split("/", 3)[3])[0] for _ in range(MOST_PHONES)]
    assert joins == [303] * (MOST_PHONES - 1) + [403]


def test_mutated_requests_give_no_traceback_and_change_nothing_of_anothers(table, monkeypatch):
    monkeypatch.setattr(server.Server, "_is_hasty", lambda *_: False)
    window, url = table()
    phone, chance, before = meanwhile(Caller(url).join)(url, "mara"), random.Random(1), on_disk(window)
    odd = [
        None,
        -1,
        2**70,
        1.5,
        True,
        "",
        "\0",
        "\ud800",
        "x" * 2000,
        [],
        {},
        3,
        "../ikenna",
        "ikenna\ncuts",
        "id",
        "cuts",
    ]
    sound = [
        {"do": "set", "key": "cuts", "value": 1},
        {"do": "set", "key": "name", "value": "Mara"},
        {"do": "fill", "key": "roll/shift", "input": "effect", "value": "Run"},
        {"do": "take", "key": "reset/shift", "input": ""},
        {"do": "rows", "key": "add/resources"},
        {"do": "write", "value": "Rain"},
    ]

    @meanwhile
    def batter():
        for number in range(400):
            request = {"id": f"request{number:04}"} | chance.choice(sound)
            body = bytearray(
                json.dumps(request | {chance.choice([*request, "move", "value"]): chance.choice(odd)}).encode()
            )
            if chance.random() < 0.2:
                body[chance.randrange(len(body))] = chance.randrange(256)
            route = "/do" if number % 2 else chance.choice(ROUTES) + chance.choice(["", "%00", "/..%2f", "%ff?a=%"])
            if route != "/x-card":
                status, _, said = phone.send(chance.choice(["POST"] * 3 + ["GET", "PUT"]), route, bytes(body))
                assert status < 500 and b"went wrong" not in said, (route, body)

    batter()
    after = on_disk(window)
    assert meanwhile(phone.ask)("set", key="cuts", value=1) == {} and saved(window, "characters.mara.cuts") == 1
    assert after | {"characters": after["characters"][1:]} == before | {"characters": before["characters"][1:]}


def test_a_taken_port_and_no_network_each_get_a_sentence(open_window, monkeypatch):
    window = open_window()
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Refusal, match="is taken"):
        window.let_phones_join(f"127.0.0.1:{taken.getsockname()[1]}")
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", list)
    from_menu(window, "Table", "Let phones join")
    assert "on no local network" in told(window) and window.phones.server is None


@pytest.mark.parametrize("place", ["0.0.0.0:80", "8.8.8.8:80", "localhost:80", "127.0.0.1", "127.0.0.1:70000"])
def test_only_one_private_address_is_taken(place):
    with pytest.raises(Refusal):
        addresses.read_place(place)


def test_closing_the_campaign_closes_the_port(table):
    window, url = table()
    assert saved(window, "characters.#") == 3
    window.close()
    with pytest.raises(ConnectionRefusedError):
        Caller(url).send("GET", "/")


def test_eight_phones_lose_and_double_nothing_through_dropped_lines_and_a_killed_app(tmp_path):
    path, answered = campaign_file(tmp_path / "city.veil", characters=["mara"]), []
    with veilkeeper.open(path) as campaign:
        for number in range(8):
            veilkeeper.perform(campaign, {"move": "add_character", "character": {"id": f"p{number}", "name": "P"}})

    def launch(place):
        command = [sys.executable, "-c", "from veilkeeper_qt.launch import main; main()", path, "--phones", place]
        app = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ)
        with app.stdout:
            return app, app.stdout.readline().strip()

    def play(number, phone):
        chance = random.Random(number)
        for line in range(8):
            body = json.dumps({"id": f"line{line:04}", "do": "write", "value": f"Line {number}.{line}"})
            for _ in range(600):
                try:
                    # An answer that is not heard is a dropped line: the page asks again.
                    status, _, answer = phone.send("POST", "/do", body)
                    if status == 200 and b"refusal" not in answer and chance.random() < 0.7:
                        break
                except (OSError, HTTPException):
                    time.sleep(0.05)
            answered.append(f"Line {number}.{line}")

    app, url = launch("127.0.0.1:0")
    try:
        phones = [Caller(url).join(url, f"p{number}") for number in range(8)]
        with ThreadPoolExecutor(8) as players:
            playing = [players.submit(play, *each) for each in enumerate(phones)]
            while len(answered) < 20 and not all(each.done() for each in playing):
                time.sleep(0.001)
            app.kill()
            app.wait()
            app, _ = launch(phones[0].place)
    finally:
        app.kill()
        app.wait()
    with veilkeeper.open(path) as campaign:
        written = [each.text for each in campaign.entries() if each.text.startswith("Line")]
    assert sorted(written) == sorted(answered) and len(answered) == 64
