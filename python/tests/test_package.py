"""The installed wheel, and the examples of the manual."""

import os
import re
import subprocess
import sys

from samples import CHECKOUT, PUZZLE, SOLUTION


def run_page(page, python, folder, variables):
    """Run a page's Python blocks as one program. What it prints must be the comments after its calls of print."""
    program = "".join(re.findall(r"(?ms)^```python\n(.*?)^```$", (CHECKOUT / page).read_text()))
    want = re.findall(r"(?m)^print\(.*\)  # (.*)$", program)
    assert want
    assert subprocess.check_output([python, "-c", program], cwd=folder, env=variables, text=True).splitlines() == want


def test_readme_runs_on_the_wheel_alone(environment, tmp_path):
    run_page("python/README.md", environment / "bin/python", tmp_path, {})


def test_the_wheel_has_the_command_and_types(environment):
    assert subprocess.check_output([environment / "bin/nonet", "solve", PUZZLE], text=True) == SOLUTION + "\n"
    assert list(environment.glob("lib/*/site-packages/nonet/py.typed"))
    assert not list(environment.glob("dist/*-any.whl"))


def test_the_page_on_data_sets(tmp_path):
    run_page("docs/datasets.md", sys.executable, tmp_path, {**os.environ, "PYTHONPATH": str(CHECKOUT / "python/src")})
