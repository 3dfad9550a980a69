"""Fixtures for running a test on both databases. Import them in a conftest.py."""

import os
from collections.abc import Iterator

import pytest

from tests.support.postgres import Postgres, find_binaries


def missing(program: str) -> None:
    """Skip a test that needs a program which is not installed. In CI, that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    if find_binaries() is None:
        missing("PostgreSQL")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database(request: pytest.FixtureRequest) -> str | None:
    """The `--database` address of an empty database; None for the SQLite file."""
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"
