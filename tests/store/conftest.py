import os
from uuid import uuid4

import pytest
from sqlalchemy import make_url

from tests.store.saved import server_sql


@pytest.fixture
def postgres(monkeypatch):
    """An empty database, chosen by FACILITATOR_DATABASE. See scripts/postgres.sh."""
    if not (server := os.environ.get("FACILITATOR_TEST_POSTGRES")):
        pytest.skip("FACILITATOR_TEST_POSTGRES names no server")
    url = make_url(server).set(database=f"test_{uuid4().hex}")
    server_sql(f"CREATE DATABASE {url.database}")
    monkeypatch.setenv("FACILITATOR_DATABASE", url.render_as_string(hide_password=False))
    yield url
    server_sql(f"DROP DATABASE {url.database} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")
