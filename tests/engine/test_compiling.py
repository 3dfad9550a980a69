"""Numba's cache must not outlive a change to a part in another file."""

import subprocess
import sys

PART = "from texas42.engine.compiling import part\n@part\ndef inner():\n    return {}\n"
KERNEL = """
from texas42.engine.compiling import kernel
from inner import inner
@kernel
def outer():
    return inner()
print(outer())
"""


def test_a_kernel_is_compiled_again_when_a_part_changes(tmp_path):
    (tmp_path / "outer.py").write_text(KERNEL)
    for answer in ("7", "42"):
        (tmp_path / "inner.py").write_text(PART.format(answer))
        said = subprocess.check_output([sys.executable, "outer.py"], cwd=tmp_path, text=True)
        assert said.strip() == answer
