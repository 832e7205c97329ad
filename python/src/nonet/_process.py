"""The child process, and taking turns to talk to it."""

from __future__ import annotations

import atexit
import io
import os
import subprocess
import sys
import sysconfig
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ._errors import EngineError

T = TypeVar("T")
Data = bytes | memoryview


def find_binary() -> str:
    """Return the path of the nonet command that came with this package, or else of NONET_BINARY if that is set."""
    if chosen := os.environ.get("NONET_BINARY"):
        return chosen
    name = "nonet.exe" if sys.platform == "win32" else "nonet"
    # Environments, --user, --prefix and --target all keep scripts near site-packages. The path
    # is no guide: it may lack that folder, or lead to another version.
    folders = [above / scripts for above in Path(__file__).parents[1:5] for scripts in ("bin", "Scripts")]
    for folder in [*folders, Path(sysconfig.get_path("scripts"))]:
        if (folder / name).is_file():
            return str(folder / name)
    raise EngineError("the nonet command is missing: install the package again, or set NONET_BINARY to its path")


class Child:
    """A running `nonet pipe`. It ends by itself once nobody holds the other end of its pipes."""

    def __init__(self) -> None:
        # Keep it from the terminal's Ctrl-C, which may be meant for something other than its work.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
        pipe = subprocess.PIPE
        try:
            self.process = subprocess.Popen(
                [find_binary(), "pipe"], bufsize=0, stdin=pipe, stdout=pipe, start_new_session=True, creationflags=flags
            )
        except OSError as error:
            raise EngineError(f"the nonet command cannot be started: {error}") from error
        assert isinstance(self.process.stdin, io.FileIO)
        assert isinstance(self.process.stdout, io.FileIO)
        self.requests = self.process.stdin
        self.replies = io.BufferedReader(self.process.stdout, 1 << 16)
        self.in_step = True  # whether every request has had its whole reply

    def write(self, data: Data) -> None:
        try:
            while (written := self.requests.write(data)) < len(data):
                data = memoryview(data)[written:]
        except OSError as error:  # EPIPE, or on Windows EINVAL
            raise EOFError from error

    def read_line(self) -> bytes:
        while (line := self.replies.readline()) == b"\n":  # a sign of life
            pass
        if not line.endswith(b"\n"):
            raise EOFError
        return line

    def read_into(self, room: memoryview) -> None:
        if self.replies.readinto(room) < len(room):
            raise EOFError

    def stream(self, requests: Iterable[Data], read: Callable[[], T]) -> T:
        """Write on another thread while reading on this one, so that neither pipe can stay full."""
        faults: list[BaseException] = []

        def write_all() -> None:
            try:
                for data in requests:
                    self.write(data)
            except BaseException as fault:
                faults.append(fault)
                self.end()

        writer = threading.Thread(target=write_all, name="nonet requests", daemon=True)
        writer.start()
        try:
            return read()
        except BaseException as error:
            self.end()
            writer.join()
            raise faults[0] if faults and isinstance(error, EOFError) else error from None
        finally:
            writer.join()

    def end(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(2)  # for it to remove any unfinished file
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.requests.close()
        self.replies.raw.close()  # the buffer's lock may belong to a thread that a fork left behind


class Engine:
    """Holds one child for all threads, and replaces it when it is lost."""

    def __init__(self) -> None:
        self.child: Child | None = None
        self.turn = threading.Lock()
        self.starting = threading.Lock()  # held while there are pipes that a fork would not know to close
        self.exiting = False

    def talk(self, conversation: Callable[[Child], T]) -> T:
        """Have a conversation, once more if the child dies. Any other exception, such as Ctrl-C, stops its work."""
        with self.turn:
            for _ in range(2):
                child = self.child if self.child and self.child.in_step else self.restart()
                try:
                    child.in_step = False
                    result = conversation(child)
                    child.in_step = True
                    return result
                except EOFError:
                    if self.exiting and threading.current_thread().daemon:
                        raise SystemExit from None  # which ends a thread in silence
                finally:
                    if not child.in_step:
                        child.end()
            raise EngineError(f"the nonet command died twice on this call, with status {child.process.returncode}")

    def restart(self) -> Child:
        if self.child:
            self.child.end()
            self.child.close()
        with self.starting:
            self.child = Child()
        return self.child

    def exit(self) -> None:
        self.exiting = True
        if self.child:
            self.child.end()
            if not self.turn.locked():
                self.child.in_step = False
                self.child.close()

    def leave_to_parent(self) -> None:
        """In a forked process, drop the parent's child, and the locks that its other threads may hold."""
        if self.child:
            self.child.close()
            self.child.process.returncode = 0  # it is not ours to wait for
        self.child, self.turn, self.starting = None, threading.Lock(), threading.Lock()


engine = Engine()
atexit.register(engine.exit)
if sys.platform != "win32":
    os.register_at_fork(
        before=lambda: engine.starting.acquire(),
        after_in_parent=lambda: engine.starting.release(),
        after_in_child=engine.leave_to_parent,
    )
