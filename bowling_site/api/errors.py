"""Gives every error of the API one shape, whether an action, ninja or Django itself raised it."""

from http import HTTPStatus
from typing import NotRequired

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from bowling_site.middleware import GetResponse
from games.core.errors import Refusal
from games.core.schemas import ResponseSchema

# These replace pydantic's messages that are written for programmers. The keys are its error types.
VALIDATION_MESSAGES = {
    "missing": _("%s is missing."),
    "extra_forbidden": _("%s is not a field of this request."),
    "model_type": _("%s must be a JSON object."),
    "float_type": _("%s must be a number."),
    "int_type": _("%s must be a whole number."),
    "string_unicode": _("%s has a broken character."),
    "string_pattern_mismatch": _("%s must be plain ASCII text."),
}


class ErrorResponse(ResponseSchema):
    code: str
    """A name for programs, such as `not_your_turn`."""
    detail: str
    """A sentence for players."""
    field: NotRequired[str]
    """The field of the request that is at fault, if one is."""


def error_response(
    status: int, code: str, detail: str, field: str | None = None, headers: dict[str, str] | None = None
) -> HttpResponse:
    body = ErrorResponse(code=code, detail=detail)
    return JsonResponse(body | {"field": field} if field else body, status=status, headers=headers)


def refusal_response(refusal: Refusal) -> HttpResponse:
    return error_response(refusal.status, refusal.code, refusal.detail, refusal.field, refusal.headers)


def is_api_request(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def add_error_handlers(api: NinjaAPI) -> None:
    @api.exception_handler(Refusal)
    def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
        return refusal_response(refusal)

    @api.exception_handler(ValidationError)
    def invalid_request(request: HttpRequest, invalid: ValidationError) -> HttpResponse:
        fault = invalid.errors[0]
        # A location starts with the part of the request, and a body's goes on with the view's parameter.
        location = fault["loc"][2 if fault["loc"][0] == "body" else 1 :]
        path = [part for part in location if isinstance(part, str)]
        field = path[-1] if path else None
        name = field or gettext("The request's body")
        message = VALIDATION_MESSAGES.get(fault["type"])
        detail = message % name if message else f"{name}: {fault['msg']}."
        return error_response(422, "bad_delivery" if "delivery" in path else "bad_request", detail, field)

    @api.exception_handler(AuthenticationError)
    def not_signed_in(request: HttpRequest, failure: AuthenticationError) -> HttpResponse:
        if settings.CSRF_COOKIE_NAME in request.COOKIES:
            detail = gettext("You are signed out. Sign in again in another tab, then try once more here.")
        else:
            detail = gettext("Sign in, or send an API token that is still good.")
        return error_response(401, "not_signed_in", detail, headers={"WWW-Authenticate": "Bearer"})

    @api.exception_handler(HttpError)
    def http_error(request: HttpRequest, failure: HttpError) -> HttpResponse:
        if failure.status_code == HTTPStatus.BAD_REQUEST:
            return error_response(422, "bad_request", gettext("The request's body is not readable JSON."))
        if failure.status_code == HTTPStatus.FORBIDDEN:
            # The only 403 that ninja raises is its CSRF check's.
            return error_response(
                403, "forbidden", gettext("This page has gone stale. Reload it, and try again.")
            )
        return error_response(
            failure.status_code, HTTPStatus(failure.status_code).name.lower(), failure.message
        )


def json_errors_middleware(get_response: GetResponse) -> GetResponse:
    """Give the API's shape to the errors that Django answers by itself, such as an unknown path."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        failed = is_api_request(request) and response.status_code >= HTTPStatus.BAD_REQUEST
        if failed and not isinstance(response, JsonResponse):
            status = HTTPStatus(response.status_code)
            response.content = error_response(status, status.name.lower(), f"{status.description}.").content
            response["Content-Type"] = "application/json"
        return response

    return middleware
