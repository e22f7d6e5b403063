import pytest
from support.bots import write_project
from support.serving import CAFE, serving


@pytest.fixture
def helpr(built_in, home):
    """The built-in assistant, served on the simulated phone."""
    with serving(built_in, home) as service:
        yield service


@pytest.fixture
def cafe_folder(tmp_path):
    return write_project(tmp_path / "cafe", CAFE)


@pytest.fixture
def cafe(cafe_folder, home):
    """A plain Rasa project, served."""
    with serving(cafe_folder, home) as service:
        yield service
