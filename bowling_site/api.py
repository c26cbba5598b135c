"""The API's root, and the one shape of its errors: a `code`, and a `detail` that a player could read."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from games.refusals import NotThat, Refusal
from games.tables.api import router as tables
from games.tables.api_auth import PLAYER

api = NinjaAPI(title="Second Arrow", version="1", auth=PLAYER, docs_url=None)
api.add_router("/tables", tables)


def error(status: int, code: str, detail: str, field: str | None = None) -> HttpResponse:
    return JsonResponse({"code": code, "detail": detail} | ({"field": field} if field else {}), status=status)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return error(refusal.status, refusal.code, refusal.detail, refusal.field)


@api.exception_handler(ValidationError)
def misshapen(request: HttpRequest, invalid: ValidationError) -> HttpResponse:
    first = invalid.errors[0]
    # A location starts with the part of the request, and a body's goes on with the view's parameter.
    path = [part for part in first["loc"][2 if first["loc"][0] == "body" else 1 :] if isinstance(part, str)]
    field = path[-1] if path else None
    code = "bad_delivery" if "delivery" in path else "bad_request"
    return refused(request, NotThat(code, f"{field or 'The request'}: {first['msg']}.", field=field))


@api.exception_handler(AuthenticationError)
def unknown_caller(request: HttpRequest, _: AuthenticationError) -> HttpResponse:
    response = error(401, "not_signed_in", "Sign in, or send an API token that is still good.")
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(HttpError)
def turned_away(request: HttpRequest, failure: HttpError) -> HttpResponse:
    if failure.status_code == HTTPStatus.BAD_REQUEST:
        return refused(request, NotThat("bad_request", "The request's body is not readable JSON."))
    return error(failure.status_code, HTTPStatus(failure.status_code).name.lower(), failure.message)
