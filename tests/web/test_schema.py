"""Schemathesis, on every route that the API describes, against a real server."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.server import Server
from tests.support.tables import BOTS

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 12


@pytest.mark.timeout(600)
def test_no_request_brings_a_server_error_or_an_undescribed_answer(tmp_path):
    with Server(tmp_path) as server:
        ann = server.player()
        schema = schemathesis.openapi.from_dict(ann.get("/api/openapi.json").json())
        operations = [found.ok() for found in schema.get_all_operations()]
        assert len(operations) > 20
        for operation in operations:
            table = ann.post("/api/tables", json={"bots": BOTS, "seat": "S"}).json()["id"]
            try_out(operation, server.url, ann.token, table)
        assert "Traceback" not in server.output


def try_out(operation, url, token, table):
    takes_input = operation.body or operation.query
    modes = list(GenerationMode) if takes_input else [GenerationMode.POSITIVE]

    @settings(
        max_examples=EXAMPLES if takes_input else 3,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def run(case):
        if operation.path.startswith("/api/tables/{id}"):
            case.path_parameters["id"] = table
        headers = {"Authorization": f"Bearer {token}"}
        case.call_and_validate(base_url=url, headers=headers, checks=CHECKS, timeout=240)

    run()
