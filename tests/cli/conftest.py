from tests.flows.running import home  # noqa: F401
