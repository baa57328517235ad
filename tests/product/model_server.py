"""A stand-in for both services on a loopback port. It refuses what they, or the strictest chat templates, would refuse."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

KEY = "sk-test-0123456789"


def fault_in(service, headers, body):
    """The status and reason with which the service would refuse this, if it would."""
    anthropic = service == "anthropic"
    if (headers["x-api-key"] if anthropic else headers["Authorization"]) != (KEY if anthropic else f"Bearer {KEY}"):
        return 401, "invalid key"
    roles = [message.get("role") for message in body.get("messages", [])]
    rules = {
        "content type": headers["Content-Type"] == "application/json",
        "unknown field": set(body) <= {"model", "messages", "max_tokens", "temperature"} | ({"system"} if anthropic else set()),
        "model": body.get("model") == "test-model",
        "max_tokens": isinstance(body.get("max_tokens"), int) and body["max_tokens"] > 0,
        "role": roles and set(roles) <= {"user", "assistant"} | (set() if anthropic else {"system"}),
        "content": all(set(each) == {"role", "content"} and each["content"].strip() for each in body.get("messages", [])),
        "version": not anthropic or headers["anthropic-version"] == "2023-06-01",
        "turns": roles == ([] if anthropic else ["system"]) + ["user", "assistant"] * ((len(roles) - 1) // 2) + ["user"],
    }
    return next(((400, name) for name, holds in rules.items() if not holds), None)


class ModelServer(ThreadingHTTPServer):
    def __init__(self, service):
        super().__init__(("127.0.0.1", 0), Handler)
        self.service = service
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.bodies = []
        self.targets = []  # A whole address where it was asked as a proxy, and otherwise a path.
        self.asked = threading.Semaphore(0)
        self.answered = threading.Semaphore(0)
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.say("…")
        threading.Thread(target=self.serve_forever, args=(0.02,)).start()

    def say(self, text, refusal=False):
        if self.service == "anthropic":
            blocks = [{"type": "thinking", "thinking": "hidden"}, {"type": "text", "text": text}]
            body = {"type": "message", "role": "assistant", "content": blocks, "stop_reason": "refusal" if refusal else "end_turn"}
        else:
            message = {"role": "assistant", "content": None if refusal else text, "refusal": text if refusal else None}
            body = {"object": "chat.completion", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}
        self.send(200, json.dumps(body).encode())

    def fail(self, status, message, **headers):
        self.send(status, json.dumps({"type": "error", "error": {"type": "error", "message": message}}).encode(), **headers)

    def send(self, status, body, **headers):
        self.response = status, body, {name.replace("_", "-"): value for name, value in headers.items()}

    def stop(self):
        self.may_answer.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.bodies.append(body)
        server.targets.append(self.path)
        status, answer, headers = server.response
        path = "/v1/messages" if server.service == "anthropic" else "/v1/chat/completions"
        if fault := (404, "path") if urlsplit(self.path).path != path else fault_in(server.service, self.headers, body):
            status, answer, headers = fault[0], json.dumps({"error": {"message": fault[1]}}).encode(), {}
        server.asked.release()
        server.may_answer.wait()
        try:
            self.send_response(status)
            for name, value in ({"Content-Length": len(answer)} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer)
        except ConnectionError:
            pass
        server.answered.release()

    def log_message(self, *_):
        pass
