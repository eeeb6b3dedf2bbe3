"""The colours of charts and badges: Okabe and Ito's, which stay apart under the common kinds of colour blindness."""

BLUE, ORANGE, GREEN, VERMILION, SKY, PURPLE = "#0072B2", "#E69F00", "#009E73", "#D55E00", "#56B4E9", "#CC79A7"
INK, MUTED, RULE, PAPER = "#222222", "#666666", "#E3E3E3", "#FFFFFF"

# Their yellow is lost on white, so a grey takes its place.
SERIES = (BLUE, ORANGE, GREEN, VERMILION, SKY, PURPLE, INK, "#999999")
ROUTES = {"local": GREEN, "federated": BLUE, "delegate": ORANGE, "cannot": "#999999", "refused": VERMILION}
STATUSES = {**ROUTES, "partial": ORANGE, "clarify": BLUE, "needs approval": PURPLE, "unavailable": VERMILION}


def tint(colour: str, opacity: float) -> str:
    """A translucent CSS colour, which suits a light page and a dark one alike."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
