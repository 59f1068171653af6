import os
import signal
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

import tests.support  # it moves the data folder
import tests.unhurried  # noqa: F401  (it lifts the deadlines)
from tests.coach.running.java import warm_builder

settings.register_profile(
    "seeded",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl+C, and the children that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Every test runs in an empty folder, with none of the developer's settings or scores."""
    monkeypatch.setenv("BACKTRACK_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.chdir(tmp_path)
    for name in "NO_COLOR", "VIRTUAL_ENV", "CONDA_PREFIX":
        monkeypatch.delenv(name, raising=False)
    for name in "BACKTRACK_PYTHON", "BACKTRACK_UNCONFINED":  # an option sets them; this undoes it
        monkeypatch.setenv(name, os.environ.get(name, ""))


@pytest.fixture(scope="session", autouse=True)
def one_jvm_for_builds():
    with patch("game.coach.running.java.building.run_tool", warm_builder.run_tool):
        yield
    warm_builder.stop()


@pytest.fixture
def few_tests(monkeypatch):
    """A program is tested on a third of the usual mazes, which shows as much and is quicker."""
    for module in "allowance", "tester":
        monkeypatch.setattr(f"game.coach.testing.{module}.MOST_TESTS", 36)
