"""The Jinja environment, in which everything is escaped unless it was made as markup."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, TemplateSyntaxError

from mechatlas import paths, wording
from mechatlas.prose import tree
from mechatlas.render.html.charts import chart_svg, map_svg, plot_svg
from mechatlas.render.html.permalinks import permalink
from mechatlas.render.html.prose import styled
from mechatlas.views.citation import author_tags, scholar_date


def fill(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.html").render(values)


def located(failure: Exception) -> str:
    """A failure's message, after its file and line if it is a syntax error in a template, such as an author's own."""
    place = f"{failure.filename}:{failure.lineno}: " if isinstance(failure, TemplateSyntaxError) else ""
    return f"{place}{failure}"


def speed_up(environment: Environment) -> None:
    """A large build runs a hundred thousand templates, in ours and in the theme's."""
    environment.optimized = False  # Each run compiles them again, and folding constants saves less than it costs.
    environment.cache = {}  # Jinja's own takes a lock for each look-up.
    chained = environment.make_globals  # Jinja copies these for each run, which is slow from a ChainMap.
    vars(environment)["make_globals"] = lambda own: chained(own) if own else environment.globals


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("mechatlas.render.html"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    speed_up(environment)
    # Jinja's own falls back on items, and a large build asks for a million attributes. So write `mapping["key"]`.
    vars(environment)["getattr"] = getattr
    environment.filters.update(
        styled=styled, counted=wording.count, plot=plot_svg, plain=tree.plain_text, permalink=permalink
    )
    environment.filters.update(date=wording.date, chart_svg=chart_svg, map_svg=map_svg)
    # Jinja copies its globals into every template that it runs, and ours use none of its own.
    environment.globals = {"paths": paths, "author_tags": author_tags, "scholar_date": scholar_date}
    # Each of the few badges is rendered once, and shown thousands of times.
    environment.filters["badge"] = cache(lambda *given, **named: parts.badge(*given, **named))
    parts: Any = environment.get_template("parts.html").module
    environment.globals["parts"] = parts
    environment.globals["evidence"] = environment.get_template("evidence.html").module
    environment.globals["across"] = environment.get_template("across.html").module
    environment.globals["steps"] = environment.get_template("steps.html").module
    return environment
