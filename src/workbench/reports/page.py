"""A report as one HTML file, which loads nothing from anywhere."""

import base64

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from workbench.present import palette
from workbench.reports.parts import MARKDOWN, Contents


def render(contents: Contents) -> bytes:
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["kind"] = lambda part: type(part).__name__
    templates.filters["markdown"] = lambda source: Markup(MARKDOWN.render(source))
    templates.filters["base64"] = lambda png: base64.b64encode(png).decode()
    return templates.get_template("page.html").render(contents=contents, palette=palette).encode(errors="replace")
