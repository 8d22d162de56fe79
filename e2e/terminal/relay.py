"""Runs a program on a pseudo-terminal, which Node cannot make: relay.py COLUMNS ROWS PROGRAM [ARGUMENTS]

Standard input and output are the terminal's keyboard and screen. Descriptor 3 takes the lines "size COLUMNS ROWS"
and "signal NAME", which goes to the job in the foreground. An order is obeyed before any keys sent after it.
The exit status is the program's.
"""

import fcntl
import os
import pty
import select
import signal
import struct
import sys
import termios


def resize(terminal, columns, rows):
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", int(rows), int(columns), 0, 0))


def obey(terminal, order, *words):
    if order == "size":
        resize(terminal, *words)
    else:
        os.killpg(os.tcgetpgrp(terminal), getattr(signal, words[0]))


def read(source):
    try:
        return os.read(source, 65536)
    except OSError:
        return b""


def relay(terminal):
    """Returns whether it was the program that ended, rather than whoever started us."""
    typed = b""
    os.set_blocking(terminal, False)
    while True:
        readable, writable, _ = select.select([terminal, 3, 0], [terminal] if typed else [], [])
        if writable:
            typed = typed[os.write(terminal, typed) :]
        for source in readable:
            data = read(source)
            if not data:
                return source == terminal
            if source == terminal:
                sys.stdout.buffer.write(data)
                sys.stdout.flush()
            elif source == 0:
                typed += data
            else:
                for line in data.decode().splitlines():
                    obey(terminal, *line.split())


child, terminal = pty.fork()
if child == 0:
    resize(0, *sys.argv[1:3])
    os.close(3)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execvp(sys.argv[3], sys.argv[3:])
if not relay(terminal):
    os.close(terminal)
_, status = os.waitpid(child, 0)
sys.exit(os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status))
