"""The simplest table on a real server: a score pad, where every entry goes to the first seat."""


class Pad:
    def __init__(self, server):
        self.server = server
        answer = server.api("POST", "/tables", {"game": "score-pad", "players": ["Ann"]})
        assert answer.status == 201, answer.text
        self.code, self.key = answer.json["code"], answer.json["host_key"]
        self.path = f"/tables/{self.code}"

    def write(self, score=1, *, on=None, **fields):
        body = {"seat": 0, "move": {"type": "write", "score": score}, **fields}
        return (on or self.server).api("POST", f"{self.path}/moves", body, key=self.key)

    def standing(self, *, on=None):
        """The version and the score."""
        answer = (on or self.server).api("GET", self.path)
        assert answer.status == 200, answer.text
        return answer.json["version"], answer.json["players"][0]["score"]
