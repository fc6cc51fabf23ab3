from tests.flows.loopback import scene_fixture  # noqa: F401
