import multiprocessing
import os
import select
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from samples import EMPTY, PUZZLE, SOLUTION

import nonet
from nonet._process import engine

ENDLESS = [
    f"nonet.count({EMPTY!r}, limit=0)",
    f"nonet.count_many([{EMPTY!r}] * 50_000, limit=0)",
    "nonet.generate_many(10**6, rating='11+')",
]


def solves_its_own(seed):
    return nonet.solve(nonet.shuffle(PUZZLE, seed=seed)) == nonet.shuffle(SOLUTION, seed=seed)


def child():
    assert nonet.solve(PUZZLE) == SOLUTION
    return engine.child.process


def test_threads_share_one_child():
    before = child()
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(solves_its_own, range(500)))
    assert child() is before


def test_fork_during_a_call():
    before = child()
    with ThreadPoolExecutor() as threads:
        busy = threads.submit(nonet.count, EMPTY, limit=0, timeout=0.5)
        while engine.child.in_step and not busy.done():
            time.sleep(0.001)
        with multiprocessing.get_context("fork").Pool(3) as pool:
            assert all(pool.map(solves_its_own, range(200)))
        assert isinstance(busy.exception(), nonet.Timeout)
    assert child() is before


def test_the_childs_death():
    child().kill()
    assert nonet.solve(PUZZLE) == SOLUTION
    threading.Timer(0.01, child().kill).start()
    assert nonet.count_many([EMPTY] * 200, limit=50_000) == [50_000] * 200


@pytest.mark.parametrize(("binary", "cause"), [("false", "died twice"), ("/no/such/file", "cannot be started")])
def test_a_child_that_cannot_run(monkeypatch, binary, cause):
    child().kill()
    with monkeypatch.context() as patch:
        patch.setenv("NONET_BINARY", binary)
        with pytest.raises(nonet.EngineError, match=cause):
            nonet.solve(PUZZLE)
    assert nonet.solve(PUZZLE) == SOLUTION


@pytest.mark.parametrize("work", ENDLESS)
def test_ctrl_c_stops_the_work(work):
    before = child()
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored

    def interrupt():
        while engine.child.in_step:
            time.sleep(0.001)
        time.sleep(0.05)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        eval(work)
    signal.signal(signal.SIGINT, handler)
    assert before.returncode is not None
    assert nonet.solve(PUZZLE) == SOLUTION


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
@pytest.mark.parametrize("work", ["None", *ENDLESS])
def test_no_child_is_left_behind(environment, tmp_path, work, ending):
    script = f"""
import nonet, os, threading, time
nonet.solve({PUZZLE!r})
threading.Thread(target=lambda: {work}, daemon=True).start()
time.sleep(0.1)
if os.fork() == 0:  # which outlives its parent, and must not keep the child alive
    os.close(2)
    os.read(0, 1)
    os._exit(0)
{ending}
"""
    command, variables = [environment / "bin/python", "-c", script], {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, env=variables) as parent:
        parent.wait()
        # The child shares that standard error, so it ends only when the child has.
        assert select.select([parent.stderr], [], [], 30)[0]
        assert parent.stderr.read() == b""


def test_numpy_and_pandas_are_not_imported():
    script = f"import nonet, sys; nonet.solve_many([{PUZZLE!r}]); assert not {{'numpy', 'pandas'}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=os.path.dirname(nonet.__path__[0]))
