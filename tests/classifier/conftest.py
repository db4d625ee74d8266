import pytest

from classifier import Classifier


@pytest.fixture(scope="session")
def with_photos(models_home):
    return Classifier(models_home)
