"""Derives the key by which push services know this site from SECRET_KEY, so every process has it."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode


def private_key() -> ec.EllipticCurvePrivateKey:
    digest = salted_hmac("vapid", "private key", algorithm="sha256").digest()
    # A bit shorter, so that it is below the order of the curve.
    return ec.derive_private_key(int.from_bytes(digest) >> 1, ec.SECP256R1())


def public_key() -> str:
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)
