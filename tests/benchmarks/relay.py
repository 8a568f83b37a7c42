"""The floor for the Mini App: a bare aiohttp server with no game and no database.

It answers each move and sends one ready-made frame, the file in its argument, to all four seats.
"""

import json
import os
import sys
from collections import defaultdict
from pathlib import Path

from aiohttp import web

FRAME = Path(sys.argv[1]).read_text(encoding="utf-8")
tables = defaultdict(list)


async def handle(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    seats = tables[(await socket.receive_json())["init_data"]]
    seats.append(socket)
    await socket.send_str(FRAME)
    async for message in socket:
        asked = json.loads(message.data)
        if asked["type"] == "ping":
            await socket.send_json({"type": "pong"})
        elif asked["type"] == "move":
            await socket.send_json({"type": "answer", "id": asked["id"], "ok": True})
            for seat in seats:
                await seat.send_str(FRAME)
    return socket


app = web.Application()
app.add_routes([web.get("/socket", handle)])
web.run_app(app, host="127.0.0.1", port=int(os.environ["APP_PORT"]), access_log=None)
