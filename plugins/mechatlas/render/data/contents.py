"""The data as a whole: which files it has, what it is, and on what terms it may be used."""

from collections.abc import Mapping
from dataclasses import field

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.render.data.columns import DataColumn, card_columns, score_columns
from mechatlas.render.data.results import RESULTS_COLUMNS, SCORES_COLUMNS
from mechatlas.wording import count

CSV, JSON = "text/csv", "application/json"
HOW_TO_COUNT = (
    "A card’s rating is in `cards.csv`. To tally verdicts in `results.csv`, keep the rows where `counts` is true: "
    "the others are void, or outranked by better evidence."
)


@immutable()
class DataFile:
    path: str
    media_type: str
    holds: str
    columns: Mapping[str, DataColumn] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """Its path from the folder of the data."""
        return self.path.removeprefix(f"{paths.folder_of(paths.DATA)}/")


def data_files(atlas: Atlas) -> list[DataFile]:
    """Those that hold the whole atlas, the simplest first."""
    subject = atlas.subject
    return [
        DataFile(paths.CARDS_CSV, CSV, "A row for each card, with its rating.", card_columns(subject)),
        DataFile(
            paths.RESULTS_CSV,
            CSV,
            "A row for each system’s score that is compared with people’s, with the baseline and any verdict.",
            score_columns(RESULTS_COLUMNS, subject),
        ),
        DataFile(
            paths.SCORES_CSV,
            CSV,
            "A row for every number, people’s and systems’ alike, with the points of each curve.",
            score_columns(SCORES_COLUMNS, subject),
        ),
        DataFile(
            paths.ATLAS_JSON, JSON, "Everything: each card’s text, studies and verdicts, the terms and the works."
        ),
        DataFile(paths.REFERENCES_BIB, "application/x-bibtex", "The cited works, as BibTeX."),
        DataFile(paths.REFERENCES_CSL, JSON, "The cited works, as CSL JSON."),
    ]


def description(atlas: Atlas) -> str:
    mechanisms, have = count(len(atlas.cards), "mechanism"), "has" if len(atlas.cards) == 1 else "have"
    return (
        f"How far {mechanisms} of {atlas.subject.name} {have} been measured in AI, and how AI did against people: "
        "each rating, with the scores and the works behind it."
    )


def license_url(atlas: Atlas) -> str | None:
    return atlas.license and f"https://spdx.org/licenses/{atlas.license}.html"
