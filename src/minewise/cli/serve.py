"""`minewise serve`: serve the game and open it."""

import os
import socket
import threading
from dataclasses import replace
from typing import Annotated

import typer

from minewise.cli.addresses import checked_database, checked_networks, checked_origin, checked_redis
from minewise.cli.database import DatabaseOption, DataDirOption
from minewise.cli.terminal import give_up_output


def serve(
    host: Annotated[
        str,
        typer.Option(
            envvar="MINEWISE_HOST", help="Where to listen. 0.0.0.0 lets in phones on your network."
        ),
    ] = "localhost",
    port: Annotated[
        int,
        typer.Option(
            envvar="MINEWISE_PORT",
            min=0,
            max=65535,
            help="A browser keeps separate data for each port. 0 takes any free one.",
        ),
    ] = 8642,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="MINEWISE_NO_BROWSER", help="Do not open a browser."),
    ] = False,
    data_dir: DataDirOption = None,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="MINEWISE_REDIS",
            metavar="URL",
            help="Keep races in this Redis, which any number of servers can share.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="MINEWISE_PUBLIC_URL",
            metavar="URL",
            help="Behind a proxy, the address that players use. Invitations carry it.",
        ),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="MINEWISE_TRUSTED_PROXIES",
            metavar="ADDRESSES",
            help="Proxies whose X-Forwarded-For is believed: addresses or networks, with commas.",
        ),
    ] = "",
    no_device_coach: Annotated[
        bool,
        typer.Option(
            "--no-device-coach",
            envvar="MINEWISE_NO_DEVICE_COACH",
            help="Neither build nor offer the coach that browsers keep for offline play.",
        ),
    ] = False,
    database: DatabaseOption = None,
    no_profiles: Annotated[
        bool,
        typer.Option(
            "--no-profiles", envvar="MINEWISE_NO_PROFILES", help="Offer no profiles and no ranks."
        ),
    ] = False,
) -> None:
    """Serve the game and open it in your browser."""
    from minewise.server.options import Options
    from minewise.server.startup import network, running
    from minewise.site import WEB, Release

    options = Options(
        host,
        redis=checked_redis(redis) if redis else None,
        profiles=not no_profiles,
        database=checked_database(database) if database and not no_profiles else None,
        public_url=checked_origin(public_url) if public_url else None,
        trusted_proxies=checked_networks(trusted_proxies),
        device_coach=not no_device_coach,
    )
    if data_dir:
        options = replace(options, data_dir=data_dir.expanduser())
    name = "localhost" if network.is_localhost(host) else host
    try:
        sockets = network.listen(host, port)
    except network.PortTakenError as taken:
        if not taken.by_minewise:
            message = f"Another program is using port {port}. Stop it, or pick a port with --port."
            raise typer.TyperException(message) from taken
        typer.echo(f"Minewise is already running at {_url(name, port)}")
        if taken.release != Release(WEB).id:
            typer.echo("It is another release than this one. Stop it and start again to upgrade.")
        if host != "localhost":
            typer.echo("It keeps the --host that it started with. To change that, stop it first.")
        if not no_browser:
            _open_browser(_url(name, port))
        return
    except (OSError, UnicodeError) as error:
        message = f"Cannot listen on '{host}', port {port}: {_cause(error)}."
        raise typer.TyperException(f"{message} Check --host and --port.") from error
    port = sockets[0].getsockname()[1]

    def announce() -> None:
        try:
            typer.echo(f"Minewise is running at {_url(name, port)}")
            if host in network.EVERYWHERE:
                _show_phone_address(network.lan_address(), port)
            typer.echo("Press Ctrl-C to stop.")
        except OSError:
            # A closed pipe or a full disk is no reason not to serve.
            give_up_output()
        if not no_browser:
            # Some browsers' commands return only when their window closes.
            threading.Thread(target=_open_browser, args=[_url(name, port)], daemon=True).start()

    running.run(sockets, options, announce)


def _url(name: str, port: int) -> str:
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def _cause(error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError):
        return "there is no such host"
    return os.strerror(error.errno).lower() if error.errno else str(error)


def _open_browser(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        typer.echo("No browser could be started. Open that address in one.")


def _show_phone_address(address: str | None, port: int) -> None:
    import segno

    if address is None:
        typer.echo(f"No network was found. On a phone, use this computer's address, port {port}.")
        return
    url = _url(address, port)
    typer.echo(f"On a phone in the same network, open {url}")
    try:
        segno.make_qr(url).terminal(compact=True, border=2)
    except UnicodeEncodeError:
        typer.echo("This terminal's encoding cannot draw the QR code.")
