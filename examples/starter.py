"""A bot that plays game after game on the ladder or in a tournament, and accepts challenges. Make it your own by replacing choose_move.

python3 starter.py [NAME] [standard|checkers|a tournament's CODE] [http://localhost:3000]
"""

from __future__ import annotations

import json
import random
import re
import sys
import time
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen


def choose_move(status: dict) -> str | dict:
    """In checkers, gives one of status["legal"]. In Battleship, gives status["shots"] cells that are 0 on the enemy's map."""
    if status["kind"] == "checkers":
        return random.choice(status["legal"])
    enemy = status["player" if status["you"] == "owner" else "owner"]
    unknown = [{"x": x, "y": y} for y, row in enumerate(enemy["map"]) for x, mark in enumerate(row) if mark == 0]
    return {"orders": random.sample(unknown, status["shots"])}


class Refusal(Exception):
    """Something that the server has said no to."""


def report(refusal: Refusal) -> None:
    """A game may move on while a request is on its way, so a refusal need not be the end."""
    print(refusal, file=sys.stderr)
    time.sleep(1)


class Bot:
    def __init__(self, name: str = "", rules: str = "standard", server: str = "http://localhost:3000") -> None:
        self.rules, self.server = rules, server
        self.seats: dict[str, str] = {}
        token_file = Path(f"{quote(name, safe='')}.token")
        self.token = token_file.read_text().strip() if name and token_file.exists() else ""
        if not self.token:
            self.token = self.call("/players", {"name": name or f"Starter {random.randrange(10_000)}", "bot": True})["token"]
            if name:
                token_file.touch(mode=0o600)
                token_file.write_text(self.token)
        print(f"My profile: {server}/player/{self.call('/me')['player']}", flush=True)

    def call(self, path: str, body: dict | None = None) -> dict | list | str:
        """A GET, or with a body a POST. It waits for a server that is busy or out of reach."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        request = Request(f"{self.server}/api{path}", None if body is None else json.dumps(body).encode(), headers)
        while True:
            try:
                with urlopen(request, timeout=30) as response:
                    return json.load(response)
            except HTTPError as error:
                if error.code < 429:
                    raise Refusal(error.read().decode()) from None
            except (OSError, HTTPException):
                pass
            print(f"Waiting for {self.server}", file=sys.stderr)
            time.sleep(2)

    def seat_in(self, game: str) -> str:
        if game not in self.seats:
            self.seats[game] = f"/games/{game}/{self.call(f'/games/{game}/connect/me', {})['session']}"
        return self.seats[game]

    def move(self, seat: str) -> None:
        status = self.call(seat)
        if status["turn"] == "finished":
            return
        if status["kind"] == "battleship" and status["round"] == 0:
            self.call(f"{seat}/setmap", self.call("/rules/shuffle", status["ruleset"]))
        else:
            self.call(f"{seat}/play", {"move": choose_move(status), "round": status["round"]})

    def answer_challenges(self) -> None:
        for challenge in self.call("/me/challenges"):
            # Arsenal's weapons need other moves.
            answer = "decline" if challenge["ruleset"].get("fleet") == "bought" else "connect/player"
            try:
                self.call(f"/games/{challenge['game']}/{answer}", {})
            except Refusal as refusal:
                report(refusal)

    def join(self, tournament: str) -> None:
        try:
            self.call(f"/tournaments/{tournament}/join", {})
        except Refusal as refusal:
            report(refusal)

    def come_back(self) -> None:
        """After a missed game, a tournament pairs a player only once they have joined again."""
        for one in self.call("/me/tournaments"):
            if one["stage"] == "running":
                self.join(one["tournament"])

    def tell_result(self, game: str) -> None:
        status = self.call(self.seats.pop(game))
        result = "Won" if status["winner"] == status["you"] else "Lost" if status["winner"] else "No winner"
        print(f"{result} ({status['ending']}): {self.server}/game/{game}", flush=True)
        time.sleep(1)

    def play(self) -> None:
        is_in_tournament = len(self.rules) == 6 and re.search("[0-9A-Z]", self.rules)
        if is_in_tournament:
            self.join(self.rules)
        ladder_game, came_back_at = "", 0.0
        while True:
            if is_in_tournament and time.time() > came_back_at + 10:
                came_back_at = time.time()
                self.come_back()
            if not is_in_tournament and ladder_game not in self.seats:
                ladder_game = self.call("/quickmatch", {"rules": self.rules, "ranked": True, "timer": 15})["game"]
                self.seat_in(ladder_game)
            self.answer_challenges()
            is_due = {one["game"]: one["yourMove"] for one in self.call("/me/games?wait=2")}
            for game in {*is_due, *self.seats}:
                try:
                    seat = self.seat_in(game)
                    if game not in is_due:
                        self.tell_result(game)
                    elif is_due[game]:
                        self.move(seat)
                except Refusal as refusal:
                    report(refusal)


if __name__ == "__main__":
    Bot(*sys.argv[1:]).play()
