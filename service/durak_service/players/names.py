"""What a name must be, whoever sets it."""

import re
from unicodedata import category

from durak_engine import Invalid
from durak_engine.messages import say

_REORDERING = re.compile("[\u2028-\u202e\u2066-\u2069]")
# Letters and signs that are drawn as nothing, and the ranges that Unicode keeps for more of them.
_BLANK = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)


def check_name(name: str) -> None:
    """It shows something, and cannot reorder or break the text around it."""
    if found := _REORDERING.search(name):
        code = f"U+{ord(found[0]):04X}"
        raise Invalid(say("Must not hold the invisible control {code}", code=code))
    if all(category(each)[0] in "MZ" or category(each) == "Cf" for each in _BLANK.sub("", name)):
        raise Invalid(say("Must not be blank"))
