from tests.support.databases import anyio_backend, database, postgres

__all__ = ["anyio_backend", "database", "postgres"]
