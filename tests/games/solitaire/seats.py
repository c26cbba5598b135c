"""A player at the API."""

from games.solitaire.models import SolitaireGame

API = "/api/v1/solitaire"
# Pins 1 to 10 are 10 5 8 3 2 8 9 2 6 1, and the first pile starts 6, 3.
KNOWN_SEED = "example-42"
OPENING = {"pile": 1, "pins": [1, 3, 6]}


class Seat:
    def __init__(self, client, player):
        self.client, self.player = client, player
        client.force_login(player)

    def ask_to_deal(self, **body):
        return self.client.post(API, body, "application/json")

    def deal(self, **body):
        self.id = self.ask_to_deal(**body).json()["id"]
        return self

    def deal_from(self, seed, **fields):
        self.id = SolitaireGame.objects.create(
            player=self.player, seed=seed, **{"rules": "sackson"} | fields
        ).id
        return self

    @property
    def state(self):
        return self.get().json()

    def get(self, path=""):
        return self.client.get(f"{API}/{self.id}{path}")

    def post(self, path, **body):
        return self.client.post(f"{API}/{self.id}/{path}", body, "application/json")

    def step(self, path, **body):
        version = self.state["version"]
        return self.post(path, **{"request_id": f"step-{version}", "version": version} | body)

    def make(self, move):
        written = move.as_json()
        return self.step("end-ball") if written == "end-ball" else self.step("plays", **written)

    def finish(self):
        while self.step("end-ball").json()["status"] == "playing":
            pass
        return self


def refusal(response):
    return response.status_code, response.json().get("code")
