"""Run a command where it can reach nothing but itself: python tests/loopback.py COMMAND [ARGUMENT...]"""

import os
import socket
import struct
import sys

# Holds the namespace's identity, not a flag, so a value inherited by mistake cannot switch the isolation off.
MARKER = "DESTROYLINT_NAMESPACE"
NAMESPACE = "/proc/self/ns/net"
SIOCSIFFLAGS, IFF_UP = 0x8914, 0x1


def is_isolated():
    return MARKER in os.environ and os.environ[MARKER] == os.readlink(NAMESPACE)


def isolated(argv):
    """The command line that runs `argv` in a loopback-only network namespace: this one, or else a new one."""
    if is_isolated():
        return argv
    flags = "-n" if os.geteuid() == 0 else "-rn"
    return ["unshare", flags, sys.executable, "-IS", os.path.abspath(__file__), "--entered", *argv]


def bring_loopback_up():
    import fcntl  # Windows has none, and must still be able to import this file and skip.

    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


def main(argv):
    if argv[0] == "--entered":
        bring_loopback_up()
        os.environ[MARKER] = os.readlink(NAMESPACE)
        argv = argv[1:]
    command = isolated(argv)
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
