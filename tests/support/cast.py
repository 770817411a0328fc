"""The people of `rights.py`, the things they ask for, and a sound request for every route."""

import json
import re
import secrets
from dataclasses import replace
from functools import cached_property
from urllib.parse import urlsplit

from app.accounts import service as accounts
from app.accounts.service import Kind
from app.core import builtin
from app.screens import service as screens
from app.upkeep import restores
from layouts import ARTWORK
from tests.support.font_files import font
from tests.support.leagues import League
from tests.support.rights import ACCOUNTS, ADMIN, OWNER, RUNNERS, WATCHERS
from tests.support.samples import picture, sound, video
from tests.support.serving import PASSWORD, Host, Visitor

DAY = "2099-01-22"
LAYOUT = {"screens": [{"root": {"cell": {"text": "Mine"}}}]}
FILE = {"gnTimerLayout": 1, "name": "Mine", "layout": LAYOUT}
FILM = {"address": "https://films.test/felt.mp4", "allowed": True}
LINE = "Pizza is here"


def cast_for(app):
    roles = (*sorted(ACCOUNTS), "forgetful", "spare")  # a reset ends an account's token
    return {role: Host(app, role, admin=role in ADMIN) for role in roles}


class Scene:
    """One request's worth. Things are made afresh, so that no request spoils another."""

    def __init__(self, app, cast, role):
        self.app, self.cast, self.role = app, cast, role
        self.owner, self.admin = cast["owner"], cast["administrator"]

    def following(self, changed):
        """The next request's. A game is slow to make, so one that nothing has changed is kept."""
        scene = Scene(self.app, self.cast, self.role)
        if "game" in vars(self) and not changed:
            scene.game = self.game
        return scene

    @cached_property
    def game(self):
        game = self.owner.new_game(players=3)
        self.owner.do(game, "draw_seats")
        self.owner.call("POST", f"/games/{game['id']}/hosts", {"name": "co-host"})
        return self.owner.call("POST", f"/games/{game['id']}/codes")

    @cached_property
    def poll(self):
        return self.owner.call("POST", "/polls", {"name": "Poker", "days": [DAY]}, 201)

    @cached_property
    def table(self):
        return self.owner.call("POST", "/cash-games", {"name": "Friday"}, 201)

    @cached_property
    def league(self):
        league = League(self.owner, public=True, signUps=True)
        league.call("POST", "/organisers", {"name": "organiser"})
        return league

    @cached_property
    def past_night(self):
        """It has no game, so its results can be corrected."""
        self.owner.call("DELETE", f"/games/{self.league.play('Ana', 'Bo')['id']}")
        return self.league.nights()[0]["id"]

    @cached_property
    def full_night(self):
        """Its one place is taken, and this browser's sign-up waits."""
        self.owner.do(self.league.plan(date=DAY), "expect", names=["Ana"])
        night = self.league.nights()[-1]["id"]
        self.owner.call("PATCH", f"/nights/{night}", {"cap": 1})
        phone = Visitor(self.app).client
        phone.set_cookie("feltcast-answers", "a browser")
        phone.post(f"{self.league.page}/nights/{night}/sign-ups", data={"name": "Bo"})
        return self.owner.call("GET", f"/nights/{night}")

    def member(self, name):
        assert self.past_night
        return self.league.member(name)

    @cached_property
    def tv(self):
        with self.app.app_context():
            return screens.add()

    @cached_property
    def backup(self):
        return self.admin.call("POST", "/backups", status=201)["name"]

    def restore_request(self):
        """For a server that agrees to pause, and never does."""
        shared = self.app.extensions["feltcast"]
        self.app.extensions["feltcast"] = replace(shared, pause_for=lambda _: None)
        self.app.extensions.pop(restores.PAUSING, None)
        return {"backup": self.backup, "key": secrets.token_hex(16)}

    def paired_tv(self):
        self.owner.call("POST", f"/games/{self.game['id']}/screens", {"code": self.tv.pairing_code})
        return self.tv

    def browser(self):
        """With a CSRF token, so that a refusal is never for want of one."""
        visitor = Visitor(self.app)
        if self.role in ACCOUNTS:
            with visitor.client.session_transaction() as session:
                session["_user_id"] = self._secret(self.role, Kind.SESSION)
        elif self.role in RUNNERS:
            visitor.load(self.game["editCode"])
        visitor.client.set_cookie("feltcast-answers", "a browser")
        return visitor.client

    def code(self, kind):
        """The code of a room, or the best guess of someone who has not been given it."""
        if kind == "t":
            return self._told(OWNER, self.paired_tv().code)
        if kind == "l":
            return self._told(WATCHERS, self.league.code)
        thing = getattr(self, {"d": "game", "p": "poll", "c": "table"}[kind])
        return self._told(WATCHERS, thing["publicCode"])

    def request(self, route):
        """The arguments for a test client's `open`."""
        method, rule = route.split()
        path = re.sub(r"<(\w+)>", lambda name: str(self._argument(name[1], rule)), rule)
        if rule.endswith("/speech"):
            self.owner.do(self.game, "send_message", text=LINE, speak=True)
            path += f"?say={LINE}"
        elif rule.endswith("/palettes/logo"):
            path += f"?picture={self.cast.get(self.role, self.owner).upload(picture())}"
        elif "/previews" in rule:
            path += f"?game={self.game['id']}"
        elif rule.endswith(("night.ics", "<poll_id>/game")):
            choice = {"type": "choose", "day": DAY}
            self.owner.call("POST", f"/polls/{self.poll['id']}/commands", choice)
        if method in ("GET", "DELETE"):
            return {"method": method, "path": path}
        if not rule.startswith("/api/"):
            name = "owner" if rule == "/sign-in" else "Newcomer"
            return {"method": method, "path": path, "data": {"name": name, "password": PASSWORD}}
        body = self._body(rule.removeprefix("/api/v1"))
        data = body if isinstance(body, bytes) else json.dumps(body)
        return {"method": method, "path": path, "data": data}

    def _told(self, who, secret):
        """The others try what they do have: the public code, or for a stranger, nothing."""
        if self.role in who:
            return secret
        return self.game["publicCode"] if self.role in WATCHERS else "22222222"

    def _secret(self, role, kind):
        with self.app.app_context():
            return accounts.issue_token(accounts.find_user(role), kind)

    def _argument(self, name, rule):
        match name, rule.removeprefix("/api/v1").split("/")[1]:
            case "game_id", "cash-games":
                return self.table["id"]
            case "game_id", _:
                return self.game["id"]
            case "code", "pair":
                self.cast.get(self.role, self.owner).new_game()  # it leads to the asker's latest
                return self.tv.pairing_code
            case "code", kind:
                return self.code(kind.replace("<kind>", "d"))
            case "token", "tv":
                return self.app.extensions["feltcast"].local_names.token
            case "ticket", "tv":
                return "stale"
            case "secret", "setup":
                with self.app.app_context():
                    return accounts.setup_secret()
            case "secret", "invitation":
                link = self.admin.call("POST", "/invitations", {}, 201)["link"]
                return self._told(ADMIN, urlsplit(link["url"]).path.rpartition("/")[2])
            case "secret", "reset":
                return self._told(OWNER, self._secret("forgetful", Kind.RESET))
            case "secret", "restores":
                self.admin.call("POST", "/restores", asked := self.restore_request(), 201)
                return self._told(ADMIN, asked["key"])
            case "name", "backups":
                return self.backup
            case "language", "voices":
                self.app.extensions["feltcast"].voice.set_up = lambda *_: None  # fetch nothing
                return "en"
            case "secret", "player":
                player = self.owner.call("PUT", "/videos/allowed", FILM)["player"]
                return self._told(WATCHERS, player.rpartition("/")[2])
            case "secret", _:
                return self._told(OWNER, self._secret("owner", Kind.PHONE_LINK))
            case "token_id", "tokens":
                return self.owner.call("POST", "/tokens", {"name": "Spare"}, 201)["tokens"][0]["id"]
            case "token_id", _:
                return self.admin.call("POST", "/invitations", {}, 201)["invitations"][0]["id"]
            case "league_id", _:
                return self.league.id
            case "season_id", _:
                return self.league.season
            case "member_id", _:
                return self.member("Ana")
            case "night_id", _:
                is_coming = "sign" in rule
                return self.full_night["id"] if is_coming else self.past_night
            case "sign_up_id", _:
                return self.full_night["waitingList"][0]["id"]
            case "user_id", area:  # the spare account may be disabled, so nothing else relies on it
                whose = {"leagues": "organiser", "accounts": "spare"}.get(area, "co-host")
                with self.app.app_context():
                    return accounts.find_user(whose).id
            case "name", "img":
                return next(iter(builtin.artwork_titles())).removeprefix(ARTWORK)
            case "name", "club":
                added = self.admin.call("POST", "/club/sponsors", self._body("/club/sponsors"))
                return added["sponsors"][0].rpartition("/")[2]
            case "name", area:
                makers = {"sounds": sound, "videos": video, "fonts": font}
                made = (make() for folder, make in makers.items() if folder in rule)
                data = next(made, None) or picture("blue")
                file = self.owner.upload(data).rpartition("/")[2]
                return self._told(WATCHERS, file) if area == "uploads" else file
            case "layout_id", _:
                return self.owner.add_layout(LAYOUT)["id"]
            case "preset_id", _:
                made = self.owner.call("POST", "/presets", self._body("/presets"), 201)
                return next(iter(made["presets"]))
            case "screen_id", _:
                return self.paired_tv().id
            case "poll_id", _:
                return self.poll["id"]
            case "player", _:
                return self.game["players"][0]["id"]
        return _ARGUMENTS[name]

    def _body(self, rule):
        match rule:
            case "/clocks/load":
                return {"code": self.code("d")}
            case "/backups/import":
                return self.admin.client.get(f"/api/v1/backups/{self.backup}").data
            case "/restores":
                return self.restore_request()
            case "/games/restore":
                return {"code": self.owner.call("GET", f"/games/{self.game['id']}/handoff")["code"]}
            case "/cash-games/restore":
                handoff = self.owner.call("GET", f"/cash-games/{self.table['id']}/handoff")
                return {"code": handoff["code"]}
            case "/games/<game_id>/screens":
                return {"code": self.tv.pairing_code}
            case "/games/<game_id>/deals":
                return {"stacks": {player["id"]: 100 for player in self.game["players"]}}
            case "/club/sponsors":
                return {"picture": self.admin.upload(picture("green"))}
            case "/games/<game_id>/season":
                return {"season": self.league.season}
            case "/members/<member_id>/merge":
                return {"into": self.member("Bo")}
            case "/seasons/<season_id>/adjustments":
                return {"member": self.member("Bo"), "points": 5, "reason": "Dealt"}
            case "/presets":
                return {"name": "Usual", "game": self.game["id"]}
        return _BODIES.get(rule, {})


_ARGUMENTS = {
    **{"filename": "icon.svg", "kind": "d", "revision": 1, "block_id": "mine"},
    **{"table": "results", "adjustment_id": 1, "part": "home", "guide": "host"},
}
_BODIES = {
    **{rule: {"name": "New"} for rule in ("/games", "/cash-games", "/tokens", "/leagues")},
    "/leagues/<league_id>/seasons": {"name": "Winter"},
    "/leagues/<league_id>/members": {"names": ["Cy"]},
    "/leagues/<league_id>/organisers": {"name": "organiser"},
    "/seasons/<season_id>/import": b"Date,Place,Name\n2026-01-08,1,Ana\n2026-01-08,2,Bo",
    "/seasons/<season_id>/history": {"files": []},
    "/seasons/<season_id>/history/preview": {"file": "QW5h"},
    "/seasons/<season_id>/history/review": {"files": []},
    "/formulas/try": {"formula": "n"},
    **dict.fromkeys(("/layouts/import", "/layouts/check", "/layouts/preview"), FILE),
    "/layouts/<layout_id>": FILE,
    "/layouts/<layout_id>/sharing": {"shared": True},
    "/conditions": {"conditions": []},
    "/conditions/order": {"conditions": ["onBreak"], "moved": 0},
    "/club/brand": {"colours": builtin.palettes()[0]["colours"]},
    "/club/labels": {"label": "Break", "words": "Interval"},
    "/club/sponsors/<name>": {"position": 0},
    "/themes/gather": {"layout": LAYOUT},
    "/themes/review": {"layout": LAYOUT},
    "/themes/restyle": {"theme": {}, "palette": {}},
    "/blocks/<block_id>": {"name": "Mine", "layout": LAYOUT},
    "/videos/check": {"addresses": [FILM["address"]]},
    "/videos/allowed": FILM,
    "/videos/sites": {"sites": ["films.test"]},
    "/media": picture(),
    "/structures/generate": {"players": 8, "hours": 4, "stack": 10_000},
    "/structures/read": b"small,big,minutes\n25,50,20\n50,100,20",
    "/structures/preview": {"file": "MjUvNTA="},
    "/names/read": b"Ana\nBo",
    "/names/preview": {"file": "QW5h"},
    "/settlements": {"balances": {"Ana": 1, "Bo": -1}},
    "/preferences": {"timer": "layouts"},
    "/password": {"current": PASSWORD, "password": PASSWORD, "keepTokens": True},
    "/allowance": {"uploadsADay": 100},
    "/address": {"ip": None},
    "/previews/marks": {"triggers": []},
    "/previews/cues": {"triggers": [], "point": "live"},
    "/games/<game_id>/commands": {"type": "start"},
    "/games/<game_id>/moves": {"type": "draw_seats"},
    "/games/<game_id>/archive": {"archived": True},
    "/games/<game_id>/hosts": {"name": "co-host"},
    "/polls": {"name": "Poker", "days": [DAY]},
    "/polls/<poll_id>/commands": {"type": "choose", "day": DAY},
    "/polls/<poll_id>/game": {"kind": "cash"},
    "/p/<code>/answer": {"name": "Ana", "votes": {DAY: "yes"}},
    "/cash-games/<game_id>/commands": {"type": "buy_in", "player": "Ana", "amount": 1},
}
