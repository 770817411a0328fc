"""Questions about a whole file, which have to be answered before it can be used."""

from collections.abc import Mapping

from pydantic import Field

from common.values import Frozen


class Ask(Frozen):
    key: str
    question: str
    options: dict[str, str] = Field(description="The words for each answer. Empty for a date.")
    answer: str | None


class Asker:
    """Remembers what was asked, so that an answer can be changed."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.asked: dict[str, Ask] = {}

    def ask(self, key: str, question: str, **options: str) -> str | None:
        if key not in self.asked:
            given = self._answers.get(key) or None
            answer = given if given in options or not options else None
            self.asked[key] = Ask(key=key, question=question, options=options, answer=answer)
        return self.asked[key].answer
