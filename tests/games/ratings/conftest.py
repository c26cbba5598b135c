import pytest


@pytest.fixture
def players(db, django_user_model):
    return [django_user_model.objects.create(username=name) for name in ("ann", "bob", "cyd", "dee")]
