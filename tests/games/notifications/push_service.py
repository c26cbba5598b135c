"""A push service on loopback, which also holds the browser's keys and so can read what it is sent."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.test import Client
from django.utils.http import urlsafe_base64_encode


class BrowserKeys:
    def __init__(self):
        self.private, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)

    def public(self):
        point = self.private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(self.auth)}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.private, auth_secret=self.auth))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.paths.append(self.path)
        self.server.awake.wait()
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()


class PushService(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.paths = []
        self.keys, self.posts, self.status, self.awake = BrowserKeys(), [], 201, threading.Event()
        self.awake.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *raised):
        self.awake.set()
        self.shutdown()
        self.server_close()

    def subscribe(self, player, name):
        """Signs a new browser in, turns push on there, and returns it."""
        browser = Client()
        browser.force_login(player)
        browser.post("/account/push/start", {"endpoint": f"{self.origin}/{name}", **self.keys.public()})
        return browser

    def payloads(self):
        return [self.keys.read(body) for _headers, body in self.posts]
