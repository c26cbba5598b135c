"""The one shape of the API's errors: a `code`, and a `detail` that a player could read."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from games.core.errors import Invalid, Refusal
from games.players.rate_limits import TooManyRequests

# By pydantic's name for the fault, where its own words are a programmer's.
FAULTS = {
    "missing": _("%s is missing."),
    "extra_forbidden": _("%s is not a field of this request."),
    "model_type": _("%s must be a JSON object."),
    "float_type": _("%s must be a number."),
    "int_type": _("%s must be a whole number."),
    "string_unicode": _("%s has a broken character."),
    "string_pattern_mismatch": _("%s must be plain ASCII text."),
}


def error(status: int, code: str, detail: str, field: str | None = None) -> HttpResponse:
    return JsonResponse({"code": code, "detail": detail} | ({"field": field} if field else {}), status=status)


def refusal_response(refusal: Refusal) -> HttpResponse:
    response = error(refusal.status, refusal.code, refusal.detail, refusal.field)
    if isinstance(refusal, TooManyRequests):
        response["Retry-After"] = refusal.wait_s
    return response


def is_api_request(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def answer_errors(api: NinjaAPI) -> None:
    @api.exception_handler(Refusal)
    def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
        return refusal_response(refusal)

    @api.exception_handler(ValidationError)
    def misshapen(request: HttpRequest, invalid: ValidationError) -> HttpResponse:
        return refused(request, first_fault(invalid))

    @api.exception_handler(AuthenticationError)
    def unknown_caller(request: HttpRequest, failure: AuthenticationError) -> HttpResponse:
        if settings.CSRF_COOKIE_NAME in request.COOKIES:
            detail = gettext("You are signed out. Sign in again in another tab, then try once more here.")
        else:
            detail = gettext("Sign in, or send an API token that is still good.")
        response = error(401, "not_signed_in", detail)
        response["WWW-Authenticate"] = "Bearer"
        return response

    @api.exception_handler(HttpError)
    def turned_away(request: HttpRequest, failure: HttpError) -> HttpResponse:
        if failure.status_code == HTTPStatus.BAD_REQUEST:
            return refused(
                request, Invalid("bad_request", gettext("The request's body is not readable JSON."))
            )
        if failure.status_code == HTTPStatus.FORBIDDEN:
            # The only 403 that ninja raises is its CSRF check's.
            return error(403, "forbidden", gettext("This page has gone stale. Reload it, and try again."))
        return error(failure.status_code, HTTPStatus(failure.status_code).name.lower(), failure.message)


def first_fault(invalid: ValidationError) -> Refusal:
    fault = invalid.errors[0]
    # A location starts with the part of the request, and a body's goes on with the view's parameter.
    path = [part for part in fault["loc"][2 if fault["loc"][0] == "body" else 1 :] if isinstance(part, str)]
    field = path[-1] if path else None
    name = field or gettext("The request's body")
    detail = FAULTS[fault["type"]] % name if fault["type"] in FAULTS else f"{name}: {fault['msg']}."
    return Invalid("bad_delivery" if "delivery" in path else "bad_request", detail, field=field)


def json_errors_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Gives the same shape to the errors that Django answers by itself, such as an unknown path."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        failed = is_api_request(request) and response.status_code >= HTTPStatus.BAD_REQUEST
        if failed and not isinstance(response, JsonResponse):
            status = HTTPStatus(response.status_code)
            response.content = error(status, status.name.lower(), f"{status.description}.").content
            response["Content-Type"] = "application/json"
        return response

    return middleware
