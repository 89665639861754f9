"""What libraries say in English to our clients, listed here so that it is translated."""

from durak_engine.messages import Message, as_it_is, say

_KNOWN: dict[str, Message] = {
    message: message
    for message in (
        # marshmallow's, less their full stops.
        say("Missing data for required field"),
        say("Field may not be null"),
        say("Invalid input type"),
        say("Not a valid string"),
        say("Not a valid number"),
        say("Number too large"),
        say("Special numeric values (nan or infinity) are not permitted"),
        # The json module's.
        say("Expecting value"),
        say("Expecting property name enclosed in double quotes"),
        say("Expecting ':' delimiter"),
        say("Expecting ',' delimiter"),
        say("Extra data"),
        say("Unterminated string starting at"),
        say("Invalid control character at"),
        say("Invalid \\escape"),
        say("Invalid \\uXXXX escape"),
        say("Illegal trailing comma before end of object"),
        say("Illegal trailing comma before end of array"),
        # werkzeug's.
        say("The browser (or proxy) sent a request that this server could not understand."),
    )
}


def from_library(text: str) -> Message:
    """Any other stays in English, which is more use than no cause at all."""
    return _KNOWN.get(text) or as_it_is(text)
