import pytest

from tests.window.user import User


@pytest.fixture
def user():
    return User("m1")
