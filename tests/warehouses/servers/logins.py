"""The grants that both local servers act out, since neither engine has any."""

import re

USERS = {"owner-token": "owner@acme.test", "reader-token": "reader@acme.test", "nobody-token": "nobody@acme.test"}


def user_of(authorization):
    return USERS.get((authorization or "").removeprefix("Bearer "))


def may_read(user, schema):
    return user == "owner@acme.test" or (user == "reader@acme.test" and schema.endswith("_shared"))


def refused_schema(user, text):
    """The first schema in a statement, quoted in either engine's way, that the user may not read."""
    schemas = re.findall(r"(?:FROM|JOIN) `[\w-]+(?:\.\w+)?(?:`\.`|\.)(\w+)(?:`\.`|\.)\w+`", text)
    return next((schema for schema in schemas if not may_read(user, schema)), None)
