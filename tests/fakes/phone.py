"""The whole app without a browser: a shell over fake ports, tapped through its own HTML."""

import re
import time
from html import unescape

from game.app.document_kinds import document_kinds
from game.storage import backup
from game.ui import i18n
from game.ui.device import Device, Release
from game.ui.shell.shell import Shell
from tests.fakes import quick_htpy
from tests.fakes.rtc import FakeClock, FakeStore, Network
from tools.catalogues import compile_all

i18n.load(compile_all().__getitem__)
quick_htpy.install()


def drawn_actions(html):
    found = re.findall(r' data-act="(\w+)"(?: data-arg="([^"]*)")?([^<>]*)>', html)
    return [(act, unescape(arg)) for act, arg, rest in found if " disabled" not in rest]


class FakeDevice(Device):
    zone = 0
    share_sheet = None  # "opens", "fails" or "is closed", where there is one

    def __init__(self, language):
        self.language, self.history, self.place = language, ["home"], 0
        self.shown, self.copied, self.files, self.shared_files = [], [], {}, {}
        self.sounds, self.vibrations, self.drafts, self.filled = [], [], {}, {}
        self.awake = self.messenger = False
        self.shared = []

    def show(self, html, *, fresh):
        self.shown.append(html)
        for act, arg in drawn_actions(html):
            assert self.shell.handler(act), f"Nothing handles {act} on {self.shell.route}"
            assert act != "sheet" or not arg or self.shell.screen.find(f"sheet_{arg}"), arg

    def languages(self):
        return [self.language]

    def visit(self, route, *, replace):
        self.place += not replace
        self.history[self.place :] = [route]

    def step(self, entries):
        self.place += entries
        self.clock.after(0, lambda: self.shell.landed(self.history[self.place]))

    def address(self):
        return "https://example.org/play/"

    def copy(self, text, done):
        self.copied.append(text)
        done(True)

    def can_share(self):
        return bool(self.share_sheet)

    def share(self, text, done, failed):
        self.shared.append(text)
        {"opens": done, "fails": failed, "is closed": tuple}[self.share_sheet]()

    def download(self, name, text):
        self.files[name] = text

    def stay_awake(self, wanted):
        self.awake = wanted

    def sound(self, moment):
        self.sounds.append(moment)

    def vibrate(self, pattern):
        self.vibrations.append(pattern)

    def can_share_files(self):
        return True

    def share_file(self, name, text, failed):
        self.shared_files[name] = text

    def in_messenger(self):
        return self.messenger

    def fill(self, typed):
        self.filled = typed

    def draft(self, key):
        return self.drafts.get(key, "")

    def keep_draft(self, key, text):
        self.drafts[key] = text

    def date(self, seconds):
        return "1 Jan"

    def minutes_ahead_of_utc(self, seconds):
        return self.zone

    def calendar_date(self, seconds, parts):
        return time.strftime("%Y-%m-%d", time.gmtime(seconds))


class FakeRelease(Release):
    has_files = True
    lacks = asked = ()

    def fetch(self, path, progress, done):
        from game.core.assets import read
        from tools.build import pictures

        self.asked = [*self.asked, path]
        if not self.has_files or path in self.lacks:
            done(None)
        elif path == pictures.ART:
            done(pictures.art())
        else:
            done(pictures.captions()[path] if path.startswith("captions/") else read(path))


class PageClock:
    """Its timers die with the page."""

    def __init__(self, clock):
        self._clock, self.now, self.alive = clock, clock.now, True

    def after(self, seconds, then):
        return self._clock.after(seconds, lambda: self.alive and then())


class Player:
    def __init__(self, network=None, store=None, language="en"):
        self.network = network or Network(FakeClock())
        self.clock = self.network.clock
        self.store = FakeStore() if store is None else store
        self.device, self.release = FakeDevice(language), FakeRelease()
        self.reload()

    def reload(self):
        device = self.device
        if "shell" in vars(self):
            self.shell.clock.alive = False
            stored = dict(self.store)
            self.live.hang_up()  # A reload drops the link, but not what was stored about it.
            self.store.update(stored)
        self.shell = Shell(
            self.store, PageClock(self.clock), device, self.release, lambda: self.network
        )
        device.shell, device.clock = self.shell, self.clock
        self.session, self.prefs = self.shell.session, self.shell.prefs
        self.live = self.session.live
        self.documents, self.saves = self.shell.documents, self.shell.matches._saves
        self.shell.start(device.history[device.place], {})
        self.shell.refresh()

    @property
    def html(self):
        self.clock.advance(0.05)
        self.shell.refresh()
        return self.device.shown[-1]

    @property
    def text(self):
        return unescape(re.sub("<[^>]*>", " ", self.html))

    @property
    def match(self):
        """The open match, whole, as no screen may see it."""
        return self.shell.matches._open

    def export(self):
        return backup.export(self.documents, document_kinds()).encode()

    def import_backup(self, data):
        imported = backup.import_backup(self.documents, document_kinds(), data)
        self.prefs.reload()
        return imported

    def has(self, test_id):
        return f'data-testid="{test_id}"' in self.html

    def attribute(self, test_id, name, html=None):
        tag = re.search(f'<[^>]*data-testid="{test_id}"[^>]*>', html or self.html)
        assert tag, f"No {test_id} in: {self.text}"
        found = re.search(f' {name}(?:="([^"]*)")?[ >]', tag[0])
        return found and unescape(found[1] or name)

    def read(self, test_id):
        found = re.search(f'data-testid="{test_id}"[^>]*>(?:<[^>]*>)*([^<]*)', self.html)
        assert found, f"No {test_id} in: {self.text}"
        return unescape(found[1])

    def tap(self, *test_ids, **fields):
        for test_id in test_ids:
            html = self.html
            assert not self.attribute(test_id, "disabled", html), test_id
            act, arg = (self.attribute(test_id, f"data-{name}", html) for name in ("act", "arg"))
            if test_id == "said-it" and self.match.save.local.apart:
                fields = {"clue": "qqq", **fields}  # By links a clue must be typed.
            self.act(act, arg or "", **fields)
        return self

    def deal(self, mode, **fields):
        """From a set-up screen to the board, past the cover that one phone begins with."""
        self.tap(f"mode-{mode}", **fields)
        return self.tap("take-phone") if mode == "one-phone" else self

    def act(self, act, arg="", **fields):
        self.shell.tap(act, arg, fields)
        self.shell.refresh()
        self.clock.advance(0.05)
        return self

    def _text_field(self, name):
        found = re.search(f'<(?:input|textarea)([^>]* name="{name}"[^>]*)>([^<]*)', self.html)
        assert found, f"No field {name} in: {self.text}"
        attributes = dict(re.findall(r' ([\w-]+)="([^"]*)"', found[1]))
        return attributes, unescape(attributes.get("value", found[2]))

    def type(self, name, text):
        """As a keyboard does: the field is not left, and no button is tapped."""
        self.shell.typed(name, text, self._text_field(name)[0]["id"])
        return self.act("change", name, **{name: text})

    def value(self, name):
        attributes, drawn = self._text_field(name)
        return self.device.filled.get(attributes["id"], drawn)

    def enter(self, code):
        self.tap("code-submit", code=code)
        self.clock.advance(2)

    def cells(self, key="G"):
        found = re.findall(r'<button[^>]*data-testid="cell-(\d+)"([^>]*)>', self.html)
        return [
            int(n) for n, rest in found if f'data-key="{key}"' in rest and "data-found" not in rest
        ]

    def guess(self, *cells):
        for cell in cells:
            self.tap(f"cell-{cell}", "confirm")

    def win_alone(self):
        for _side in "AB":
            agents = self.cells()
            self.tap("said-it", "take-phone").guess(*agents)


class QuickPlayer(Player):
    @property
    def html(self):
        """Drawn only when the app asks for that."""
        self.clock.advance(0.05)
        return self.device.shown[-1]


def connect(host, guest):
    """The host is on its pairing screen."""
    host.clock.advance(3)
    guest.act("go", "join").enter(host.read("invite-code"))
    host.enter(guest.read("reply-code"))


def couple(game="duet", **fields):
    host = Player()
    guest = Player(host.network)
    connect(host.tap(f"play-{game}", "mode-two-phones", **fields), guest)
    return host, guest
