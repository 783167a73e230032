"""Between an action's text and its code."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from operator import itemgetter

from matinee.core.moves import pack, unpack

Words = Sequence[str] | Mapping[int, str]
NOTHING: Words = [""]
_LONGEST_REMEMBERED = 6
_MOST_REMEMBERED = 4096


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
        self._lists: dict[bytes, list[Action]] = {}

    def __getitem__(self, code: int) -> Action:
        if code in self._actions:
            return self._actions[code]
        verb, subject, target = unpack(code)
        name, subjects, targets = self._words[verb]
        action = Action(" ".join(filter(None, [name, subjects[subject], targets[target]])))
        self.codes[action], self._actions[code] = code, action
        return action

    def actions_for(self, codes: memoryview) -> list[Action]:
        if len(codes) > _LONGEST_REMEMBERED:
            try:
                return list(itemgetter(*codes.tolist())(self._actions))
            except KeyError:
                return [self[code] for code in codes]
        # Most decisions are among a few actions, and the same few come up again and again.
        key = codes.tobytes()
        actions = self._lists.get(key)
        if actions is None:
            if len(self._lists) >= _MOST_REMEMBERED:
                self._lists.clear()
            actions = self._lists[key] = [self[code] for code in codes]
        return actions.copy()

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
