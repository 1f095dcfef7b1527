"""Joins a playtest on this computer, says hello in the chat, and saves the opening battle.

Usage: client.py INVITATION NAME FILE
It needs the package websocket-client, which Debian calls python3-websocket.
"""

import json
import sys
import uuid
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import websocket

Message = dict[str, Any]


class Client:
    def __init__(self, invitation: str) -> None:
        url = urlsplit(invitation)
        person, key = url.path.strip("/").split("/")
        self.parts: Message = {}
        self.last_id = 0
        self.socket = websocket.create_connection(f"ws://{url.netloc}/")
        hello = {"person": int(person), "key": key, "client": uuid.uuid4().hex, "scripted": True}
        self.socket.send(json.dumps({"v": 1, "type": "hello", **hello}))
        welcome = self.answer()
        assert isinstance(welcome, dict)
        self.has_joined = welcome["you"]["name"] != ""

    def receive(self) -> Message | bytes | None:
        """Reads one message. A view is taken in, and gives None."""
        data = self.socket.recv()
        if isinstance(data, bytes):
            return data
        message: Message = json.loads(data)
        if message["type"] == "refused":
            sys.exit(f"refused: {message['reason']} {message['detail']}")
        if message["type"] != "view":
            return message
        parts = message["parts"] if message["whole"] else self.parts | message["parts"]
        self.parts = {name: part for name, part in parts.items() if part is not None}
        return None

    def answer(self) -> Message | bytes:
        """Views may come before any answer, even before the welcome."""
        while (answer := self.receive()) is None:
            pass
        return answer

    def ask(self, kind: str, **fields: object) -> Message | bytes:
        self.last_id += 1
        self.socket.send(json.dumps({"v": 1, "id": self.last_id, "type": kind, **fields}))
        return self.answer()


def main(invitation: str, name: str, file: str) -> None:
    client = Client(invitation)
    if not client.has_joined:
        client.ask("join", name=name, consent=True)
    client.ask("say", text="Good morning")
    # A player is shown the battle once they have a group, and the host has fought it.
    while not (fights := [part for part in client.parts if part.startswith("fight/")]):
        client.receive()
    replay = client.ask("fetch", fight=int(fights[0].removeprefix("fight/")))
    assert isinstance(replay, bytes)
    Path(file).write_bytes(replay)
    client.socket.close()


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
