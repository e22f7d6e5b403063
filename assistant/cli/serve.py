"""`helpr serve`: HTTP, WebSocket and the web console."""

import logging
import re
import secrets
import signal
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import click

from ..errors import HelprError
from ..heap import settle_heap
from .options import device_option, project_option

log = logging.getLogger(__name__)

_HOST = r"(?:[\w.-]+|\[[0-9a-f:]+\])"


def _token(context: click.Context, option: click.Parameter, given: str | None) -> str:
    if given is not None and not re.fullmatch(r"[!-~]+", given):
        raise click.BadParameter("it must be ASCII, with no spaces, and not empty.")
    return given or secrets.token_urlsafe(24)


def _optional_token(
    context: click.Context, option: click.Parameter, given: str | None
) -> str | None:
    return None if given is None else _token(context, option, given)


def _origins(context: click.Context, option: click.Parameter, given: list[str]) -> frozenset[str]:
    """As browsers spell them: in lower case, with no last slash and no default port."""
    origins = frozenset(
        re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", each.lower().removesuffix("/"))
        for each in given
    )
    if not all(re.fullmatch(rf"[a-z][\w+.-]*://{_HOST}(:\d+)?", each) for each in origins):
        raise click.BadParameter("name each origin in full, such as https://example.com.")
    return origins


def _hosts(context: click.Context, option: click.Parameter, given: list[str]) -> frozenset[str]:
    if not all(re.fullmatch(_HOST, each.lower()) for each in given):
        raise click.BadParameter("give a name with no scheme or port, such as helpr.example.com.")
    return frozenset(each.lower() for each in given)


@click.command("serve")
@project_option
@device_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=5005, show_default=True, help="0 is any."
)
@click.option(
    "--token", envvar="HELPR_TOKEN", callback=_token, help="Default: HELPR_TOKEN, or a new one."
)
@click.option(
    "--webhook-token",
    envvar="HELPR_WEBHOOK_TOKEN",
    callback=_optional_token,
    help="A second token that opens only the webhooks, for a chat widget.",
)
@click.option(
    "--allow-origin",
    "origins",
    multiple=True,
    metavar="ORIGIN",
    callback=_origins,
    help="Admit a site's pages, such as a chat widget. May be repeated.",
)
@click.option(
    "--allow-host",
    "hosts",
    multiple=True,
    metavar="NAME",
    callback=_hosts,
    help="Answer to this name too, as behind a proxy. May be repeated.",
)
def command(
    project: Path | None,
    device: str,
    host: str,
    port: int,
    token: str,
    webhook_token: str | None,
    origins: frozenset[str],
    hosts: frozenset[str],
) -> None:
    """Serve Rasa's REST API, streaming speech and the web console."""
    from ..assistant import Assistant
    from ..server.app import create_server, listen
    from ..server.gate import LOOPBACK, Access

    if webhook_token == token:
        raise HelprError("--webhook-token would open everything. Make it differ from --token.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        listener = listen(host, port)
    except OSError as error:
        cause = re.sub(r" \(.*", "", error.strerror or str(error))
        raise HelprError(f"{host}:{port}: {cause}. Choose another --port or --host.") from None
    name = f"[{host}]" if ":" in host else host.lower()
    if name not in LOOPBACK:
        log.warning("Other machines can reach this, unencrypted. Put a TLS proxy in front of it.")
    name = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "[::]": "[::1]"}.get(name, name)
    with listener, suppress(KeyboardInterrupt), Assistant(project, device=device) as assistant:
        server = create_server(assistant, Access(token, origins, hosts | {name}, webhook_token))
        assistant.parse("hello")  # The first parse pages the models in.
        settle_heap()
        log.info("Serving. Open this link for the console; Ctrl-C stops.")
        click.echo(f"http://{name}:{listener.getsockname()[1]}/?token={quote(token, safe='')}")
        server.run([listener])
