"""Outside test data, which lies beside the checkout and may be absent."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"{name} is not in ../shared")
    return path


def vectors(name):
    lines = shared_file(f"vectors/{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
