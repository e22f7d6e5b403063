"""How a speaker takes words back, corrects a request, or adds to it."""

import re
from collections.abc import Collection, Sequence

from ..grammar import Span, phrases
from ..tokens import plain
from .cues import BEFORE_NOUNS, is_remark
from .openings import OPENERS, without_preamble
from .references import LABEL

_CORRECTING = re.compile(
    r"(?:(?:oh|um|uh|ah|hang on|hold on|wait|actually|god|ugh) )*"
    r"(?:no+|nope|nah|sorry|oops|whoops|(?:thats )?wrong|not|scratch that|correction)\b"
)
_INSTEAD = re.compile(r"\b(?:instead|i (?:meant|mean|said|wanted)|rather|make (?:it|that))\b")
_LEAD_IN = (
    r"(?:(?:oh|um|uh|no+|nope|nah|sorry|oops|whoops|wait|actually|hang on|well|please|just|or"
    r"|rather|i (?:meant|mean|said|wanted)|(?:(?:id )?better |lets )?make (?:it|that)"
    r"|(?:change|switch) (?:it|that) to"
    r"|lets (?:say|do)|can we (?:do|say)|try|okay|(?:and )?(?:what|how) about"
    r"|(?:it|that) should be|it was|its|thats(?: wrong| not right| not what i asked for)?) ?)+"
)
_OPPOSITES = (("am", "pm"), ("on", "off"), ("up", "down"), ("earlier", "later"))
_CALLING_OFF = re.compile(
    r"cancel|stop|abort|quit|exit|never|mind|nevermind|forget|drop|leave|scratch|scrap|nothing|dont"
    r"|do|not|send|bother|anything|skip|next|step|help|repeat|say|again|what|pardon|sorry|about|it"
    r"|that|this|the|message|text|email|note|actually|oh|no|um|uh|please|wait|just|okay"
)
_AROUND_VALUES = BEFORE_NOUNS | frozenset(
    plain("and but too also as well yes yeah please instead one number via using then only").split()
    + LABEL.split("|")
)


def corrects(text: str) -> bool:
    """Whether it opens as a correction does, or says "instead"."""
    return bool(_CORRECTING.match(plain(text))) or says_instead(text)


def says_instead(text: str, of_any: bool = False) -> bool:
    """With `of_any`, "make it" isn't enough, since "make it louder" replaces no song."""
    found = _INSTEAD.findall(plain(text))
    return any(not (of_any and each.startswith("make")) for each in found)


def reconsiders(text: str) -> bool:
    return bool(
        re.match(r"(?:(?:oh|um|uh|hmm) )*(?:actually|wait|on 2nd thoughts?|on second)", plain(text))
    )


def regrets(text: str) -> bool:
    """Whether a no takes back what was just done, rather than answering nothing."""
    signs = r"\b(?:wait|oops|whoops|not yet|didnt (?:mean|want)|no no|no stop"
    signs += r"|on 2nd thought|scratch)s?\b"
    return bool(re.search(signs, plain(text)))


def gives_a_reason(text: str) -> bool:
    """Whether a remark follows the "that" or "it" of a short command."""
    rest = re.search(r"\b(?:that|it) (.+ .+)", plain(text))
    return bool(rest and is_remark(rest[1]) and not re.search(r"\b(?:said|asked|told)\b", rest[1]))


def withdraws(edit: str) -> bool:
    """Whether a request that ends with these words is taken back. A mere "sorry" isn't enough."""
    return bool(re.search(r"\b(?:no|nope|nah|wait|never|scratch|hang|hold)\b", plain(edit)))


def where_saying_starts(text: str) -> int | None:
    """Where a "say" opens the utterance or one of its sentences."""
    found = re.search(r"(?i)(?:^(?:(?:no|wait|actually|just),? )*|[.!] )(say) \w+\W+\w", text)
    return found.start(1) if found else None


def is_an_apology(text: str) -> bool:
    return bool(
        re.match(r"my (?:bad|mistake|fault|apologies|god)\b|the (?:other|wrong)", plain(text))
    )


def is_only_sorry(edit: str) -> bool:
    return plain(edit) == "sorry"


def denies(word: str) -> bool:
    return word == "not"


def is_denied(before: str) -> bool:
    return bool(re.search(r"\b(?:not|wrong)(?: \w+)?$", plain(before))) and "," not in before[-3:]


def avoids(words: str) -> bool:
    return words.startswith(("without ", "but not "))


def keeps(text: str) -> bool:
    """True of "keep the early one", and not of "keep it but move it to noon"."""
    return bool(re.match(r"(?:keep|leave) (?!.* (?:but|to|until|till) )", plain(text)))


def is_negator(word: str) -> bool:
    return word in ("dont", "never")


def without_lead_in(text: str, at_end: bool = True) -> str:
    """The "four" of "no, sorry, make it four instead"."""
    lead_in = next((each for each in phrases(_LEAD_IN, text) if each.match.start() == 0), None)
    rest = text[lead_in.end :] if lead_in else text
    rest = re.sub(
        r"(?:\W+(?:instead|please|only|actually|that is))+\W*$", "", rest, flags=re.I
    ).lstrip(" ,.!?;:")
    rest = re.sub(r"(?<=him|her|hem) instead(?=,? (?:and )?(?:say|tell|that))", "", rest)
    return rest.rstrip(" ,.!?;:") if at_end else rest


def says_add(text: str) -> bool:
    return bool(re.match(rf"{OPENERS}(?:can you )?add ", plain(text)))


def is_only_adding(rest: str) -> bool:
    return without_preamble(rest) in ("add", "add another", "add please")


def added_to(text: str, noun: str) -> str:
    return f"{text.rstrip(' .!?')} to the {noun}"


def adds(text: str) -> bool:
    """True of "and Bluetooth" and "for Sam too"."""
    more = r"\b(?:set|add) (?:a couple|a few|[2-9]) more\b(?! (?:sec|min|hour|day))"
    edges = r"^(?:oh )?(?:and|also|plus) | (?:too|as well|also)(?: please)?$"
    return bool(re.search(rf"{edges}|{more}", plain(text)))


def without_addition(text: str) -> str:
    """The "the brightness" of "and the brightness too"."""
    words = r"^\W*(?:oh\W+)?(?:(?:and|also|plus|same for)\b\W*)+"
    words += r"|(?:\W+(?:too|as well|also|please))+\W*$"
    return re.sub(words, "", text, flags=re.IGNORECASE)


def comes_next(text: str) -> bool:
    """True of "then Bo at noon", and not of "then make it noon"."""
    return bool(re.match(r"then (?!make|move|change|lets|just|do|set|put|try|\d|at )", plain(text)))


def adds_a_thing(text: str) -> bool:
    """True of "and a haircut at four", and not of "and a second one at four"."""
    return bool(re.match(r"an? (?!\w+ 1\b)", plain(without_addition(text))))


def without_preference(text: str) -> str:
    """The "ten" of "ten's better"."""
    return re.sub(r"(?i)(?:['\u2019]s| is| works| would be) (?:better|best)\W*$", "", text)


def only_names(nouns: Collection[str], text: str) -> bool:
    """True of "not the volume, the brightness"."""
    return all(word in nouns or word in ("the", "my", "not", "no") for word in plain(text).split())


def without_another(text: str) -> str:
    return re.sub(r"^(?:another(?: one)?|one(?: more)?) (?=for|at|with)", "", text, flags=re.I)


def may_continue(text: str) -> bool:
    """Whether it begins as the rest of a sentence would, rather than as a new one."""
    onward = (
        r"also (?:at|on)|and|at|on|in|for|to|by|every|if|until|after|near|with|without|from"
        r"|called|about|when(?! (?:is|are|am|was|does|do|did|will)\b)"
        r"|oh \d|[ap] ?m(?! i\b)|tomorrow|tonight|all the way|out of|off|into|of|under|behind|from"
    )
    return bool(re.match(rf"(?:{onward}|(?!1st thing)\d\S*)(?: |$)", plain(text)))


def may_go_on_dictating(text: str) -> bool:
    onward = r"and|but|so|because|by|at|in|near|with|apart|except|outside|behind|next to|plus"
    return bool(
        re.match(rf"(?:oh )?(?:{onward}) (?!i (?:want|need|said|meant)|dont|not\b)", plain(text))
    )


def lone_number(text: str) -> int | None:
    found = re.fullmatch(r"(?:oh |o )?(\d{1,3})(?: please)?", plain(text))
    return int(found[1]) if found else None


def now_at_the_end(text: str) -> int | None:
    """Where the "now" stands that a later time takes the place of."""
    found = re.search(r"\b(?:right )?now$", text, re.IGNORECASE)
    return found.start() if found else None


def lasting(event: str, length: str) -> str:
    return f"{event} for {length.removeprefix('for ')}"


def half_of_day(clock: str) -> str:
    found = re.search(r"\b[ap]m$", plain(clock))
    return found[0] if found else ""


def names_half(clock: str) -> bool:
    return bool(re.search(r"[ap]m\b|noon|midday|midnight|\b(?:1[3-9]|2[0-3]) \d\d$", plain(clock)))


def with_part_of_hour(text: str, clock: Span[str], words: str) -> str | None:
    """After "at six", "half past" is half past six."""
    part = re.fullmatch(r"(?i)(?:at )?((?:half|(?:a )?quarter) past|(?:a )?quarter to)\W*", words)
    hour = re.compile(r"(?i)(?:at )?(\w+)$").match(text, clock.start, clock.end)
    return f"{text[: hour.start(1)]}{part[1]} {text[hour.start(1) :]}" if part and hour else None


def with_opposite(text: str, word: str) -> str | None:
    """The text with a lone "am" in place of its "pm", an "on" for its "off", and so on."""
    new = plain(word).replace(" ", "")
    pair = next((each for each in _OPPOSITES if new in each), ())
    old = list(phrases("|".join(pair), text)) if pair else []
    return f"{text[: old[-1].start]}{new}{text[old[-1].end :]}" if old else None


def without_the_one(text: str) -> str:
    """The "on Pine Street" of "the one on Pine Street"."""
    return re.sub(r"^the one (?=on |in |at |near |by |from |with )", "", text, flags=re.IGNORECASE)


def is_pronoun(text: str, number: Span[float]) -> bool:
    """True of the number in "that one"."""
    return bool(re.search(r"\b(?:that|this|the|new|another) one$", text[: number.end].lower()))


def calls_off_dictation(text: str) -> bool:
    """Any other word makes it something to dictate, as in "cancel the order"."""
    return all(map(_CALLING_OFF.fullmatch, plain(text).split()))


def gives_up(text: str) -> bool:
    """True of "oh, forget it, I'll see him later"."""
    ways = r"(?:oh|actually|ah|no|ugh|wait) (?:\w+ )?"
    ways += r"(?:forget it|never mind|dont bother|cancel that)\b"
    return bool(re.match(ways, plain(text)))


def is_bare(rest: str, but: str = "") -> bool:
    """Whether nothing stands beside the values but "no, on", "please" and the like."""
    return _AROUND_VALUES.issuperset({*plain(without_lead_in(rest)).split()} - {but})


def is_only_listing(rest: str) -> bool:
    return set(plain(rest).split()) <= {"and", "please", "the"}


def calls_off(edit: str) -> bool:
    """Stronger than "no, wait", after which a replacement is expected."""
    return bool(re.search(r"\b(?:never mind|forget|dont|cancel|scrap|leave it)\b", plain(edit)))


def without_stutters(text: str) -> str:
    """Without the first try of "can you call, can you text Mom" and of "at at seven"."""
    restart = r"^((?:can|could) you|i (?:want|need) to)(?: \w+)?,? (?=\1 )"
    text = re.sub(restart, "", text, flags=re.IGNORECASE)
    text = re.sub(r"(?i)^on second thoughts?\b", "actually", _without_slipped_length(text))
    searching = r"(?<=\band)[, ]+(?:oh,? )?what (?:was it|else)(?: was there| again)?[,?](?= \w)"
    text = re.sub(searching, "", text, flags=re.IGNORECASE)
    return re.sub(r"\b(at|the|my),? (?=\1 )", "", text, flags=re.IGNORECASE)


def _without_slipped_length(text: str) -> str:
    """Without the ten of "ten, uh, fifteen minutes". But "twenty, uh, five" may be one number."""
    for each in phrases(r"(\d+) (?:u[hm]+|erm?) (\d+) (?:minutes|hours|days|weeks)", text):
        pause = re.search(r"\b(?:u[hm]+|erm?)\b,? ", each.written, re.IGNORECASE)
        if pause and not (int(each[1]) >= 20 and int(each[2]) < 10):
            return text[: each.start] + text[each.start + pause.end() :]
    return text


def with_other_thing(before: str, after: str) -> str | None:
    """After "a jar of jam", "a lemon" takes the place of the jar too."""
    found = re.search(r"\b(?:an?|some) \w+ of \w+$", before, re.IGNORECASE)
    is_whole = found and re.match(r"an? \w", after, re.IGNORECASE)
    return before[: found.start()] + after if found and is_whole else None


def suggests(text: str) -> bool:
    return bool(re.match(r"(?:(?:and|okay|or) )?(?:what|how) about\b", plain(text)))


def puts_back(text: str) -> bool:
    back = r"\b(?:put|turn|switch|set) (?:it|that|them(?: both| all)?) back(?: on| off| up| down)?"
    as_before = r"\b(?:right|better|fine) the 1st time|\bback (?:to )?(?:how|as|what) it was"
    return bool(re.search(rf"(?:{back}|{as_before})(?: again| please)*$", plain(text)))


def opens_with_undo(text: str) -> bool:
    return bool(re.match(rf"{OPENERS}(?:only )?undo\b", plain(text)))


def negator_before(text: str, at: int) -> int:
    """Where the "not to" of "remind me not to eat" starts; else `at`."""
    found = re.search(r"\b(?:not to|not|never|don'?t)(?! forget) +$", text[:at], re.IGNORECASE)
    return found.start() if found else at


def repeats(text: str) -> bool:
    return plain(text).startswith("again ")


def only_denies(text: str) -> bool:
    """True of "not on Messages", which names what is wrong and nothing in its place."""
    return bool(re.fullmatch(r"(?:no )?not(?: \S+){1,3}", plain(text))) and "," not in text[4:]


def is_edit(between: str) -> bool:
    """Whether these words between two like values put the second in place of the first."""
    words = (
        r"no|nope|sorry|wait|oops|actually|i meant?|(?:or )?rather|make (?:it|that)|scratch that"
    )
    return bool(
        re.fullmatch(
            rf"(?:(?:um |uh |oh )?(?:{words}) )+(?:(?:the|to|at|on|for) )?", f"{plain(between)} "
        )
    )


def ends_addressing(rest: str) -> bool:
    """Whether the name before these words is a recipient, and no part of the message."""
    return bool(re.match(r"\W*$|[,.]| (?:that|saying|to say|on|and|then|please)\b", rest))


def opens_a_ban(words: Sequence[str]) -> bool:
    return "dont" in words[:1] or list(words) == ["but", "dont"]


def says_same(text: str) -> bool:
    return bool(re.search(r"\b(?:same|again)\b", plain(text)))


def bans_keeping_it(text: str) -> bool:
    """True of "don't save that", which just after a deed asks for it to be taken back."""
    ban = rf"{OPENERS}(?:dont|do not) (?:keep|save|store|remember|add|set|do) (?:that|it|this)"
    return bool(re.fullmatch(rf"{ban}(?: after all| please)?", plain(text)))


def dropped_thing(text: str) -> str:
    """The "torch" of "actually, forget the torch"."""
    drop = r"(?:skip|(?:forget|never ?mind|nvm)(?: about)?|scratch|scrap|dont bother with)"
    found = re.fullmatch(rf"{OPENERS}{drop} the (\w+(?: \w+)?)", plain(text))
    return found[1] if found else ""


def halts_it(words: str) -> bool:
    return bool(re.fullmatch(r"(?:stop|pause|cancel|undo) (?:it|that)", plain(words)))


def is_any_deed(verb: str) -> bool:
    return verb in ("do", "bother", "worry", "need", "want")


def with_time(message: str, old: Span[str], new: str) -> str:
    """With another time in that place, and the message's own "at" or "on"."""
    link = re.compile(r"(?:(?:at|on|by|around|about) )*", re.IGNORECASE)
    ours, theirs = link.match(message, old.start), link.match(new)
    assert ours and theirs
    return message[: ours.end()] + new[theirs.end() :] + message[old.end :]


def after_only(text: str) -> str:
    """The "the radio" of "just the radio"."""
    found = re.fullmatch(r"(?i)(?:just|only) (.+?)\W*", text)
    return found[1] if found else ""


def without_ban(text: str) -> str:
    """What "don't..." forbids; empty for other words."""
    found = re.match(r"(?i)(?:\w+,? )?(?:don.?t|do not) (.+)", text)
    return found[1] if found else ""
