"""A real SMTP server on loopback, which can refuse at any stage of the dialogue."""

from email import message_from_bytes
from email.policy import default

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult

from tests.support.rig.processes import free_port

BEFORE_A_MESSAGE = ("greeting", "hello", "auth")
OF_A_MESSAGE = ("sender", "recipient", "data", "end of data")
HANG_UP = "hang up"


class Dialogue(SMTP):
    async def push(self, status):
        server = self.event_handler
        if str(status).startswith("220"):
            server.connections += 1
            status = server.refusal("greeting") or status
        elif str(status).startswith("354") and (refusal := server.refusal("data")):
            await self.push(refusal)
            # The server is by now waiting for the text, and would take the next command for part of it.
            status = HANG_UP
        if str(status).endswith(HANG_UP):
            self.transport.close()
        else:
            await super().push(status)


class MailServer(Controller):
    """`refusals` maps a stage, or one recipient's address, to a reply code."""

    def __init__(self):
        super().__init__(self, hostname="127.0.0.1", port=free_port(), ready_timeout=60)
        self.refusals, self.taken, self.connections = {}, [], 0

    def __enter__(self):
        self.start()
        self.connections = 0
        return self

    def __exit__(self, *_raised):
        self.stop()

    def factory(self):
        return Dialogue(self, hostname="mail.test", authenticator=self.authenticate, auth_require_tls=False)

    def serve(self, settings):
        settings.MAIL_ENABLED, settings.SITE_URL = True, "http://club.test"
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = self.hostname, self.port
        settings.EMAIL_HOST_USER = settings.EMAIL_HOST_PASSWORD = "club"

    def refusal(self, stage):
        code = self.refusals.get(stage)
        return f"{code} Refused" if isinstance(code, int) else code

    def authenticate(self, *_dialogue):
        refusal = self.refusal("auth")
        return AuthResult(success=not refusal, handled=False, message=refusal)

    async def handle_EHLO(self, server, session, envelope, hostname, replies):  # noqa: N802
        session.host_name = hostname
        return [refusal] if (refusal := self.refusal("hello")) else replies

    async def handle_HELO(self, *_dialogue):  # noqa: N802
        return self.refusal("hello")

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        envelope.mail_from = address
        return self.refusal("sender") or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.refusal("recipient") or self.refusal(address) or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if refusal := self.refusal("end of data"):
            return refusal
        self.taken.append(message_from_bytes(envelope.content, policy=default))
        return "250 OK"

    @property
    def recipients(self):
        return [message["To"] for message in self.taken]
