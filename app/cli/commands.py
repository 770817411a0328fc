"""The `feltcast` command. Heavy imports wait inside the commands that need them."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

import languages
from app.cli.structure import structure
from app.core import signals
from app.core.config import DEFAULT_PORT, EVERY_INTERFACE, Config
from app.core.errors import RefusalError, StartError
from common.words import counted
from layouts import MAX_FILE_BYTES, LayoutError, Problem, load_json, read_file, spell_path
from media.speech import SpeechError, Voice, usual_voice

if TYPE_CHECKING:
    from app.accounts.models import User


def _remember_data(context: click.Context, _: click.Parameter, folder: Path | None) -> None:
    if folder:
        context.meta["data"] = folder


_DATA_OPTION = click.Option(
    ["--data"],
    type=click.Path(path_type=Path),
    metavar="DIR",
    expose_value=False,
    callback=_remember_data,
    help="The data folder. Also FELTCAST_DATA.",
)


def _config(**serving: Any) -> Config:
    given = click.get_current_context().meta.get("data") or os.environ.get("FELTCAST_DATA")
    data = Path(given).expanduser() if given else user_data_path("feltcast", appauthor=False)
    return Config(data, os.environ.get("FELTCAST_DATABASE_URL") or None, **serving)


@contextmanager
def _database() -> Iterator[None]:
    from app.db.connection import close_database
    from app.factory import create_app

    app = create_app(_config())
    try:
        with app.app_context():
            yield
    finally:
        close_database(app)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def feltcast() -> None:
    """A live poker tournament on every screen in the room."""


feltcast.add_command(structure)


def _origin(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and bare:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise click.BadParameter("give an address with no path, such as https://poker.example.")


@feltcast.command()
@click.option("--host", default=EVERY_INTERFACE, help="127.0.0.1 keeps it off the network.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--public-url", callback=_origin, metavar="URL", help="The address in QR codes.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(host: str, port: int, public_url: str | None, no_browser: bool) -> None:
    """Bring the database up to date, and serve."""
    from app import server
    from app.cli.welcome import greet

    config = _config(host=host, port=port, public_url=public_url)
    server.serve(config, partial(greet, open_browser=not no_browser))


@feltcast.command(hidden=True)
@click.option("--host", default=EVERY_INTERFACE)
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT)
def desktop(host: str, port: int) -> None:
    """What the download does when it is opened."""
    from app.desktop.launcher import launch

    launch(_config(host=host, port=port))


@feltcast.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
def backup(file: Path | None) -> None:
    """Copy everything to one file, even while serving."""
    from app.cli import backup

    backup.back_up(_config(), file)


@feltcast.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Replace everything with a backup. Stop Feltcast first."""
    from app.cli import backup

    backup.restore(_config(), file)


@feltcast.group()
def user() -> None:
    """Manage accounts."""


@user.command("add")
@click.argument("name")
@click.option("--admin", is_flag=True, help="Make an administrator.")
def add_user(name: str, admin: bool) -> None:
    """Add an account. The password comes from FELTCAST_PASSWORD or a prompt."""
    from app.accounts import service as accounts

    with _database():
        click.echo(f"Added {accounts.add_user(name, _password(), admin=admin).name}.")


@user.command("list")
def list_users() -> None:
    """List the accounts."""
    from app.accounts import service as accounts

    with _database():
        for account in accounts.all_users():
            click.echo(account.name + ("\tadministrator" if account.admin else ""))


@user.command("password")
@click.argument("name")
def change_password(name: str) -> None:
    """Set a new password, and sign the account out of every browser."""
    from app.accounts import service as accounts

    with _database():
        accounts.set_password(_account(name), _password())
    click.echo("The password is changed.")


@feltcast.command()
@click.argument("name")
def token(name: str) -> None:
    """Print a new API token for an account."""
    from app.accounts import service as accounts

    with _database():
        click.echo(accounts.issue_token(_account(name), accounts.Kind.API))


@feltcast.group()
def layout() -> None:
    """Work with .gntimer.json files."""


@layout.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--strict", is_flag=True, help="Also fail if it breaks the published JSON Schema.")
def check(file: Path, strict: bool) -> None:
    """List a layout file's problems. Exits with 1 if it cannot be used."""
    from app.core.builtin import is_artwork

    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        read, warnings = read_file(data, is_artwork)
        errors = _schema_errors(data) if strict else []
    except OSError as error:
        raise RefusalError(400, f"{file} cannot be read: {error.strerror}.") from None
    except LayoutError as error:
        click.echo(_line("error", error.problem))
        raise RefusalError(400, f"{file.name} cannot be used.") from None
    for warning in warnings:
        click.echo(_line("warning", warning))
    for problem in errors:
        click.echo(_line("error", problem))
    if errors:
        raise RefusalError(
            400, f"{file.name} does not fit the schema, though Feltcast can read it."
        )
    screens = counted(len(read.layout["screens"]), "screen", "screens")
    click.echo(f"{read.name}: {screens}, {counted(len(warnings), 'warning', 'warnings')}.")


def _schema_errors(data: bytes) -> list[Problem]:
    from layouts.schema_check import schema_problems

    return schema_problems(load_json(data))


@feltcast.group()
def voice() -> None:
    """Give announcements a voice on screens that have none."""


@voice.command("install")
@click.argument("name", default=languages.ENGLISH)
def install_voice(name: str) -> None:
    """Download a Piper voice, in place of any other of its language.

    NAME is a voice's name, or a language such as de.
    """
    name = usual_voice(name) if name in languages.names() else name
    click.echo(f"Downloading {name}…")
    Voice(_config().voice_folder).install(name)
    click.echo("The voice is ready. Reload any screens that are open.")


@voice.command("remove")
@click.argument("language", required=False, type=click.Choice(list(languages.names())))
def remove_voice(language: str | None) -> None:
    """Delete one language's voice, or all. Screens go back to their own, or to captions."""
    Voice(_config().voice_folder).remove(language)
    click.echo(f"There is no voice for {language} now." if language else "There is no voice now.")


def _line(level: str, problem: Problem) -> str:
    place = "".join(c for c in spell_path(problem.path) if c.isprintable())
    return f"{level}: {problem.message}" + (f" (at {place})" if place else "")


def _account(name: str) -> "User":
    from app.accounts import service as accounts

    account = accounts.find_user(name)
    if account is None:
        raise RefusalError(404, f"There is no account called {name}. See: feltcast user list")
    return account


def _password() -> str:
    given = os.environ.get("FELTCAST_PASSWORD")
    return given or str(click.prompt("Password", hide_input=True, confirmation_prompt=True))


def _add_data_option(command: click.Command) -> None:
    """`--data` may come before a command or after it."""
    command.params.insert(0, _DATA_OPTION)
    for subcommand in getattr(command, "commands", {}).values():
        _add_data_option(subcommand)


_add_data_option(feltcast)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # an old Windows console cannot show every character
            stream.reconfigure(errors="replace")
    signals.on_stop(signal.default_int_handler)  # as Ctrl+C does, so that every command tidies up
    try:
        feltcast(prog_name="feltcast")
    except (RefusalError, SpeechError, StartError) as error:
        sys.exit(str(error))
