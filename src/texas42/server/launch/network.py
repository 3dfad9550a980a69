"""Finding a port to listen on."""

import errno
import socket
import sys
from contextlib import suppress

from texas42.rules.errors import quoted
from texas42.server.launch.plan import DEFAULT_PORT, EVERYWHERE, LOOPBACK, LaunchError, Plan

if sys.platform != "win32":
    import resource

_PORTS_TRIED = 20
_UNREAD_MILLISECONDS = 120_000


def listen(plan: Plan, usual: int = DEFAULT_PORT) -> socket.socket:
    """Listen on the port wanted or, if that may change, the next free one."""
    wanted = usual if plan.port is None else plan.port
    others = [*range(wanted + 1, min(wanted + _PORTS_TRIED, 65536)), 0]
    for port in [wanted] if plan.port_is_fixed else [wanted, *others]:
        try:
            return _listen(plan.interface, port)
        except (socket.gaierror, UnicodeError, TypeError):
            raise _not_ours(plan.interface) from None
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise _not_ours(plan.interface) from None
            reason = "Another program has it" if error.errno == errno.EADDRINUSE else error.strerror
    raise LaunchError(f"Port {wanted} cannot be used. {reason}. Choose another with --port.")


def _not_ours(interface: str) -> LaunchError:
    return LaunchError(f"{quoted(interface)} is not one of this computer's addresses.")


def _listen(interface: str, port: int) -> socket.socket:
    if interface in (LOOPBACK, EVERYWHERE):
        # macOS and Windows let two programs share a port, one on each of these.
        _bound(EVERYWHERE if interface == LOOPBACK else LOOPBACK, port).close()
    listener = _bound(interface, port)
    try:
        if sys.platform == "linux":  # Else a client that never reads keeps its socket for ever.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
        listener.listen(socket.SOMAXCONN)
    except OSError:
        listener.close()
        raise
    return listener


def _bound(interface: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in interface else socket.AF_INET
    bound = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # There it would mean "take the port from its owner".
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind((interface, port))
    except BaseException:
        bound.close()
        raise
    return bound


def own_address(interface: str, port: int) -> str:
    """Where a browser on this computer finds a server that listens on `interface`."""
    host = {EVERYWHERE: LOOPBACK, "::": "::1"}.get(interface, interface)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def allow_many_sockets() -> None:
    """The usual allowance of open files would stop the server at 250 tables, or on a Mac, 60."""
    if sys.platform == "win32":
        return

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (65536, hard, 10240):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return
