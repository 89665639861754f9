"""A tournament as replies show it."""

import json
from dataclasses import asdict
from datetime import UTC, datetime, timedelta

from durak_service.api.games.examples import GAME, MASHA
from durak_service.api.games.inputs import Data
from durak_service.api.leaderboards.routes import SCORE
from durak_service.ascii_json import as_ascii
from durak_service.games.options import Clock, Options
from durak_service.games.snapshot import dump_clock
from durak_service.players.callers import Player
from durak_service.times import rfc3339
from durak_service.tournaments.model import Scoreboard, Tournament

_STANDINGS_SHOWN = 100
_AS_THEY_ARE = ("id", "version", "status", "name", "creator_id", "seat_count", "public")


def summary(tournament: Tournament) -> Data:
    options = tournament.options
    assert options.clock
    return {
        **{name: getattr(tournament, name) for name in _AS_THEY_ARE},
        "rules": asdict(options.rules),
        "clock": dump_clock(options.clock),
        "rated": options.rated,
        "members_only": options.members_only,
        "seconds": round((tournament.ends_at - tournament.starts_at).total_seconds()),
        "starts_at": rfc3339(tournament.starts_at),
        "ends_at": rfc3339(tournament.ends_at),
        "player_count": tournament.player_count,
        "created_at": rfc3339(tournament.created_at),
    }


def tournament_for(scoreboard: Scoreboard, player: Player | None) -> bytes:
    if not scoreboard.encoded:
        standings = scoreboard.standings[:_STANDINGS_SHOWN]
        scoreboard.encoded = as_ascii({**summary(scoreboard.tournament), "standings": standings})
    you = as_ascii(player and scoreboard.standing_of(player.id))
    return b'%b,"you":%b}' % (scoreboard.encoded[:-1], you)


_noon = datetime(2026, 1, 1, 12, tzinfo=UTC)
_friday = Tournament(
    id="f4kq7xt2mhc5bz3nwy6rpd2a",
    version=14,
    status="running",
    name="Friday arena",
    creator_id=MASHA.id,
    app_id=None,
    members_of=None,
    options=Options(clock=Clock(30, "forfeit")),
    seat_count=2,
    public=True,
    starts_at=_noon,
    ends_at=_noon + timedelta(hours=1),
    player_count=1,
    created_at=_noon,
    now=_noon,
)
SUMMARY = summary(_friday)
STANDING = {**SCORE, "paused": False}
EXAMPLE = json.loads(tournament_for(Scoreboard(_friday, [STANDING], {MASHA.id: GAME["id"]}), MASHA))
