"""Who may use each route and socket. Every game, layout, poll and so on in it is the owner's."""

NOBODY = frozenset()
OWNER = frozenset({"owner"})
ADMIN = frozenset({"administrator"})  # who has nothing to do with the game
GAME_ACCOUNTS = OWNER | {"co-host"}
RUNNERS = GAME_ACCOUNTS | {"edit-code holder"}
ACCOUNTS = GAME_ACCOUNTS | ADMIN | {"another host", "organiser"}
ORGANISERS = OWNER | {"organiser"}  # of the league, which the game is not in
KNOWN = ACCOUNTS | RUNNERS  # they have a session
WATCHERS = KNOWN | {"spectator"}  # they have the public codes
ANYONE = WATCHERS | {"stranger"}

SOCKETS = {"d": WATCHERS, "t": OWNER, "p": WATCHERS, "c": WATCHERS, "l": WATCHERS}

_GAME = "/api/v1/games/<game_id>"
_LEAGUE = "/api/v1/leagues/<league_id>"
_SEASON = "/api/v1/seasons/<season_id>"
_NIGHT = "/api/v1/nights/<night_id>"
_LAYOUT = "/api/v1/layouts/<layout_id>"

_BY_WHO = [
    (
        ANYONE,
        """
        GET /healthz
        GET /help
        GET /help/licences
        GET /help/for/<part>
        GET /help/<guide>
        GET /static/<filename>
        GET /img/timer_beta/<name>
        GET /api/v1/openapi.json
        GET /api/v1/layouts/schema.json
        GET /sign-in
        POST /sign-in
        POST /sign-out
        GET /access-ended
        GET /tv
        GET /tv/proof/<token>
        GET /tv/moved/<ticket>
        GET /clock
        POST /api/v1/clocks
        GET /cash-up
        GET /cash-up/manifest.webmanifest
        GET /service-worker.js
        GET /cash/take
        POST /api/v1/cash-games/restore
        """,
    ),
    # The set-up link has been used, and sign-up is off unless the administrator opens it.
    (
        NOBODY,
        """
        GET /setup/<secret>
        POST /setup/<secret>
        GET /sign-up
        POST /sign-up
        """,
    ),
    (
        WATCHERS,
        """
        GET /d/<code>
        GET /d/<code>/join
        GET /d/<code>/manifest.webmanifest
        GET /d/<code>/seats
        GET /d/<code>/seats/<player>
        GET /<kind>/<code>/speech
        GET /uploads/timer_layouts/<name>
        GET /uploads/timer_sounds/<name>
        GET /uploads/timer_videos/<name>
        GET /player/<secret>
        GET /uploads/timer_fonts/<name>
        POST /api/v1/clocks/load
        GET /p/<code>
        GET /p/<code>/night.ics
        PUT /api/v1/p/<code>/answer
        DELETE /api/v1/p/<code>/answer
        GET /c/<code>
        GET /c/<code>/ledger.csv
        GET /c/<code>/ledger.xlsx
        GET /l/<code>
        GET /l/<code>/nights
        GET /l/<code>/nights/<night_id>
        GET /l/<code>/rules
        GET /l/<code>/members/<member_id>
        GET /l/<code>/look.css
        POST /l/<code>/nights/<night_id>/sign-ups
        POST /l/<code>/nights/<night_id>/sign-ups/<sign_up_id>/withdraw
        """,
    ),
    # These reach only what is the asker's own, or store nothing.
    (
        KNOWN,
        """
        GET /api/v1/games
        GET /pair/<code>
        GET /api/v1/regulars
        GET /api/v1/layouts
        POST /api/v1/layouts/check
        POST /api/v1/layouts/preview
        POST /api/v1/conditions
        POST /api/v1/conditions/order
        GET /api/v1/media
        POST /api/v1/media
        POST /api/v1/structures/generate
        POST /api/v1/structures/read
        POST /api/v1/structures/preview
        POST /api/v1/names/read
        POST /api/v1/names/preview
        GET /api/v1/cash-games
        POST /api/v1/settlements
        """,
    ),
    (
        ACCOUNTS,
        """
        GET /
        GET /games/new
        GET /layouts
        GET /layouts/new
        GET /polls
        GET /cash
        GET /settings
        GET /api/v1/club
        GET /api/v1/club/brand
        GET /api/v1/club/labels
        GET /api/v1/club/sponsors
        GET /api/v1/palettes
        GET /api/v1/palettes/logo
        POST /api/v1/palettes/check
        POST /api/v1/themes/gather
        POST /api/v1/themes/restyle
        POST /api/v1/themes/review
        POST /api/v1/videos/check
        PUT /api/v1/videos/allowed
        GET /api/v1/blocks
        PUT /api/v1/blocks/<block_id>
        DELETE /api/v1/blocks/<block_id>
        GET /api/v1/address
        GET /api/v1/speech
        PUT /api/v1/preferences
        DELETE /api/v1/welcome
        POST /api/v1/welcome/sample
        PUT /api/v1/password
        GET /api/v1/tokens
        POST /api/v1/tokens
        POST /api/v1/games
        POST /api/v1/games/restore
        GET /api/v1/presets
        POST /api/v1/layouts/import
        GET /api/v1/polls
        POST /api/v1/polls
        POST /api/v1/cash-games
        GET /leagues
        GET /api/v1/leagues
        POST /api/v1/leagues
        POST /api/v1/formulas/try
        """,
    ),
    (
        ORGANISERS,
        f"""
        GET /leagues/<league_id>
        GET {_LEAGUE}
        GET {_LEAGUE}/members
        POST {_LEAGUE}/members
        GET {_LEAGUE}/members.csv
        GET {_LEAGUE}/members.xlsx
        POST {_LEAGUE}/seasons
        DELETE {_LEAGUE}/organisers/<user_id>
        PATCH /api/v1/members/<member_id>
        PUT /api/v1/members/<member_id>/merge
        DELETE /api/v1/members/<member_id>/merge
        GET {_SEASON}
        PATCH {_SEASON}
        GET {_SEASON}/standings
        GET {_SEASON}/standings.html
        GET {_SEASON}/<table>.csv
        GET {_SEASON}/season.xlsx
        POST {_SEASON}/import
        POST {_SEASON}/history
        POST {_SEASON}/history/preview
        POST {_SEASON}/history/review
        POST {_SEASON}/adjustments
        DELETE {_SEASON}/adjustments/<adjustment_id>
        GET {_NIGHT}
        PATCH {_NIGHT}
        DELETE {_NIGHT}
        PATCH {_NIGHT}/results/<member_id>
        DELETE {_NIGHT}/results/<member_id>
        DELETE {_NIGHT}/waiting/<sign_up_id>
        """,
    ),
    (
        RUNNERS,
        f"""
        GET /games/<game_id>
        GET /games/<game_id>/manifest.webmanifest
        GET /games/<game_id>/sheet
        GET {_GAME}
        GET {_GAME}/access
        POST {_GAME}/commands
        POST {_GAME}/moves
        POST {_GAME}/deals
        GET {_GAME}/log
        GET {_GAME}/next-level
        GET {_GAME}/handoff
        GET {_GAME}/structure.csv
        GET {_GAME}/results.csv
        GET {_GAME}/results.xlsx
        POST {_GAME}/codes
        POST {_GAME}/unload
        POST {_GAME}/phone-link
        GET {_GAME}/screens
        POST {_GAME}/screens
        PATCH {_GAME}/screens/<screen_id>
        DELETE {_GAME}/screens/<screen_id>
        """,
    ),
    # The previews are asked for with `?game=`, and the preset is made from the game.
    (
        GAME_ACCOUNTS,
        f"""
        GET /games/<game_id>/layout
        GET {_GAME}/again
        POST {_GAME}/again
        POST {_GAME}/classic-layout
        POST /api/v1/presets
        GET /api/v1/previews
        GET /api/v1/previews/states
        POST /api/v1/previews/marks
        POST /api/v1/previews/cues
        """,
    ),
    (
        OWNER,
        f"""
        DELETE {_GAME}
        PUT {_GAME}/archive
        PUT {_GAME}/season
        PATCH {_LEAGUE}
        DELETE {_LEAGUE}
        POST {_LEAGUE}/organisers
        DELETE /api/v1/members/<member_id>
        DELETE {_SEASON}
        POST {_GAME}/codes/replace
        GET {_GAME}/hosts
        POST {_GAME}/hosts
        DELETE {_GAME}/hosts/<user_id>
        GET /t/<code>/join
        GET /d/<code>/host/<secret>
        POST /d/<code>/host/<secret>
        GET /reset/<secret>
        POST /reset/<secret>
        GET /layouts/<layout_id>/edit
        GET {_LAYOUT}
        PUT {_LAYOUT}
        DELETE {_LAYOUT}
        GET {_LAYOUT}/design
        GET {_LAYOUT}/export
        GET {_LAYOUT}/gamenight
        GET {_LAYOUT}/saves
        GET {_LAYOUT}/saves/<revision>
        PUT {_LAYOUT}/sharing
        POST {_LAYOUT}/copy
        DELETE /api/v1/media/<name>
        DELETE /api/v1/presets/<preset_id>
        DELETE /api/v1/tokens/<token_id>
        GET /api/v1/polls/<poll_id>
        DELETE /api/v1/polls/<poll_id>
        POST /api/v1/polls/<poll_id>/commands
        GET /api/v1/polls/<poll_id>/game
        POST /api/v1/polls/<poll_id>/game
        GET /api/v1/cash-games/<game_id>
        DELETE /api/v1/cash-games/<game_id>
        POST /api/v1/cash-games/<game_id>/commands
        GET /api/v1/cash-games/<game_id>/handoff
        """,
    ),
    (
        ADMIN,
        """
        GET /admin
        GET /api/v1/accounts
        PATCH /api/v1/accounts/<user_id>
        POST /api/v1/accounts/<user_id>/reset-link
        POST /api/v1/invitations
        DELETE /api/v1/invitations/<token_id>
        GET /invitation/<secret>
        POST /invitation/<secret>
        PUT /api/v1/club
        PUT /api/v1/club/brand
        PUT /api/v1/club/labels
        DELETE /api/v1/club/brand
        POST /api/v1/club/sponsors
        PATCH /api/v1/club/sponsors/<name>
        DELETE /api/v1/club/sponsors/<name>
        PUT /api/v1/house
        PUT /api/v1/allowance
        PUT /api/v1/videos/sites
        PUT /api/v1/address
        GET /api/v1/backups
        POST /api/v1/backups
        POST /api/v1/backups/import
        GET /api/v1/backups/<name>
        POST /api/v1/restores
        GET /api/v1/restores/<secret>
        GET /api/v1/voices
        PUT /api/v1/voices/<language>
        DELETE /api/v1/voices/<language>
        """,
    ),
]

ROUTES = {line.strip(): who for who, lines in _BY_WHO for line in lines.strip().splitlines()}
