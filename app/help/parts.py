"""The part of the guides that each page's Help link leads to."""

# A key is a template's `help`, which in shell.html is its `page`, or
# `game-` and a tab of web/pages/desk/frame.tsx.
PARTS = {
    "sign-in": "host/accounts",
    "home": "host",
    "new": "host#make-a-game",
    "game-run": "host#controls",
    "game-door": "host/room#the-door",
    "game-players": "host#players",
    "game-tables": "host/room#tables",
    "game-payouts": "host/money#places-paid",
    "game-structure": "host/structures#editing",
    "game-screens": "host#put-it-on-the-screens",
    "game-chips": "host#chips",
    "game-setup": "host/money",
    "game-log": "host#controls",
    "layouts": "designer/gallery",
    "editor": "designer",
    "leagues": "host/leagues",
    "league": "host/leagues",
    "polls": "host/home-games#pick-a-night",
    "poll": "host/home-games#pick-a-night",
    "tables": "host/home-games#run-a-cash-game",
    "table": "host/home-games#run-a-cash-game",
    "take": "host/home-games#handing-over",
    "cash-up": "host/home-games#count-a-stack",
    "settings": "host#settings",
    "admin": "host/accounts#the-administrators-page",
}
