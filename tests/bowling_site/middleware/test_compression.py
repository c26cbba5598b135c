import zlib
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from django.contrib.staticfiles import finders


def fetch(url, encoding):
    with build_opener(ProxyHandler({})).open(Request(url, headers={"Accept-Encoding": encoding})) as answer:
        return answer.read()


def first_gzip_member(body):
    return zlib.decompressobj(wbits=31).decompress(body)


def test_a_long_static_file_is_gzipped_in_one_piece_for_those_who_ask(site):
    name = "admin/js/vendor/jquery/jquery.js"
    whole = Path(finders.find(name)).read_bytes()
    assert first_gzip_member(fetch(f"{site.url}/static/{name}", "gzip")) == whole
    assert fetch(f"{site.url}/static/{name}", "identity") == whole


def test_a_page_is_gzipped(site):
    assert b"</html>" in first_gzip_member(fetch(site.url, "gzip"))
