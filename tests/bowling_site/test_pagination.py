import re

import pytest
from django.core.paginator import Paginator
from django.template.loader import render_to_string


@pytest.mark.parametrize(
    ("number", "links"),
    [(1, [("2", "Older")]), (2, [("1", "Newer"), ("3", "Older")]), (3, [("2", "Newer")])],
)
def test_a_page_links_to_its_neighbours(number, links):
    context = {"page": Paginator(range(3), 1).page(number), "anchor": "#history"}
    assert re.findall(r'"\?page=(\d)#history">(\w+)', render_to_string("pagination.html", context)) == links
