import pytest
from django.urls import reverse


@pytest.mark.parametrize("page", ["new-challenge", "blocks"])
def test_a_name_that_nobody_has_is_refused_beside_its_field(client, make_player, page):
    client.force_login(make_player("ann"))
    typed = {"name": "nobody", "ruleset": "ten-pin", "clock": 60}
    errors = client.post(reverse(page), typed).context["form"].errors
    assert errors == {"name": ["Nobody bowls under that name."]}
