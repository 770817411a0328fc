"""Invented saves in the form that The Tournament Director writes."""

import json
from datetime import datetime

LEVELS = """new GameLevels({Levels: [
  new GameRound({Minutes: 20, SmallBlind: 25, BigBlind: 50, Ante: 0, GameName: "Hold 'Em"}),
  new GameBreak({Minutes: 10, Tokens: new TokenOverrides({Tokens: Map.from([])})}),
  new GameRound({Minutes: 15, SmallBlind: 50, BigBlind: 100, Ante: 10, GameName: "Hold 'Em"})]})"""


def save(*names, start="2026-01-08T19:30Z", prizes=(), still_in=1, rebuys=(), bounty=0, **more):
    """The winner is named first, and knocks out all the others. "Tom#2" is a second Tom.

    `absent` are listed without playing, `ids` replaces players' ids, and `old` writes version 3.0.
    """
    ms = int(datetime.fromisoformat(start).timestamp() * 1000)
    ids = {name: f"id-{name}" for name in (*names, *more.get("absent", ()))} | more.get("ids", {})

    def buy_in(minutes):
        out = minutes and (
            f"new GameBustOut({{Time: {ms + minutes * 60_000}, "
            f"HitmanUUID: {json.dumps([ids[names[0]]])}}})"
        )
        return (
            f"new GameBuyin({{Time: {ms}, Amount: 20, PersonalBounty: {bounty}, "
            f"Rake: new PerPlayerRake([2]), BustOut: {out or 'null'}}})"
        )

    def player(name):
        bought = [buy_in(1) for other in rebuys if other == name]
        if name in names:
            bought.append(buy_in(0 if names.index(name) < still_in else 9000 - names.index(name)))
        nickname = json.dumps(name.partition("#")[0])
        return (
            f'new GamePlayer({{Name: new PlayerName({{Nickname: {nickname}, Firstname: ""}}), '
            f"Buyins: [{', '.join(bought)}], AddOns: [], Seat: undefined}})"
        )

    pairs = [(json.dumps(id_), player(name)) for name, id_ in sorted(ids.items())]
    if more.get("old"):
        version, players = "3.0", "{" + ", ".join(f"{id_}: {one}" for id_, one in pairs) + "}"
    else:
        version, players = "3.7.2", f"Map.from([{', '.join(f'[{a}, {b}]' for a, b in pairs)}])"
    awarded = ", ".join(
        f"new GamePrize({{CalculatedAmount: {paid}, AwardedToPlayers: {json.dumps([ids[name]])}}})"
        for name, paid in zip(names, prizes, strict=False)
    )
    return (
        f'{{ V: "{version}", T: new Tournament({{Title: "Thursday", StartTime: {ms}, '
        f"Players: new GamePlayers({{Players: {players}}}), Levels: {LEVELS}, "
        f"Prizes: new GamePrizes({{Prizes: [{awarded}]}})}})}}"
    ).encode()
