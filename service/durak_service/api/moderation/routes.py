"""My blocks."""

from flask import Response

from durak_service.api.games.examples import MASHA, TIME
from durak_service.api.games.inputs import Data
from durak_service.db.query import Row
from durak_service.games.call import Call
from durak_service.http.auth import Access
from durak_service.http.blueprint import Blueprint
from durak_service.http.context import services
from durak_service.http.paging import PageQuery, next_cursor_field, page_wanted, present_page
from durak_service.http.replies import no_content, reply
from durak_service.http.shapes import Reply, many, text, timestamp
from durak_service.ids import is_id
from durak_service.moderation.blocking import block
from durak_service.players.blocks import list_blocks, remove_block
from durak_service.times import rfc3339

blp = Blueprint("blocks", __name__, description="Keep away from a player.")


class Block(Reply):
    player_id = text("Whom I have blocked.")
    name = text("Their name.")
    created_at = timestamp("When I blocked them.")


class BlockList(Reply):
    items = many(Block, "Newest first.")
    next_cursor = next_cursor_field()


@blp.operation(
    "PUT /v1/me/blocks/<player_id>", Access.PLAYER, status=204, errors=["too_many_blocks"]
)
def block_player(call: Call, player_id: str) -> Response:
    """Block a player

    They cannot invite me or join my tables, quick-join keeps us apart, and my lobby leaves out
    their tables. Their invitations to me are declined. A game in play goes on.
    """
    parts = services()
    block(parts.db, parts.writer, call.player.id, player_id, parts.settings.max_blocks)
    return no_content()


@blp.operation("DELETE /v1/me/blocks/<player_id>", Access.PLAYER, status=204)
def unblock_player(call: Call, player_id: str) -> Response:
    """Unblock a player"""
    if is_id(player_id):
        remove_block(services().db, call.player.id, player_id)
    return no_content()


@blp.operation(
    "GET /v1/me/blocks",
    Access.PLAYER,
    query=PageQuery,
    reply=BlockList,
    returns={
        "items": [{"player_id": MASHA.id, "name": MASHA.name, "created_at": TIME}],
        "next_cursor": None,
    },
)
def list_my_blocks(call: Call, query: Data) -> Response:
    """List the players that I have blocked"""
    page = list_blocks(services().db, call.player.id, page_wanted(query, call.caller))
    return reply(present_page(page, _block))


def _block(row: Row) -> Data:
    return {"player_id": row.id, "name": row.name, "created_at": rfc3339(row.created_at)}
