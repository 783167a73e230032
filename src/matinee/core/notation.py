"""Between an action's text and its code."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from operator import itemgetter

from matinee.core.moves import pack, unpack

Words = Sequence[str] | Mapping[int, str]
NOTHING: Words = [""]


class Action(str):
    """An action is its notation, such as `roll 4`."""

    __slots__ = ()


class Notation:
    """Maps codes to actions, as they are asked for.

    `forms` gives each verb the words for its subjects, and for its targets. A target may be several words.
    """

    def __init__(self, forms: Mapping[IntEnum, tuple[Words, Words]]) -> None:
        self._verbs = {verb.name.lower(): verb for verb in forms}
        self._words = {int(verb): (verb.name.lower(), *form) for verb, form in forms.items()}
        self._numbers = {verb: [_numbered(words) for words in form] for verb, form in forms.items()}
        self.codes: dict[str, int] = {}
        """The codes of the actions that were asked for so far."""
        self._actions: dict[int, Action] = {}

    def __getitem__(self, code: int) -> Action:
        if code in self._actions:
            return self._actions[code]
        verb, subject, target = unpack(code)
        name, subjects, targets = self._words[verb]
        action = Action(" ".join(filter(None, [name, subjects[subject], targets[target]])))
        self.codes[action], self._actions[code] = code, action
        return action

    def actions_for(self, codes: list[int]) -> list[Action]:
        try:
            # itemgetter is the quickest way through a long list, but gives no tuple for a single key.
            if len(codes) > 1:
                return list(itemgetter(*codes)(self._actions))
            return [self._actions[codes[0]]] if codes else []
        except KeyError:
            return [self[code] for code in codes]

    def verb_of(self, text: str) -> IntEnum | None:
        return self._verbs.get(text.partition(" ")[0])

    def parse(self, text: str) -> int | None:
        """The code for exactly this notation, legal or not; None if there is none."""
        verb = self.verb_of(text)
        if verb is None:
            return None
        subjects, targets = self._numbers[verb]
        rest = text.partition(" ")[2]
        subject, _, target = ("", "", rest) if "" in subjects else rest.partition(" ")
        if subject not in subjects or target not in targets:
            return None
        code = pack(verb, subjects[subject], targets[target])
        return code if self[code] == text else None


def _numbered(words: Words) -> dict[str, int]:
    pairs = words.items() if isinstance(words, Mapping) else enumerate(words)
    return {word: number for number, word in pairs}
