"""`minewise profiles`: what a host does about the profiles on their server."""

import re
from typing import Annotated

import typer

from minewise.cli.database import DatabaseOption, DataDirOption, hosts_database
from minewise.cli.terminal import JsonOption, say, utc_date, write_json
from minewise.rules import InputError

profiles = typer.Typer(
    rich_markup_mode=None, help="List, rename and remove a server's profiles. It may be running."
)


def _read_id(text: str) -> int:
    if not re.fullmatch("[0-9]{1,16}", text):
        raise typer.BadParameter(
            f"an id is a number, not {text[:40]!r}. `minewise profiles list NAME` gives it."
        )
    return int(text)


_IdArgument = Annotated[
    int, typer.Argument(metavar="ID", parser=_read_id, help="As `minewise profiles list` gives it.")
]


@profiles.command("list")
def list_profiles(
    name: Annotated[str, typer.Argument(help="Only names that hold this text, in any case.")] = "",
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the profiles, oldest first."""
    from minewise.store.sql.profiles import listed

    with hosts_database(data_dir, database) as opened:
        # Not in SQL, where each database has its own idea of case.
        found = [each for each in opened.read(listed) if name.casefold() in each.name.casefold()]
    if as_json:
        write_json({"profiles": [each._asdict() for each in found]})
    elif not found:
        say([f"No name holds “{name}”." if name else "There are no profiles."])
    else:
        row = "{:>16}  {:10}  {:10}  {:>7}  {}".format
        say([row("Id", "Created", "Last seen", "Devices", "Name")])
        say(
            row(it.id, utc_date(it.created), utc_date(it.seen), it.devices, it.name) for it in found
        )


@profiles.command()
def rename(
    profile: _IdArgument,
    name: Annotated[str, typer.Argument(help="The new name.")],
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give a profile another name, on the leaderboards too."""
    from minewise.server.names import required_name
    from minewise.store.sql.profiles import rename

    name = required_name(name)
    with hosts_database(data_dir, database) as opened:
        if not opened.write(lambda connection: rename(connection, profile, name)):
            raise _unknown(profile)
    _report(profile, name, f"Profile {profile} is now “{name}”.", as_json)


@profiles.command()
def remove(
    profile: _IdArgument,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Delete a profile and all that the server holds on it. Its devices keep their own copies."""
    from minewise.store.sql.profiles import name_of, remove

    with hosts_database(data_dir, database) as opened:
        name = opened.read(lambda connection: name_of(connection, profile))
        if name is None or not opened.write(lambda connection: remove(connection, profile)):
            raise _unknown(profile)
    _report(profile, name, f"Profile {profile}, “{name}”, is removed.", as_json)


def _report(profile: int, name: str, sentence: str, as_json: bool) -> None:
    if as_json:
        write_json({"id": profile, "name": name})
    else:
        say([sentence])


def _unknown(profile: int) -> InputError:
    return InputError(f"No profile has the id {profile}. `minewise profiles list` gives the ids.")
