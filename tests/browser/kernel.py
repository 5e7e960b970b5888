"""Talking to a page's kernel over the server's websocket, as a browser does."""

import json
import re
import uuid

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect


def kernel_id(html):
    return re.search(r'"kernelId": "([^"]+)"', html)[1]


class Kernel:
    @classmethod
    async def of_page(cls, url, page):
        """Open a page. `models` are the ids of its widgets, in order."""
        response = await AsyncHTTPClient().fetch(f"{url}/voila/render/{page}", request_timeout=300)
        self, html = cls(), response.body.decode()
        self.models = re.findall(r'"model_id": "([^"]+)"', html)
        self.session = uuid.uuid4().hex
        channels = f"/api/kernels/{kernel_id(html)}/channels?session_id={self.session}"
        self.address = url.replace("http", "ws", 1) + channels
        self.socket = await websocket_connect(self.address)
        self.frame, self.sent = {}, 0
        return self

    def send(self, kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.session}
        header |= {"username": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {"version": "2.1.0"}}
        self.socket.write_message(json.dumps({**message, "content": content, "channel": "shell"}))

    async def do(self, model, name, *args):
        """Do something to a widget, and return its frame once it has answered."""
        self.sent += 1
        content = {"do": name, "args": args, "number": self.sent}
        self.send("comm_msg", {"comm_id": model, "data": {"method": "custom", "content": content}})
        while self.frame.get("answered") != self.sent:
            message = await self.socket.read_message()
            assert message is not None, "the server hung up"
            if isinstance(message, str):
                content = json.loads(message)["content"]
                frame = content.get("data", {}).get("state", {}).get("frame")
                if frame and content["comm_id"] == model:
                    self.frame = json.loads(frame)
        return self.frame
