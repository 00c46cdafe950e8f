"""A recipe as the command that made it."""

import re
import shlex
from collections.abc import Iterable, Sequence
from itertools import takewhile

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.recipe import CHANCE, HUMANS, Recipe
from mechatlas.model.record import fields_of, spelling
from mechatlas.model.study import Comparison, ScoreSet

CommandOption = tuple[str, object]
"""Its name without the dashes, and its value."""

_MOST_FILES_SHOWN = 12


@immutable()
class RecipeView:
    gives: str
    """Empty if it gives every score."""
    command: str
    pieces: tuple[str, ...]
    """The command as it is shown."""
    files_label: str
    files: tuple[tuple[str, str], ...]
    """Each name, with its hash."""


def recipe_views(scores: ScoreSet, card_id: str, cite: str) -> tuple[RecipeView, ...]:
    everything = {spelling(system.name) for system in scores.systems}
    everything |= {HUMANS} if isinstance(scores, Comparison) else set()
    target = [("card", card_id), ("cite", cite), ("metric", scores.metric)]
    views = []
    for recipe in scores.recipe:
        names = [f"./{file.name}" if file.name.startswith("-") else file.name for file in recipe.files]
        options = [*target, *options_of(recipe)]
        parts = [{HUMANS: "the people", CHANCE: "chance"}.get(name, name) for name in recipe.gives]
        views.append(
            RecipeView(
                gives="" if everything <= set(map(spelling, recipe.gives)) else f"For {wording.series(parts)}:",
                command=" ".join(command_pieces(names, options, short=False)),
                pieces=command_pieces(names, options, short=True),
                files_label=f"SHA-256 of {wording.count(len(names), 'file')}",
                files=tuple((file.name, file.sha256) for file in recipe.files),
            )
        )
    return tuple(views)


def options_of(recipe: Recipe) -> list[CommandOption]:
    options: list[CommandOption] = []
    for name, field in fields_of(Recipe).items():
        if name not in ("files", "gives") and (value := getattr(recipe, name)) != field.default:
            options += [(name, each) for each in (value if field.is_list else [value])]
    return options


def command_pieces(files: Sequence[str], options: Iterable[CommandOption], *, short: bool) -> tuple[str, ...]:
    """A line may end between two pieces. If `short`, a long list of files is a pattern."""
    named = [_pattern(files)] if short and len(files) > _MOST_FILES_SHOWN else map(_quoted, files)
    typed = (f"--{name}" if value is True else f"--{name} {_quoted(str(value))}" for name, value in options)
    return "mechatlas import", *named, *typed


def _quoted(word: str) -> str:
    """Double quotes work in every shell, Windows' too, but a shell still acts on some characters between them."""
    if re.fullmatch(r"[\w./:=+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`\\!%“”„]', word) else f'"{word}"'


def _pattern(names: Sequence[str]) -> str:
    start = _shared_start(names)
    end = _shared_start([name[len(start) :][::-1] for name in names])[::-1]
    # A star stops at a slash, so there is one for each folder.
    stars = "*/" * names[0][len(start) : len(names[0]) - len(end)].count("/") + "*"
    return stars.join(_quoted(part) if part else "" for part in (start, end))


def _shared_start(names: Sequence[str]) -> str:
    return "".join(
        letters[0] for letters in takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    )
