"""Serves a folder and a stand-in for a Chat Completions endpoint on loopback: stand_in.py FOLDER LOG [REPLY...]

Prints its port, appends each model request to LOG as a line of JSON, and gives the replies in turn.
"""

import json
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle

folder, log, *texts = sys.argv[1:]
replies = cycle(texts)


class Handler(SimpleHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/v1/chat/completions" or self.headers["Authorization"] != "Bearer test-key":
            self.send_error(401)
            return
        with open(log, "a", encoding="utf-8") as file:
            print(json.dumps(request), file=file)
        self.send_response(200)
        self.end_headers()
        reply = {"choices": [{"message": {"role": "assistant", "content": next(replies)}}]}
        self.wfile.write(json.dumps(reply).encode())


server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
print(server.server_port, flush=True)
server.serve_forever()
