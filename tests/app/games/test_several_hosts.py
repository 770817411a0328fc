"""Three hosts on bad Wi-Fi. Each acts on the game as they last heard of it."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest

from tests.support.games import level

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
CLOCK = [{"type": type} for type in ("start", "start", "pause", "next", "previous")]
SECONDS = [0.2, 1, 3, 20]


@dataclass
class Device:
    view: dict
    waiting: list = field(default_factory=list)

    def press(self, random):
        """What the pages send, given only this device's view."""
        view = self.view
        player = random.choice([one for one in view["players"] if not one["place"]])
        owed = [sale["id"] for sale in player["sales"] if sale["payment"] == "owed"]
        entries, chips = len(view["players"]), view["settings"]["chips"]
        chip = {"value": random.randrange(1, 10**6), "colour": "#ffffff"}
        sale = {"player": player["id"], "payment": "owed"}
        choices = [
            random.choice(CLOCK),
            {"type": "rebuy", **sale, "was": player["rebuys"]},
            {"type": "add_on", **sale, "was": 0},
            {"type": "set_entries", "count": entries + 1, "was": entries},
            {"type": "configure", "settings": {"chips": [*chips, chip]}, "was": {"chips": chips}},
            view["facts"]["players.left"] > 5 and {"type": "bust", "player": player["id"]},
            owed and {"type": "set_payment", "sales": owed, "payment": "cash"},
        ]
        return random.choice([choice for choice in choices if choice])


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_pressed_is_applied_once_or_refused_with_a_reason(host, clock, seed):
    random = Random(seed)
    game = host.new_game(rows=[level()] * 40, addOn={"allowed": True, "limit": None})
    game = host.do(game, "register_many", names=NAMES)
    devices, applied, refused, stragglers = [Device(game) for _ in range(3)], {}, {}, []

    def arrive(command):
        answer = host.client.post(f"/api/v1/games/{game['id']}/commands", json=command)
        assert answer.status_code in (200, 409), answer.text
        if answer.status_code == 200:
            applied[command["id"]] = command
        elif command["id"] not in applied:
            refused[command["id"]] = answer.json["error"]["message"]
        return answer

    def send(device, loss):
        if random.random() < loss:
            stragglers.append(device.waiting[0])  # it may still arrive, long after
        elif (answer := arrive(device.waiting[0])) and random.random() >= loss:
            device.waiting.pop(0)
            device.view = answer.json if answer.status_code == 200 else device.view

    pressed = []
    for step in range(150):
        clock.advance(random.choice(SECONDS))
        device, event = random.choice(devices), random.random()
        if event < 0.35:
            pressed.append(device.press(random) | {"id": f"c{step}", "at": clock()})
            device.waiting.append(pressed[-1])
        elif event < 0.5:
            device.view = host.read(game)
        elif event < 0.55 and stragglers:
            arrive(stragglers.pop(0))
        elif device.waiting:
            send(device, loss=0.25)
    for device in devices:
        while device.waiting:
            send(device, loss=0)

    assert {command["id"] for command in pressed} == {*applied, *refused}
    assert len(refused) > 2
    assert all(message.endswith(".") for message in refused.values())
    end = host.read(game)

    def done(type):
        return [command for command in applied.values() if command["type"] == type]

    players = end["players"]
    assert len(players) == len(NAMES) + len(done("set_entries"))
    assert {p["id"] for p in players if p["place"]} == {c["player"] for c in done("bust")}
    assert Counter(c["player"] for c in done("rebuy")) == Counter(
        {p["id"]: p["rebuys"] for p in players}
    )
    assert sorted(c["player"] for c in done("add_on")) == sorted(
        p["id"] for p in players if p["addOns"]
    )
    added = [command["settings"]["chips"][-1]["value"] for command in done("configure")]
    assert sorted(chip["value"] for chip in end["settings"]["chips"]) == sorted(added)
    later = [sale for p in players for sale in p["sales"] if sale["purchase"] != "entry"]
    paid = {id_ for command in done("set_payment") for id_ in command["sales"]}
    assert {sale["id"] for sale in later if sale["payment"] == "cash"} == paid
