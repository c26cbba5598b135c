"""Gzips pages, styles and scripts, with or without a proxy in front."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.decorators import async_only_middleware

AsyncGetResponse = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

_COMPRESSED_TYPES = ("text/html", "text/css", "text/javascript", "image/svg+xml")


@async_only_middleware
def compression_middleware(get_response: AsyncGetResponse) -> AsyncGetResponse:
    """Run Django's GZipMiddleware without a change of thread. Its random padding blunts BREACH."""
    gzip = GZipMiddleware(get_response)

    async def compress(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        is_text = response.get("Content-Type", "").startswith(_COMPRESSED_TYPES)
        if response.status_code != HTTPStatus.OK or not is_text:
            return response
        if isinstance(response, StreamingHttpResponse):
            # Django would gzip each chunk of a static file apart, and a browser may stop after the first.
            response = HttpResponse(b"".join([chunk async for chunk in response]), headers=response.headers)
        return gzip.process_response(request, response)

    return compress
