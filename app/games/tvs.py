"""What a host does with paired TVs."""

from pydantic import Field, StrictBool

from app.accounts.models import User
from app.core.errors import RefusalError
from app.core.runtime import now
from app.designs import service as designs
from app.games import co_hosts
from app.games import service as games
from app.games.models import StoredGame
from app.screens import service as screens
from app.screens.models import Screen
from common.values import Frozen, Id, Name

_IDENTIFY_MS = 6000


class ScreenChange(Frozen):
    """Only the keys given are changed."""

    name: Name = "TV"
    game: int | None = None
    layout: Id | None = None
    muted: StrictBool = False
    identify: StrictBool = Field(
        default=False, description="Show the screen's name on the screen for a moment."
    )


def listed(user: User, stored: StoredGame) -> list[Screen]:
    """The host's own TVs, and any others that show this game."""
    return screens.where((Screen.owner_id == user.id) | (Screen.game_id == stored.id))


def pair(user: User, screen: Screen, stored: StoredGame) -> None:
    taken = {one.name for one in screens.where(Screen.owner_id == stored.owner_id)}
    with screens.changing(screen, stored):
        if screen.owner_id:
            raise RefusalError(409, "Someone has just paired that TV.")
        screen.name = next(f"TV {n}" for n in range(1, len(taken) + 2) if f"TV {n}" not in taken)
        screen.owner_id, screen.game, screen.pairing_code = stored.owner_id, stored, None
        screen.paired_by_id = user.id


def change(user: User, stored: StoredGame, screen_id: int, wanted: ScreenChange) -> None:
    screen, given = _find(user, stored, screen_id), wanted.model_fields_set
    onto = games.managed(user, wanted.game) if wanted.game is not None else None
    if onto and not co_hosts.may_show(screen, onto):
        raise RefusalError(403, "That TV can only show games that its owner runs.", "game")
    with screens.changing(screen, onto):
        if wanted.layout:  # first, since a layout that the game already shows needs no sharing
            its_game = onto if "game" in given else screen.game
            designs.lend_if_needed(user, its_game or stored, wanted.layout)
        screen.name = wanted.name if "name" in given else screen.name
        screen.muted = wanted.muted if "muted" in given else screen.muted
        screen.game = onto if "game" in given else screen.game
        screen.layout_id = wanted.layout if "layout" in given else screen.layout_id
        if wanted.identify:
            screen.identify_until_ms = now() + _IDENTIFY_MS


def unpair(user: User, stored: StoredGame, screen_id: int) -> None:
    screen = _find(user, stored, screen_id)
    with screens.changing(screen):
        screens.unpair(screen)


def _find(user: User, stored: StoredGame, screen_id: int) -> Screen:
    for screen in listed(user, stored):
        if screen.id == screen_id:
            return screen
    raise RefusalError(404, "You have no such screen. It may have been unpaired.")
