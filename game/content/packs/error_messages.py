"""pydantic's errors, in words for someone who is writing a pack."""

from pydantic_core import ErrorDetails

from game.content.packs.yaml_nodes import Node

_WOULD_DO = {
    "int_parsing": "A whole number",
    "int_parsing_size": "A smaller number",
    "float_parsing": "A number",
    "bool_parsing": "true or false",
    "greater_than_equal": "A number from {ge} up",
    "greater_than": "A number above {gt}",
    "less_than_equal": "A number up to {le}",
    "less_than": "A number below {lt}",
}


def error_message(error: ErrorDetails, field: str, node: Node) -> str:
    """Rewords one pydantic error. `field` is empty when the fault is in the whole set of fields."""
    details = error.get("ctx", {})
    if error["type"] == "missing":
        return f"'{field}' is missing"
    if error["type"] in _WOULD_DO:
        return f"{field} cannot be {node}. {_WOULD_DO[error['type']].format(**details)} would do"
    reason = str(details["error"]) if error["type"] == "value_error" else error["msg"]
    return f"{field}: {reason}" if field else reason
