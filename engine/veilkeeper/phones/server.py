"""The web server, in a thread of its own. It checks who asks, and hands the work to the campaign's thread."""

import asyncio
import errno
import logging
import secrets
import socket
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TypeVar
from urllib.parse import parse_qs, quote

import msgspec
from aiohttp import WSMsgType, web

from veilkeeper.core import limits
from veilkeeper.core.model.pictures import prepared
from veilkeeper.core.refusal import Refusal
from veilkeeper.exchange.files import file_name
from veilkeeper.phones.access import Phone
from veilkeeper.phones.host import Host, Viewer
from veilkeeper.phones.pages import FOLDER, Parts, Place, render, whole_page
from veilkeeper.phones.requests import Answer, Request

T = TypeVar("T")
MOST_BYTES, MOST_IN_A_SECOND = 1_000_000, 30
_MOST_PAGES, _BEAT_SECONDS, _BODY_SECONDS = 4, 4, 60
_TYPES = {".css": "text/css", ".js": "text/javascript", ".woff2": "font/woff2"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:;"
    " connect-src 'self' ws://{}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_OPEN = ("/", "/join", "/join/{code}", "/static/{name}")
"""The routes that answer without a token. They tell nothing of the campaign."""


class PortTaken(Refusal):
    pass


class Server:
    def __init__(self, host: Host, address: str, port: int, palettes: Mapping[str, Mapping[str, str]]) -> None:
        """Listens at once. `palettes` has each theme's colours by name."""
        self._host, self._access, self._socket = host, host.access, _listening(address, port)
        self.address, self.port = self._socket.getsockname()
        self.visited = False
        """Whether any phone has got through, with the code or without."""
        self._place = self.address if self.port == 80 else f"{self.address}:{self.port}"
        self._cookie, self._start = f"veilkeeper-{self._access.mark}", secrets.token_hex(4)
        self._files = {path.name: path.read_bytes() for path in (FOLDER / "static").iterdir()}
        self._files["themes.css"] = _themes(palettes).encode()
        self._recent: dict[int, deque[float]] = defaultdict(partial(deque, maxlen=MOST_IN_A_SECOND))
        self._sockets: dict[int, list[asyncio.Task[object]]] = defaultdict(list)
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        return f"http://{self._place}"

    @property
    def join_url(self) -> str:
        return f"{self.url}/join/{self._access.kept.code}"

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=MOST_BYTES)
        app.add_routes(
            [
                web.get("/", self._page),
                web.get("/join/{code}", self._join, allow_head=False),
                web.post("/join", self._join),
                web.get("/static/{name}", self._static),
                web.get("/socket", self._watch),
                web.get("/picture/{name}", self._picture),
                web.get("/sheet.pdf", self._sheet),
                web.post("/do", self._do),
                web.post("/portrait", self._portrait),
                web.post("/x-card", self._x_card),
            ]
        )
        # Nothing is logged: a log would tell who played the X-Card, and a broken request is no fault of the app's.
        (silent := logging.getLogger(__name__)).disabled = True
        runner = web.AppRunner(app, access_log=None, logger=silent, shutdown_timeout=0.05, auto_decompress=False)
        await runner.setup()
        await web.SockSite(runner, self._socket).start()
        await self._stopping.wait()
        await runner.cleanup()

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        resource = request.match_info.route.resource
        route, phone = resource.canonical if resource else "", self._phone(request)
        changes = request.method not in ("GET", "HEAD") or route == "/socket"
        response: web.StreamResponse
        try:
            # Or another site's page could reach us, by a name of its own or with the phone's cookie.
            if request.headers.get("Host") != self._place or (changes and request.headers.get("Origin") != self.url):
                response = _refusal(403, "That did not come from this table’s own page.")
            elif phone is None and route not in _OPEN:
                response = _refusal(401, "Scan the GM’s code first.")
            elif phone and route not in ("/static/{name}", "/x-card") and self._is_hasty(phone):
                response = _refusal(429, "That was too many taps at once. Wait a moment.")
            else:
                self.visited = True
                response = await handler(request)
        except Refusal as refusal:
            response = _refusal(400, refusal.reason)
        except (TimeoutError, ConnectionError):
            response = _refusal(408, "That took too long to arrive.")
        except web.HTTPException as problem:
            response = _refusal(
                problem.status, "That is too large." if problem.status == 413 else "There is no such page."
            )
        if not response.prepared:
            response.headers.setdefault("Cache-Control", "no-store")
            response.headers["Content-Security-Policy"] = _POLICY.format(self._place)
            response.headers.update({"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"})
        return response

    def _phone(self, request: web.Request) -> Phone | None:
        return self._access.with_token(request.cookies.get(self._cookie, ""))

    def _known(self, request: web.Request) -> Phone:
        if (phone := self._phone(request)) is None:
            raise Refusal("The GM has removed this phone.")
        return phone

    def _is_hasty(self, phone: Phone) -> bool:
        recent, now = self._recent[phone.number], monotonic()
        if len(recent) == MOST_IN_A_SECOND and now - recent[0] < 1:
            return True
        recent.append(now)
        return False

    async def _ask(self, work: Callable[[], T], *, patient: bool = False) -> T:
        """Has the campaign's thread do it."""
        future: Future[T] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Refusal as refusal:
                    future.set_exception(refusal)
                except Exception:
                    future.set_exception(Refusal("Something went wrong on the GM’s computer."))
                    raise

        self._host.room.run(run, patient=patient)
        return await asyncio.wrap_future(future)

    async def _page(self, request: web.Request) -> web.Response:
        if (phone := self._phone(request)) is None:
            return _html(render("join", problem=""))
        return _html(await self._ask(lambda: whole_page(self._host.page(phone))))

    async def _join(self, request: web.Request) -> web.Response:
        typed, home = request.method == "POST", web.Response(status=303, headers={"Location": "/"})
        if self._phone(request):
            return home
        form = parse_qs((await _body(request, 1000)).decode(errors="replace")) if typed else {}
        try:
            token = self._access.admit(form.get("code", [""])[0] if typed else request.match_info["code"], typed=typed)
        except Refusal as refusal:
            return _html(render("join", problem=refusal.reason), 403)
        finally:
            self._host.room.run(self._host.room.phones_changed, patient=False)
        home.set_cookie(self._cookie, token, max_age=365 * 86_400, httponly=True, samesite="Lax")
        return home

    async def _static(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._files:
            raise web.HTTPNotFound
        kind = _TYPES[name[name.rindex(".") :]]
        kept = "private, max-age=86400" if kind == "font/woff2" else "no-store"
        return web.Response(body=self._files[name], content_type=kind, headers={"Cache-Control": kept})

    async def _picture(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if (picture := await self._ask(lambda: self._host.seats.player(()).picture(name))) is None:
            raise web.HTTPNotFound
        kind = "image/png" if picture.startswith(b"\x89PNG") else "image/jpeg"
        return web.Response(body=picture, content_type=kind, headers={"Cache-Control": "private, max-age=3600"})

    async def _sheet(self, request: web.Request) -> web.Response:
        name, make = await self._ask(partial(self._host.sheet_pdf, self._known(request)))
        saved_as = f"attachment; filename*=UTF-8''{quote(file_name(name), safe='')}.pdf"
        pdf = await asyncio.to_thread(make)
        return web.Response(body=pdf, content_type="application/pdf", headers={"Content-Disposition": saved_as})

    async def _do(self, request: web.Request) -> web.Response:
        number, asked = self._known(request).number, _decoded(await _body(request, MOST_BYTES), Request)
        return _answer(await self._ask(partial(self._host.answer, number, asked), patient=True))

    async def _portrait(self, request: web.Request) -> web.Response:
        if not (phone := self._known(request)).character:
            raise Refusal("Choose a character first.")
        picture = await asyncio.to_thread(prepared, await _body(request, limits.PICTURE_BYTES))
        return _answer(await self._ask(partial(self._host.set_portrait, phone.number, picture), patient=True))

    async def _x_card(self, _request: web.Request) -> web.Response:
        if not self._host.room.paused:
            await self._ask(self._host.room.play_x_card)
        return _answer(Answer())

    async def _watch(self, request: web.Request) -> web.WebSocketResponse:
        """The page says where it is, and is sent what changes. A slow phone is sent only the latest."""
        phone, line = self._known(request), web.WebSocketResponse(max_msg_size=4000, heartbeat=15, compress=False)
        await line.prepare(request)
        unsent: Parts = {}
        due, task, own = asyncio.Event(), asyncio.current_task(), self._sockets[phone.number]
        assert task is not None

        def post(parts: Parts | None) -> None:
            if parts is None:
                task.cancel()
            else:
                unsent.update(parts)
                due.set()

        async def send() -> None:
            with suppress(ConnectionError):
                await line.send_json({"start": self._start})
                while True:
                    with suppress(TimeoutError):  # Then nothing is sent but the beat that a page listens for.
                        await asyncio.wait_for(due.wait(), _BEAT_SECONDS)
                    parts = dict(unsent)
                    unsent.clear()
                    due.clear()
                    await line.send_json({"parts": parts})

        viewer = Viewer(phone.number, lambda parts: self._loop.call_soon_threadsafe(post, parts))
        sending = asyncio.create_task(send())
        own.append(task)
        for oldest in own[:-_MOST_PAGES]:
            oldest.cancel()
        try:
            async for message in line:
                if message.type is not WSMsgType.TEXT or self._is_hasty(phone):
                    break
                await self._ask(partial(self._host.look, viewer, _decoded(message.data, Place)))
        except Refusal:
            pass
        finally:
            own.remove(task)
            sending.cancel()
            self._host.room.run(partial(self._host.leave, viewer), patient=False)
        return line


def _listening(address: str, port: int) -> socket.socket:
    listener = socket.socket()
    try:
        # Or a restart would have to wait for the old connections. On Windows this would let two programs share a port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        listener.bind((address, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise PortTaken(f"Port {port} is taken by another program or not allowed, so phones cannot join.") from None
        raise Refusal(f"This computer does not have the address {address} now, so phones cannot join.") from None
    return listener


async def _body(request: web.Request, most: int) -> bytes:
    if (request.content_length or 0) > most:
        raise web.HTTPRequestEntityTooLarge(most)
    async with asyncio.timeout(_BODY_SECONDS):
        return await request.clone(client_max_size=most + 1).read()


def _decoded(data: bytes | str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise Refusal("The GM’s computer did not understand that.") from None


def _themes(palettes: Mapping[str, Mapping[str, str]]) -> str:
    rules = [f".is-{name} {{ color: var(--{name}); }}" for name in next(iter(palettes.values()))]
    for theme, colours in palettes.items():
        values = " ".join(f"--{name}: {colour};" for name, colour in colours.items())
        rules.append(f"[data-theme={theme}] {{ {values} }}")
    return "\n".join(rules)


def _html(text: str, status: int = 200) -> web.Response:
    return web.Response(text=text, content_type="text/html", status=status)


def _answer(answer: Answer, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(answer), content_type="application/json", status=status)


def _refusal(status: int, reason: str) -> web.Response:
    return _answer(Answer(refusal=reason), status)
