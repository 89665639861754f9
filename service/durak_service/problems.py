"""Every way in which a request can fail. Any layer may raise a `Problem`."""

from typing import Any, NamedTuple


class Kind(NamedTuple):
    status: int
    title: str


KINDS = {
    "malformed_json": Kind(400, "The body is not JSON"),
    "bad_request": Kind(400, "The request is not valid HTTP"),
    "unauthorized": Kind(401, "The token is missing or wrong"),
    "not_seated": Kind(403, "You have no seat in this game"),
    "forbidden": Kind(403, "You may not do this"),
    "signup_closed": Kind(403, "This server takes no new players"),
    "not_found": Kind(404, "There is nothing here"),
    "method_not_allowed": Kind(405, "This route does not take this method"),
    "request_timeout": Kind(408, "The body arrived too slowly"),
    "stale_version": Kind(409, "The game has moved on"),
    "game_not_started": Kind(409, "The game has not started"),
    "game_over": Kind(409, "The game is over"),
    "game_not_finished": Kind(409, "The game is not finished"),
    "game_started": Kind(409, "The game has started"),
    "game_full": Kind(409, "The game has no free seat"),
    "too_few_players": Kind(409, "A game needs two players"),
    "already_safe": Kind(409, "You are already safe"),
    "not_your_turn": Kind(409, "It is not your turn"),
    "illegal_move": Kind(409, "The rules do not allow this move"),
    "too_large": Kind(413, "The request is too large"),
    "invalid_request": Kind(422, "A field is missing or wrong"),
    "idempotency_key_reused": Kind(422, "This Idempotency-Key was used for another request"),
    "rate_limited": Kind(429, "Too many requests"),
    "internal": Kind(500, "The server failed"),
    "unavailable": Kind(503, "The server cannot answer just now"),
}


class Problem(Exception):
    def __init__(
        self,
        code: str,
        detail: str | None = None,
        *,
        status: int | None = None,
        retry_after: int | None = None,
        **extra: Any,
    ) -> None:
        self.code = code
        self.status, self.title = status or KINDS[code].status, KINDS[code].title
        self.detail = detail or self.title
        self.retry_after = retry_after
        self.extra = extra
        super().__init__(self.detail)

    def to_dict(self) -> dict[str, Any]:
        return {
            "type": f"/problems/{self.code}",
            "title": self.title,
            "status": self.status,
            "detail": self.detail,
            "code": self.code,
            **self.extra,
        }


class Unavailable(Problem):
    def __init__(self, detail: str = "The database cannot be reached. Try again shortly") -> None:
        super().__init__("unavailable", detail, retry_after=1)


def invalid(pointer: str, detail: str) -> Problem:
    return invalid_fields([(pointer, detail)])


def invalid_fields(faults: list[tuple[str, str]]) -> Problem:
    pointer, detail = faults[0]
    return Problem(
        "invalid_request",
        f"{pointer[1:]}: {detail}" if pointer else detail,
        errors=[{"pointer": pointer, "detail": detail} for pointer, detail in faults],
    )
