"""Changing a table's option in plain words: "turn lessons off", "set the deadline to 1 day"."""

from facilitator.engine import Move
from facilitator.language import choosing, words
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment
from facilitator.language.talk_kinds import Talk

SET = "set"
_SWITCHES = {"on": "on", "off": "off", "enable": "on", "disable": "off"}
_LENGTHS = {"round": "rounds", "rounds": "rounds", "minute": "minutes", "minutes": "minutes"}


def asked_for(now: Moment, said: str) -> Move | None:
    if now.offer(SET) is None:
        return None
    own_words = now.is_in_character(said) or (now.wanted and now.wanted.private)
    return _an_option(now, said) or (None if own_words else _a_length(now, said))


def _a_length(now: Moment, said: str) -> Move | None:
    """ "Can we do just 2 rounds?" sets it. "Can we do a short game?" is told how."""
    english = everyday_for(now.wording)
    found = english.without_fillers(english.split(said))
    told = now.wanted is not None and not now.wants_few_words
    before = english.phrases("before_a_length", *([] if told else ["perhaps_before_a_length"]))
    shortening = english.phrases("shortening")
    asks = english.is_question(found) or not (told or said.istitle())
    shorter = asks and any(map(shortening.closing, english.clauses(found)))
    for number in choosing.mentioned(found, words.number):
        unit, *rest = keys(found[number.end :]) or ("",)
        option = _LENGTHS.get(unit)
        if option not in type(now.draft.options).model_fields or number.value < 1:
            continue
        ends_there = all((key,) in english.phrases("around_a_length") for key in rest)
        # "2 minutes" by itself asks us to wait.
        bare = not (number.start or told) and option == "rounds"
        if ends_there and (shorter or bare or keys(found[: number.start]) in before):
            return Move(now.seat, SET, text=f"{option}={number.value}")
    return Move(now.seat, Talk.LENGTH) if shorter else None


def _an_option(now: Moment, said: str) -> Move | None:
    """The value must look like one, since "Set Grace free" is story."""
    english = everyday_for(now.wording)
    found = english.without_fillers(english.split(said))
    options = {tuple(name.split("_")): name for name in type(now.draft.options).model_fields}
    named = choosing.mentioned(found, options.get)
    if not named:
        return None
    option, before, after = named[0].value, found[: named[0].start], found[named[0].end :]
    if not any(
        keys(core) in english.phrases("changing_an_option") for core in english.cores(before)
    ):
        return None
    after = after[keys(after[:1]) == ("to",) :]
    switch = [_SWITCHES[key] for key in keys([*before, *after]) if key in _SWITCHES]
    if len(switch) == 1 and keys(after) in ((), ("on",), ("off",)):
        value = switch[0]
    elif after and said[after[0].start].isdigit():
        value = said[after[0].start : after[-1].end]
    elif after and (amount := words.number(keys(after[:1]))) is not None:
        value = str(amount) + said[after[0].end : after[-1].end]
    elif after and option == "time_zone":
        value = said[after[0].start : after[-1].end]
    else:
        return None
    return Move(now.seat, SET, text=f"{option}={value}")
