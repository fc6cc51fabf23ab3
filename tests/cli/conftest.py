from tests.cli.running import home  # noqa: F401
