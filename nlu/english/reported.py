"""Turns reported speech into the words to send: "ask Tom if he's coming" is "Are you coming?"."""

import re

from ..tokens import plain

_AUXILIARIES = "am is are was were can could will would shall should may might must"
_ONLY_AUXILIARY = frozenset(_AUXILIARIES.split())
_SHORT = {"'m": "am", "'re": "are", "'ll": "will", "'ve": "have", "'d": "would", "'s": "is"}
_WITH_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}
_WITH_YOU |= {f"{old}n't": f"{new}n't" for old, new in _WITH_YOU.items()}
_IRREGULAR = (
    "got:get went:go saw:see took:take made:make left:leave found:find bought:buy ate:eat "
    "brought:bring came:come said:say told:tell sent:send paid:pay had:have did:do met:meet "
    "heard:hear thought:think forgot:forget fed:feed gave:give won:win lost:lose slept:sleep "
    "spoke:speak wrote:write put:put read:read kept:keep meant:mean knew:know felt:feel "
    "drove:drive caught:catch rang:ring sold:sell spent:spend chose:choose"
)
_PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
_PARTICIPLE = re.compile(
    r"been|got|gotten|seen|done|had|eaten|taken|left|made|found|heard|bought|sent|paid|forgotten"
    r"|spoken|written|read|fed|met|arrived|finished|booked|called|landed|decided|picked|received"
    r"|(?!(?:tir|bor|interest|excit|marri|scar|worri|allow|invit|pleas|suppos|clos)ed)\w+[^e]ed"
)
_FINDING_OUT = re.compile(r"(?:see|check|find out) (?=if |whether )")
_ADVERBS = frozenset({"still", "already", "really", "ever", "also", "just", "always", "actually"})
_SUBJECTS = frozenset({"i", "you", "we", "he", "she", "it", "they", "there", "that", "this"})
_DETERMINERS = frozenset({"the", "my", "your", "our", "his", "her", "their", "a", "an", "any"})
_WH = r"what|when|where|why|who|how|which"
_FAMILIES = {"he": "he him his himself", "she": "she her hers herself"}
_FAMILIES["they"] = "they them their theirs themselves"
_YOU = {"his": "your", "their": "your", "hers": "yours", "theirs": "yours"}
_YOU |= {"himself": "yourself", "herself": "yourself", "themselves": "yourselves"}
_KIN = {
    "he": "him dad daddy father husband brother son grandpa uncle boyfriend nephew mr",
    "she": "her mom mum mommy mother wife sister daughter grandma aunt girlfriend niece mrs ms",
    "they": "them and everyone kids parents",
}
_SOMEONE_ELSE = frozenset(
    f"{_KIN['he']} {_KIN['she']} doctor dentist boss teacher plumber vet friend baby dog cat guy"
    " man woman driver landlord neighbour neighbor manager kids parents".split()
) - {"him", "her"}
_NO_NAME = re.compile(r"I\b.*|\w+day|[A-Z]{2,}")
_NO_NOUNS = (
    "to at in on for so very and but or if when back up out later soon tonight tomorrow today"
    " now there here too a about with from after before again some that this i we lots loads"
)
_AFTER_OBJECT = _DETERMINERS | set(_NO_NOUNS.split())
_VERBATIM = re.compile(r"(?:\b(?:saying|says?|reads?)|:)[\s,:]*$|[\"\u201c]\s*$", re.IGNORECASE)
_REPORTS = re.compile(
    r"\b(?:tell|telling|ask|asking|find out|check with|know|remind|inform|that)\b"
)
_AND_TELL = re.compile(
    rf",? and (?P<verb>ask(?=(?: her| him| them)? (?:if|whether|{_WH})\b)|tell(?= (?:her|him) to ))"
    r"(?: her| him| them)? ",
    re.IGNORECASE,
)
"""A second thing for the same reader."""
_NO_THIRD_PARTY = (
    r"^(?:not |to |for |about |on |if |whether |thanks|thank |happy |good |please )"
    rf"|\b(?:i|im|ive|ill|id|we|were|weve|well|me|my|our|is|are|was|its|theres|{_WH})\b"
)
"""After these, "his" is the reader's: "I found his keys", "the parcel is at her door"."""
_POLITELY = r"(?:(?:please|hey|and|can you|could you) )*"
_COURTESIES = {
    "thank": "Thank you for",
    "apologi[sz]e": "Sorry for",
    "congratulate": "Congratulations on",
}


def direct(before: str, message: str, names: tuple[str, ...] = ()) -> str:
    """The message as its reader should get it. `before` leads up to it; `names` are in it."""
    lead = plain(before)
    if courtesy := next(
        (
            it
            for it in _COURTESIES
            if re.fullmatch(rf"{_POLITELY}{it}(?! you)(?: (?!say|that|tell|text)\S+){{1,4}}", lead)
        ),
        None,
    ):
        reason = re.sub(r"^(?:for|about|on) | for me$", "", _to_reader(message, lead, names))
        return f"{_COURTESIES[courtesy]} {reason}"
    if _VERBATIM.search(before) or message[:1] in '"\u201c':
        return message
    if more := _AND_TELL.search(message):
        told, verb = direct(before, message[: more.start()], names), more["verb"]
        told += "." * told[-1:].isalnum()
        return f"{told} {_capital(direct(f'{before} {verb} ', message[more.end() :], names))}"
    if lead.endswith(" to") and (finding := _FINDING_OUT.match(message)):
        return direct(
            f"ask {before.partition(' ')[2].removesuffix('to ')}", message[finding.end() :], names
        )
    if not _REPORTS.search(lead):
        return message
    link = re.search(r"\b(?:if|whether|not to|to)$", lead)
    words = f"{link[0]} {message}" if link else message
    asks = re.search(r"\b(?:ask|asking|find out|check with)\b", lead)
    turned = _to_reader(words.replace("\u2019", "'"), lead, names)
    if order := re.match(r"(not )?to (.+)", turned, re.IGNORECASE | re.DOTALL):
        request = ("don't " if order[1] else "") + order[2]
        return _capital(f"please {request}" if asks and "please" not in request else request)
    if asks and (question := _question(turned)):
        return question
    return message if turned == words.replace("\u2019", "'") else turned


def _to_reader(message: str, lead: str, names: tuple[str, ...]) -> str:
    """Its pronouns are the reader's until the message names someone else."""
    if _is_about_another(plain(message)):
        return message
    parts = re.split(r"([\w']+)", message)
    known = [family for family, kin in _KIN.items() if set(kin.split()) & set(lead.split()[1:])]
    known = [it for it in known if it != "they" or not re.search(r" and (?:ask|tell|let)", lead)]
    families = known[-1:] or ["he", "she"]
    for at in range(1, len(parts), 2):
        word, mark, short = parts[at].lower().partition("'")
        family = next((it for it in families if word in _FAMILIES[it].split()), None)
        is_owned = at > 1 and parts[at - 2].lower() == "your"
        is_a_name = parts[at].partition("'")[0] in names or (
            at > 1 and parts[at][0].isupper() and not parts[at - 1].strip(" ,")
        )
        if family is None:
            if (is_a_name and not _NO_NAME.fullmatch(parts[at])) or word in _SOMEONE_ELSE:
                families = families if is_owned and word not in _SOMEONE_ELSE else []
            continue
        families = [family]
        following = parts[at + 2].lower() if at + 2 < len(parts) and parts[at + 1] == " " else ""
        you = _YOU.get(word, "you")
        if word == "her" and following and following not in _AFTER_OBJECT:
            you = "your"
        elif word == "his" and not following:
            you = "yours"
        elif short == "s":
            short = "ve" if _PARTICIPLE.fullmatch(_verb_after(parts, at)[1]) else "re"
        elif word in ("he", "she") and not short:
            place, verb = _verb_after(parts, at)
            if verb:
                parts[place] = _WITH_YOU.get(verb) or _without_s(parts[place])
        parts[at] = (_capital(you) if parts[at][0].isupper() else you) + mark + short
    return "".join(parts)


def _is_about_another(words: str) -> bool:
    """True of "Rex hurt his paw", and of what calls its reader "you" before it says "he"."""
    if re.search(r"(?<!thank )\byou\b.*\bs?he\b", words):
        return True
    before, owner, *_ = *re.split(r"\b(his|her|he|she|him|hes|shes)\b", words, maxsplit=1), ""
    is_a_deed = len(before.split()) > 1 and not re.search(_NO_THIRD_PARTY, before)
    return owner in ("his", "her") and is_a_deed


def _verb_after(parts: list[str], at: int) -> tuple[int, str]:
    later = ((place, parts[place].lower()) for place in range(at + 2, len(parts), 2))
    return next((each for each in later if each[1] not in _ADVERBS | {"never"}), (0, ""))


def _question(reported: str) -> str | None:
    """None if the words are no indirect question, such as one that is direct already."""
    text = reported.rstrip(" .?!")
    found = re.fullmatch(rf"(?:if|whether(?: or not)?) (.+)|({_WH})\b(.*)", text, re.I | re.DOTALL)
    if not found:
        return None
    words = _expanded((found[1] or found[3]).split())
    opening = [found[2]] if found[2] else []
    if opening:
        starts = (at for at, it in enumerate(words) if it.lower() in _SUBJECTS | _DETERMINERS)
        start = next(starts, 0)
        is_direct = any(_is_auxiliary(it.lower(), "been") for it in words[: start or 1])
        if is_direct or not words or found[3].startswith("'"):
            return f"{_capital(text)}?"
        opening, words = opening + words[:start], words[start:]
    return f"{_capital(' '.join(opening + _inverted(words)))}?"


def _expanded(words: list[str]) -> list[str]:
    """With the first "you're" as two words."""
    for at, word in enumerate(words):
        stem, mark, short = word.partition("'")
        is_verb = stem.lower() in _SUBJECTS or stem.endswith(("thing", "one", "body"))
        is_verb = is_verb or "".join(words[at + 1 : at + 2]).endswith("ing")
        if is_verb and mark + short in _SHORT:
            has = short == "s" and _PARTICIPLE.fullmatch("".join(words[at + 1 : at + 2]))
            return [*words[:at], stem, "has" if has else _SHORT[mark + short], *words[at + 1 :]]
    return words


def _inverted(words: list[str]) -> list[str]:
    """Where the verb can't be told, the order stays: "The shop open?" still asks."""
    lower = [it.lower() for it in words]
    is_pronoun = lower[0] in _SUBJECTS
    for at in range(2 if lower[0] in _DETERMINERS else 1, min(len(words), 5)):
        verb = lower[at]
        following = next((it for it in lower[at + 1 :] if it not in _ADVERBS), "")
        if verb in _ADVERBS:
            continue
        if _is_auxiliary(verb, following):
            return [verb, *words[:at], *words[at + 1 :]]
        if verb in _PAST or (verb.endswith("ed") and not verb.endswith("eed")):
            return ["did", *words[:at], _PAST.get(verb) or _without_ed(verb), *words[at + 1 :]]
        base = _WITH_YOU.get(verb) or _without_s(verb)
        if is_pronoun or (base != verb and not _is_auxiliary(following, "been")):
            return ["do" if base == verb else "does", *words[:at], base, *words[at + 1 :]]
    return words


def _is_auxiliary(verb: str, following: str) -> bool:
    if verb in ("have", "has", "had", "do", "does", "did"):
        return bool(_PARTICIPLE.fullmatch(following)) or following.endswith("ed")
    return verb in _ONLY_AUXILIARY or verb.endswith("n't")


def _without_s(verb: str) -> str:
    if verb.endswith("ies") and len(verb) > len("ties"):
        return f"{verb[:-3]}y"
    return re.sub(r"(?:(?<=ss|sh|ch|go)|(?<=x))es$|(?<![su'])s$", "", verb)


def _without_ed(verb: str) -> str:
    stem = verb[:-2]
    if stem.endswith("i"):
        return f"{stem[:-1]}y"
    if re.search(r"([bgmnprt])\1$", stem):
        return stem[:-1]
    lost_e = r"(?:[vczu]|[^s]s|[^g]g|[^aeiourlw]l|[^aeiou](?:at|id|ir|ur|ar)|nvit)$"
    return stem + "e" * bool(re.search(rf"{lost_e}|^[^aeiou]*[aeiou][^aeiouwxy]$", stem))


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
