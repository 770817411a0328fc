"""Play a short game through the API, with only the standard library.

FELTCAST_TOKEN=$(feltcast token Hana) python3 docs/example.py http://localhost:7777
"""

import json
import os
import sys
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

ORIGIN = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://localhost:7777"
TOKEN = os.environ.get("FELTCAST_TOKEN") or sys.exit("Set FELTCAST_TOKEN: feltcast token NAME")


def post(path: str, body: dict[str, Any]) -> Any:
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    request = Request(f"{ORIGIN}/api/v1{path}", json.dumps(body).encode(), headers)
    try:
        with urlopen(request, timeout=10) as response:
            return json.load(response)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"]["message"])


def command(game: dict[str, Any], kind: str, **fields: Any) -> Any:
    """With an id, a command that got no answer can be sent again: it is applied only once."""
    return post(f"/games/{game['id']}/commands", {"type": kind, "id": str(uuid.uuid4()), **fields})


def main() -> None:
    game = post("/games", {"name": "Friday", "settings": {"buyIn": {"prize": 5000}}})
    print(f"Watch at {ORIGIN}/d/{game['publicCode']}")

    game = command(game, "register_many", names=["Ana", "Ben", "Cleo"])
    ids = {player["name"]: player["id"] for player in game["players"]}
    command(game, "start")
    command(game, "rebuy", player=ids["Ben"])
    game = command(game, "next")
    print(f"Blinds {game['values']['blinds.now']}, playing for {game['values']['money.pot']}")

    command(game, "bust", player=ids["Ben"])
    command(game, "bust", player=ids["Cleo"])
    game = command(game, "finish")
    for player in sorted(game["players"], key=lambda player: player["place"]):
        print(f"{player['place']}. {player['name']} {player['prize'] / game['minorUnits']:.2f}")


if __name__ == "__main__":
    main()
