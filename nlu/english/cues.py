"""Closed classes of words that show what sort of sentence it is, and where it ends."""

import re
from collections.abc import Sequence

from ..grammar import phrases
from ..tokens import plain
from .openings import HESITATIONS, LINKS, OPENERS, without_preamble

EMPTY_WORDS = HESITATIONS | {"like", "you", "know", "thanks", "thank", "cheers", "basically"}
"""Fillers that are left out even of a message."""
_REMARK = re.compile(
    r"(?:(?:because|cause|cos|since|as|so) )?(?:(?:i|we)(?! (?:want|need|would|wanna|only|just))"
    r"|im|ive|ill|weve|were|it|its|itll|thats|this|that|theres|he|hes|she|shes|they|theyre|my|the|you"
    r"|youre|someones?|everyones?)\b"
)
_DANGLING = re.compile(
    r"(?:^| )(?:to|for|and|or|but|the|a|an|at|my|with|of|from|about|then|um|uh|er|saying|called"
    r"|named|by|your|some|into|near|using|via|actually|can you|could you|i want|i need"
    r"|any|wait|except|although|unless|because)$"
)
_TELLING = re.compile(
    r"\b(?:say|says|saying|said|tell(?! me)|telling|told|text|texts|message|messages|msg|sms|dm"
    r"|ping"
    r"|e ?mail|mail|write|reply|respond|ask|asking|inform|notify|warn|send|note|jot|whatsapp"
    r"|telegram|caption|voicemail|know|pass on|relay|mention|remind(?! me| us))\b"
)
_SUBJECT = r"(?:i|im|ive|id|ill|we|were|weve|he|hes|she|shes|they|theyre|theres|its|something)"
PRONOUN = r"(?:it|that|this|there|s?he|they|we|i|you|who|what|(?:no|some|every)(?:body|one))"
OWNERS = frozenset({"the", "my", "our"})
BEFORE_NOUNS = LINKS | {"her", "his", "their", "via", "using"}


def is_remark(text: str) -> bool:
    """True of "the baby is asleep", which asks for nothing."""
    return bool(_REMARK.match(plain(text)))


def without_remark(text: str) -> str:
    """Without the reason at the end of "forget the code, we've moved"."""
    head, _, remark = text.rpartition(", ")
    return (
        head if len(head.split()) > 2 and (is_remark(remark) or tells_of_someone(remark)) else text
    )


def tells_of_someone(text: str) -> bool:
    """True of "Paul can't do noon"."""
    verbs = r"cant|cannot|wont|isnt|doesnt|didnt|hasnt|said|says|just \w+ed"
    verbs += r"|brought|bought|gave|has got|already"
    verbs += r"|(?<=s )(?:got|coming|going|arriving|leaving|bringing|staying|running|flying)"
    name = r"(?!(?:wh\w+|how|but|and|or|only|if|unless|you) )[a-z]+"
    return bool(re.match(rf"{name} (?:(?:{verbs}) \S|(?<=s )(?:done|ready)$)", plain(text)))


def is_about_someone(text: str) -> bool:
    """True of "she's coming at four", and not of "she's coming at four so make it three"."""
    words = r"s?hes?(?! (?:said|says|meant|wants?))(?: (?!make|so )\S+)+"
    return bool(re.fullmatch(words, plain(text)))


def lacks_its_subject(text: str) -> bool:
    """True of "will reply later", which goes on with "I'm away and"."""
    helping = r"will|wont|would|cant|cannot|might|may|am|was|havent|should"
    return bool(re.match(rf"(?:{helping}) (?!you |i |we |it )", plain(text)))


def states_a_need(text: str) -> bool:
    """True of "I need to concentrate", which names nothing to act on."""
    return bool(re.fullmatch(r"(?:i|we) (?:need|want|have) to \w+", plain(text)))


def wishes_to_arrive(text: str) -> bool:
    wish = r"(?:i|we)(?:ve)? (?:need|want|have|got) to (?:get to|be at|be in|go to|leave for) "
    return bool(re.match(wish, plain(text)))


def is_a_wager(text: str) -> bool:
    return bool(re.match(r"(?:if its )?(?:heads|tails|odds|evens) (?:i|ill|we|its)\b", plain(text)))


def breaks_off(text: str) -> bool:
    """True of "send a message to"."""
    return bool(_DANGLING.search(plain(text)))


def ends_in_subject(text: str) -> bool:
    """True of "I" and "we already", whose verb follows."""
    subject = r"(?:i|we|they|he|she)(?:ve| have)?(?: already)?|let (?:me|us)|got|has been"
    return bool(re.search(rf"(?:^| )(?:{subject})$", plain(text)))


def awaits_a_time(text: str) -> bool:
    return bool(re.search(r" (?:at|until|till|\w+ed(?: back| up| forward)? to)$", plain(text)))


def opens_a_name(before: str) -> bool:
    """After "an alarm called" and "a shop that's", any words at all may follow."""
    naming = r"(?<!have )(?<!has )\b(?:called|named|titled|labell?ed)"
    return bool(re.search(rf"(?:{naming}|\w (?:that.s|(?:that|which) (?:is|are))) $", before))


def ends_in_a_number(text: str) -> bool:
    """True of the "she's at 12" that is cut off from its "Mill Lane"."""
    return plain(text)[-1:].isdigit() and not pause_after(text)


def awaits_a_noun(before: str, after: str) -> bool:
    """Whether the word between them is one, as in "don't delete that note, I need it"."""
    last = plain(before).rpartition(" ")[2] if not pause_after(before) else ""
    ends_there = bool(re.match(r"\W*$|[,.]| (?:i|we|it's|because)\b", after, re.IGNORECASE))
    return last in OWNERS or (last in ("that", "this") and ends_there)


def awaits_its_noun(text: str) -> bool:
    """True of "take a quick", but also of "take a photo": the caller must doubt it as well."""
    return bool(re.search(r" an? \w+$", plain(text)))


def is_telling(text: str) -> bool:
    """Whether it has a word for passing something on, as any request for a message does."""
    return bool(_TELLING.search(plain(text)))


def opens_by_telling(text: str) -> bool:
    return bool(_TELLING.match(plain(text)))


def states_a_value(text: str) -> bool:
    """True of "her number is...", which asks for nothing."""
    return bool(re.match(r"(?:his|her|their|the) \w+(?: \w+)? is \S", plain(text)))


def is_a_contracted_subject(word: str) -> bool:
    return word in ("im", "ive", "were", "weve", "hes", "shes", "theyre", "its")


def opens_with_a_noun(text: str) -> bool:
    return plain(text).startswith(("the ", "my ", "our "))


def gives_a_free_day(remark: str) -> bool:
    """True of "I'm off on Friday", but not of "I can't do Friday" or "I'm away on Friday"."""
    is_denied = any(phrases(r"not|cant|cannot|isnt|arent|wont|doesnt|no good", remark))
    free = r"(?:im|were|i am|we are|day) off(?! to)|free|available|clear|works|suits|in town|around"
    return any(phrases(free, remark)) and not is_denied


def is_we_will(text: str) -> bool:
    """In plain spelling, "we'll" is the filler "well"."""
    return bool(re.match(r"(?i)we['\u2019]ll\b", text))


def is_a_verb_after(word: str, before: str) -> bool:
    """The "like" of "whenever you like" is no filler."""
    return word == "like" and before in ("you", "youd", "i", "id", "we", "they", "would", "dont")


def way_of(text: str) -> str:
    """The "up" that "louder" means. Nothing after a "too" or a "not"."""
    found = list(phrases(r"(loud(?:er)?|bright(?:er)?)|quiet(?:er)?|softer|dimmer|darker", text))
    is_plain = len(found) == 1 and not any(phrases(r"too|not|so|less|its|thats|is|bit loud", text))
    return ("up" if found[0][1] else "down") if is_plain else ""


def is_joint(word: str) -> bool:
    return word in ("and", "then", "also", "plus")


def puts_first(joint: str) -> bool:
    return joint.endswith(("1st", "before that"))


def joins_items(between: str) -> bool:
    """True of what stands between the lengths in "8 minutes and another for 25 minutes"."""
    words = set(plain(between).split())
    is_listed = bool(words & {"and", "another"}) or plain(between) == "1 for"
    is_listed = is_listed or ("," in between and "in" not in words)
    return is_listed and words <= {*LINKS, "and", "another", "1", "timer"}


def has_a_subject(text: str) -> bool:
    return any(phrases(rf"{_SUBJECT}|it|my|is|are|got|have|has|said|itd|because|\S+s", text))


def has_its_own_subject(text: str) -> bool:
    """True of "I've quit" and "can we talk later", which go on with no order before them."""
    helping = r"(?:(?:can|could|shall|will|do|does|are|is) )?"
    return bool(re.match(rf"{helping}{_SUBJECT}\b", plain(text)))


def is_news(text: str) -> bool:
    """True of "I'm stuck", and not of "I meant Bo" or "it's for Bo", which are said to Helpr."""
    to_helpr = r"i (?:mean|meant|said|want|wanted)|its|id|can|could"
    return has_its_own_subject(text) and not re.match(rf"(?:{to_helpr})\b", plain(text))


def as_clock(number: str) -> str:
    return f"at {number}"


def as_answer(text: str) -> str:
    """Without the "to" of "to the station" and the "please" after it."""
    naming = r"(?:just )?(?:call|name|title) it|it's called"
    opening = rf"^(?:{naming}|(?:(?:it's|that's|it is) )?(?:to|for|about)|(?:it|s?he)'s at) (?=\S)"
    words = re.sub(opening, "", text, flags=re.IGNORECASE)
    return re.sub(r",? please\W*$", "", words, flags=re.IGNORECASE).strip(" .!?")


def hedges(before: str) -> bool:
    return bool(re.search(r", (?:like|say|maybe|around|about|so)(?: at)? $", before))


def changes_topic(joint: str) -> bool:
    """Whether these joining words turn to the assistant, as a bare "and" may not."""
    return bool(re.search(r"\b(?:also|oh|after|plus|1st|now|can|could|next)\b", plain(joint)))


def speaks_to_reader(text: str) -> bool:
    """True of "call Tom if you need me", but not of "can you set a timer"."""
    return bool(re.search(r"\b(?:you|your|youre|youll)\b(?<!thank you)", without_preamble(text)))


def leading_verb(text: str) -> str:
    """What would be the verb of an instruction. "See you at six" and "be there soon" have none."""
    found = re.match(r"(?:(?:to|please|just|dont) )*(?!be |\S+ you\b|have )(\S+)", plain(text))
    return found[1] if found else ""


def opens_a_phrase(word: str) -> bool:
    """No request starts with one of these, unless it leans on the one before."""
    return word in ("at", "on", "to", "for", "by", "from", "of", "with", "until", "through", "near")


def is_playing(verb: str) -> bool:
    return verb in ("play", "watch")


def leads_on(before: str) -> bool:
    return before.endswith((" to ", " for ", " of ", " about ", " play ", " up "))


def links_to_more(text: str) -> bool:
    return bool(re.fullmatch(r"(?:(?:and|then|again|also|at|on|please) ?)*", plain(text)))


def narrows_a_search(word: str) -> bool:
    """Common as it is in a request to play something, it says which."""
    return word in ("new", "newest", "latest", "podcast", "audiobook")


def is_a_programme(word: str) -> bool:
    """Whoever asks for one doesn't want whatever played last."""
    return word in ("podcast", "podcasts", "audiobook", "radio", "news")


def rest_of_name(after: str) -> str:
    """The " and body works" that ends a sentence."""
    found = re.match(r" (?:and|&|n) (?!then )[\w']+(?: [\w']+){0,2}?(?=(?: please)?\W*$)", after)
    return found[0] if found and not is_sentence(found[0]) else ""


def rest_of_search(after: str) -> str:
    """The " that's open late" after what is sought."""
    found = re.match(r" (?:that.s|(?:that|which) (?:is|are))(?: still)? open\b[^,.?]*", after)
    return found[0].removesuffix(" please") if found else ""


def without_need(place: str) -> str:
    """Without the "I need some aspirin" after "a pharmacy near here"."""
    return re.split(r" (?:I (?:need|want|have|think)|I'm|I've|because|we need|we're) ", place)[0]


def reasons(text: str) -> list[int]:
    """Each place where a reason may begin that no pause sets off."""
    joint = (
        r"because|cause|cos|since|so|as|i|im|ive|ill|id|were|weve|its|thats|theres|hes|shes|theyre"
    )
    noun = r"(?:the|my|this|that|our) (?:\w+ )?(?:\w+s|\w+ (?:is|are|was|has|keeps|just))"
    return [each.start for each in phrases(rf"(?:{joint}|{noun}) \S+", text) if each.start]


def hushes(text: str, playing: Sequence[str] = ()) -> bool:
    thing = "|".join(["it|that", *(f"the {re.escape(plain(each))}" for each in playing)])
    turn = r"(?:turn|switch|shut)"
    hush = rf"{turn} (?:{thing}) off|{turn} off (?:{thing})|(?:be )?quiet|silence|make it stop"
    return bool(re.fullmatch(rf"{OPENERS}(?:{hush})(?: please| now)*", plain(text)))


def skips(text: str) -> bool:
    return bool(re.match(rf"{OPENERS}(?:next|skip)\b", plain(text)))


def is_rhetorical(text: str) -> bool:
    return plain(text).endswith("why not")


def before_telling(text: str) -> str:
    """A goal's words, up to where a message in it may begin."""
    found = next(phrases(_TELLING.pattern, text), None)
    return text[: found.end] if found else text


def pause_after(text: str) -> str:
    """The "," or "." that it ends in, if any. The dot of "p.m." is none."""
    found = re.search(r"(?:(?<![ap]\.m)[.?!;]|,) *$", text, re.IGNORECASE)
    return ("," if "," in found[0] else ".") if found else ""


def is_sentence(text: str) -> bool:
    """False of a bare name or thing, such as "my prescription"."""
    words = r"i|im|ive|id|ill|we|you|it|its|he|hes|she|shes|they|is|are|was|thats|what|oh|that|so"
    return any(phrases(words, text))


def is_a_chore(text: str) -> bool:
    """True of "renew my passport", which the user might teach as a routine."""
    return bool(
        re.fullmatch(r"(?!is |are |was |wh|how)\w+ my \w+(?: \w+)?", without_preamble(text))
    )


def holds_on(text: str) -> bool:
    """True of "hang on, there's someone at the door"."""
    wait = r"(?:hang|hold) on|(?:just |give me |wait )(?:a|1) (?:sec|second|minute|moment|mo|tick)"
    return bool(re.match(rf"(?:(?:oh|um|uh|sorry) )*(?:{wait})\b", plain(text)))


def particles(text: str) -> set[str]:
    """The words that may complete the verb: the "on" of "put it on" and of "turn on the Wi-Fi"."""
    words = re.sub(r"(?: please| now| for me| again)+$", "", without_preamble(text)).split()
    return {*words[1:2], *words[-1:]}


def contrasts(joint: str) -> bool:
    return joint == "but"


def names_a_relation(text: str) -> bool:
    """True of "Alice is my sister", which from a stranger's name would be overheard talk."""
    words = plain(text).removesuffix(" by the way")
    return bool(re.fullmatch(r"\w+(?: \w+)?(?: is|s) my \w+(?: \w+){0,2}", words))


def is_question_word(word: str) -> bool:
    return bool(re.fullmatch(r"(?:what|how|when|where|who|which|why)s?|is|are|did|does|any", word))


def asks_whether(text: str) -> bool:
    """True of "is that today" and "did you say six", but not of "can it be six"."""
    asking = r"(?:is|was|are|were|does|did|will) (?:that|it|this|they|those|you (?:say|set|put))"
    return bool(
        re.match(rf"(?:sorry |hang on )?{OPENERS}{asking} (?!possible|okay|too )", plain(text))
    )


def asks_no_more(rest: str) -> bool:
    """Beside its times, true of "is that for ... or ...", and not of "is it a holiday ..."."""
    return not any(phrases(r"an? \w+|\w+ing|\w+ed|open|safe|\w{3,}y", rest))


def asks_about_the_world(text: str) -> bool:
    """A "how" or "who" question with nothing of the speaker's, or the hearer's, in it."""
    words = without_preamble(text)
    is_personal = any(phrases("i|im|me|my|we|our|you|your|it|that|this|he|she|they|them", words))
    return bool(re.match(r"(?:what|how|when|where|who|which)s? \S+ \S", words) and not is_personal)


def negates(text: str) -> bool:
    return any(phrases(r"not|no|never|dont|didnt|doesnt|wont|cant|stop|cancel|skip", text))


def is_dictating(text: str) -> bool:
    """Whether it opens as a message, a note or a reminder does, so that any words may follow."""
    return bool(re.match(rf"{_TELLING.pattern}|remind me (?:to|about)", without_preamble(text)))


def is_about_oneself(text: str) -> bool:
    """True of "I'm exhausted", but not of "I need an alarm"."""
    return bool(re.match(r"(?:im|i am|ive|were|we are) ", plain(text)))
