"""The ways to ask for a sum. Every word must have its place, or no sum is read."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ...tokens import plain
from ..cues import is_remark
from .expressions import FIGURE, LAST, PART, Tree, read_tree
from .units import UnitName
from .word_problems import AMOUNT, read_word_problem

TOO_LONG: Tree = ("too_long",)
MOST_WORDS = 120

_SYMBOLS = {
    r"(?<![\w.])\.(?=\d)": "0.",
    r"(?<=\d)(?=[¼-¾⅐-⅞])": " and ",
    r"[¼-¾⅐-⅞]": lambda it: unicodedata.normalize("NFKC", it[0]).replace("\u2044", "/"),
    r"(?<![\d./])(\d+) (\d)/(\d+)": r"(\1 + \2/\3)",
    r"(\d)['\u2019] ?(\d\d?)[\"\u201d]?": r"\1 foot \2",
    r"\*\*|\^": " power ",
    r"[*\u00d7]|(?<=[\d)])\s*x\s*(?=[\d($-])": " times ",
    r"(?<=\d)/(?=\d)": " fraction ",
    r"(?<![a-z])/|÷": " over ",
    r"\u2212|(?<![a-z])-(?![a-z])|(?<=\s)-": " minus ",
    r"(?<=\d)!(?=\s*[-+*/=?)])|(?<=\d)!$": " factorial ",
    "²": " squared ",
    "³": " cubed ",
    "√": " root ",
    "°": " degrees ",
    r"\(": " lparen ",
    r"\)": " rparen ",
    r",(?!\d{3})": " comma ",
}
_LEAD = (
    r"hey|hi|okay|so|and|now|then|um|uh|please|quick(?:ly)?|sum(?! of| up)|question|can|could|would"
    r"|will|you|u|tell|give|show|help|me|i|id|we|need|want|like|wonder|to|know|do|does|did|what"
    r"|whats|how much|is|are|was|the|answer|result|value|of|for|calculate|compute|work|figure|out"
    r"|solve|its|find|this|equation|problem|maths?|get|if|when|just|exactly|about|roughly|let|with"
)
_TAIL = (
    r"please|thanks|thank you|for me|equals?(?: to)?|makes?|comes? (?:out )?to|is|be|again|exactly"
    r"|whats? (?:is |does |would )?(?:that|it)(?: come to)?"
    r"|what|how much|in total|altogether|then|now|give|do (?:you|i) get"
)
_FRAMED = re.compile(rf"(?:(?:{_LEAD}) )*(.*?)(?: (?:{_TAIL}))*")
_GOES_ON = re.compile(
    r"(?:times|multiplied by|divided? by|over|plus) [\d$£€].*|(?:minus|add|subtract|take away)"
    r" [\d.]+(?: percent)?|squared|cubed|in (?:[a-z]+ ){0,2}(?:[a-z]+s|feet|fahrenheit|stone)"
)
_PURPOSE = re.compile(
    r"^((?:plus|minus|add|subtract|take away) (?:[$£€] )?[\d.]+)(?: dollars| pounds| euros| more)?"
    r" for(?: [a-z]+){1,3}$"
)
_OF_THAT = {"double that": "times 2", "triple that": "times 3", "halve that": "over 2"}
_OF_THAT |= {"square that": "squared"}
_MONEY = {"$": r"\$|dollars?|bucks", "£": "£|pounds?|quid", "€": "€|euros?"}
_AFTER_A_NUMBER = r"(?:(?<=\d )|(?<=^that ))"
_SYNONYMS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"\b(?:uh|um|er)\b ?": "",
    r"\bper cent\b|\bpercentages?\b": "percent",
    r"\b(?:open|left) (?:bracket|parenthesis|paren)s?": "lparen",
    r"\b(?:close|right) (?:bracket|parenthesis|paren)s?": "rparen",
    r"\b(?:multiplied|times) by\b|\bx\b|\blots of\b": "times",
    r"\bdivided? by\b|\bout of\b": "over",
    rf"\btake away(?= \d+$)|{_AFTER_A_NUMBER}(?:take away|less|subtract)\b|\bnegative\b": "minus",
    rf"{_AFTER_A_NUMBER}(?:added to|add)\b": "plus",
    r"\b(?:raised )?to the (\d+)(?:st|nd|rd|th)(?: power)?": r"power \1",
    r"\b(?:raised )?to the second(?: power)?": "squared",
    r"\b(?:raised )?to (?:the )?power(?: of)?|\braised to\b": "power",
    r"\b(?:the )?(?:square root|sqrt)\b": "root",
    r"\bmodul(?:o|us)\b": "mod",
    r"\bn[oa]ught (?=point)": "",
    r"(?<!\d )\bpoint (\d+(?: \d\b)*)": lambda it: f"0.{it[1].replace(' ', '')}",
    r"(?:(?<=times )|(?<=over ))([1-9]) ([1-9]\d)$": r"\1\2",
    r"(\d+) and a half (1000+)\b": r"lparen \1.5 times \2 rparen",
    r"^(20\d\d|20 \d\d) minus (19|20) (\d\d)$": lambda it: " minus ".join(
        (it[1].replace(" ", ""), it[2] + it[3])
    ),
    r"^([1-9]) ([1-9]\d)(?= (?:times|over) \d+$)": r"\1\2",
    r"^(\d\d+) (\d\d)(?= (?:times|over) \d+$)": r"\1.\2",
}
_X, _Y = r"(?P<x>.+?)", r"(?P<y>.+)"
_FORMS = {
    rf"(?:add|put) {_X} (?:on ?to|to|on) {_Y}": "lparen {y} rparen plus {x}",
    rf"(?:subtract|take(?: away)?|deduct|minus) {_X} (?:away )?(?:from|off) {_Y}": (
        "lparen {y} rparen minus lparen {x} rparen"
    ),
    rf"(?:an? )?{_X} percent (?:off(?: of)?|discount on|less than) {_Y}": "{y} minus {x} percent",
    rf"{_Y} (?:with|after|at) (?:an? )?{_X} percent (?:off|discount)": "{y} minus {x} percent",
    rf"{_X} percent (?:on top of|added (?:on )?to) {_Y}": "{y} plus {x} percent",
    rf"{_X} more than {_Y}": "{y} plus {x}",
    rf"{_Y} (?:with|plus) (?:an? )?{_X} percent (?:sales )?(?:tax|vat)": "{y} plus {x} percent",
    rf"{_X} percent (?:sales )?(?:tax|vat|interest) on {_Y}": "{x} percent of {y}",
    rf"(?:increase|raise) {_X} by {_Y}": "{x} plus {y}",
    rf"(?:decrease|reduce|lower) {_X} by {_Y}": "{x} minus {y}",
    rf"(?:multiply|times|product of) {_X} (?:by|and|with|times) {_Y}": "{x} times {y}",
    rf"divide {_X} (?:by|over) {_Y}": "{x} over {y}",
    rf"how many times (?:does|can|will) {_X} (?:go|fit) in ?to {_Y}": "{y} over {x}",
    rf"how many {_X}(?: s)? (?:are )?(?:there )?in {_Y}": "{y} over {x}",
    rf"remainder (?:of|when|from) {_X} (?:is )?over {_Y}": "{x} mod {y}",
    rf"difference (?:between|of) {_X} and {_Y}": "absolute lparen {x} minus {y} rparen",
}
_PERCENTAGES = {
    rf"percent is {_X} (?:of|over) {_Y}": "{x} over {y}",
    rf"percent {_X} is (?:of|over) {_Y}": "{x} over {y}",
    rf"(?:(?:got|scored) )?{_X} over (?P<y>\S+) (?:is )?(?:whats (?:that|it) )?"
    r"(?:what|whats (?:my|the)|as a|in) percent(?: is (?:that|it))?": "{x} over {y}",
    rf"percent of {_Y} is {_X}": "{x} over {y}",
    rf"{_X} (?:is what|as a) percent of {_Y}": "{x} over {y}",
    rf"(?:convert )?{_X} (?:as|in|to|into) (?:a )?percent(?P<y>)": "{x}",
    rf"percent (?:change|increase|decrease|rise|drop) from {_X} to {_Y}": "{y} over {x} minus 1",
}
_PEOPLE = (
    r"(?:between|among|amongst|by|for|over|into) (\d{1,4})(?: of us| people| friends| ways)?$"
    r"|(?:(?:between|among|amongst|by|for) )?(\d{1,4}) (?:of us|people|friends|ways)"
    r"|(?:between|among|amongst) (\d{1,4})"
)
_OF_A_BILL = re.compile(
    r"(?:split|splitting|share|shared|divided?|each|per|person|bill|check|tab|meal|dinner|tip|tips|an?"
    r"|on|with|plus|and|total|should|i|we|leave|pay|owe|good|the|of|for|is|including|add|to|much"
    r"|how|what|whats|do|it|evenly|equally|if|my|our|was|\s)*"
)
_USUAL_TIP = "15"


@dataclass(frozen=True)
class Arithmetic:
    tree: Tree
    form: Literal["number", "percent", "each"] = "number"
    currency: str = ""
    tip: str = ""
    """The percentage, if the tree is a bill."""
    people: int = 1
    unit: UnitName | None = None


def spelt_out(text: str) -> str:
    """In plain spelling, with words for the signs and without the "what's" and "please"."""
    text = text.lower().strip()
    for sign, words in _SYMBOLS.items():
        text = re.sub(sign, words, text)  # type: ignore[call-overload]
    # Only between the numbers of a list does a comma mean anything.
    words = re.sub(r"(?<=\d) comma (?=[\d$£€])", " and ", plain(text))
    words = unframed(" ".join(each for each in words.split() if each != "comma"))
    words = _PURPOSE.sub(r"\1", words)
    words = _OF_THAT.get(re.sub(r" (?:it|that)$", " that", words), words)
    return f"that {words}" if _GOES_ON.fullmatch(words) else words


def goes_on(text: str) -> bool:
    """True of "and times three" and "in metres", which go on from the last answer."""
    words = spelt_out(text) if len(text) < MOST_WORDS else ""
    if re.fullmatch(r"(?:split|share) (?:that|it) (?:\w+ )?\d+(?: ways| people| of us)?", words):
        return True
    if re.fullmatch(r"(?:\S+ ){1,3}of that", words) and read_tree(words):
        return True
    return words.startswith("that ") and bool(_GOES_ON.fullmatch(words.removeprefix("that ")))


def unframed(words: str) -> str:
    found = _FRAMED.fullmatch(words)
    return found[1] if found else words


def read_arithmetic(words: str) -> Arithmetic | None:
    """`words` have been spelt out."""
    if len(words.split()) > MOST_WORDS:
        return Arithmetic(TOO_LONG)
    if not re.search(_standing("|".join(_MONEY.values())), words):
        words = re.sub(r"(?<![\d.])(\d\d?) cents?\b", lambda it: f"$ 0.{it[1]:0>2}", words)
    signs = [sign for sign, names in _MONEY.items() if re.search(_standing(names), words)]
    if len(signs) > 1:
        return None
    currency = "".join(signs)
    if currency:
        words = re.sub(rf"(\d+) (?:{_MONEY[currency]}) (?:and )?(\d\d?) cents?", _with_cents, words)
        words = re.sub(rf"(?<![\d.])(\d+) (\d\d)(?= (?:{_MONEY[currency]})|$)", _with_cents, words)
        words = " ".join(re.sub(_standing(_MONEY[currency]), "", words).split())
    # As in "fifteen percent of sixty two fifty".
    words = re.sub(r"(?<=percent of )(\d\d+) (\d\d)$", _with_cents, words)
    words = re.sub(r"(?<=root of )(\d\d?) (\d\d)$", r"\1\2", words)
    for pattern, usual in _SYNONYMS.items():
        words = re.sub(pattern, usual, words)
    if bill := _bill(words, currency):
        return bill
    if share := _rewritten(words, _PERCENTAGES):
        return Arithmetic(("multiply", share, "100"), "percent")
    tree = _rounded(words) or _listed(words) or _rewritten(words, _FORMS) or read_tree(words)
    if isinstance(tree, tuple) and tree != LAST:
        return Arithmetic(tree, currency=currency)
    story = read_word_problem(words, bool(currency))
    return Arithmetic(story[0], currency=currency, unit=story[1]) if story else None


def is_a_sum(words: str) -> bool:
    """False of a mere amount, such as "ten percent" or "two and a half"."""
    return bool(read_arithmetic(words)) and not re.fullmatch(
        rf"(?:minus )?{AMOUNT}(?: \w+)?", words
    )


def points_back(words: str) -> bool:
    return bool(re.search(r"\b(?:that|it)\b", words)) and len(re.findall(AMOUNT, words)) < 2


def without_asides(text: str) -> list[str]:
    """Other ways to take a sum that was said with pauses or a remark."""
    unpaused = re.sub(r", (?!\d)", " ", text)
    head, _, remark = text.rpartition(", ")
    is_a_remark = is_remark(remark) or remark.strip(".?!") in ("roughly", "exactly", "about")
    has_no_figure = not re.search(r"\d", spelt_out(remark))
    return [unpaused, head * (is_a_remark and has_no_figure)]


def with_stated_amount(text: str) -> list[str]:
    """Of "it says 200 grams, what's that in ounces", the question with the amount for "that"."""
    remark, _, question = text.rpartition(", ")
    stated, words = spelt_out(remark), spelt_out(question)
    amounts = list(re.finditer(rf"(?<!\S)(?:[$£€] )?(?:{AMOUNT})(?: \d\d)?(?!\S)", stated))
    if len(amounts) != 1 or not points_back(words):
        return []
    following = stated[amounts[0].end() :].split()
    with_units = (" ".join([amounts[0][0], *following[:count]]) for count in (2, 1, 0))
    return [re.sub(r"\b(?:that|it)\b", each, words, count=1) for each in with_units]


def after_second_thought(text: str) -> str:
    found = re.fullmatch(
        r"(?is).*\b(?:no,? wait|wait,? no|i mean|sorry|actually)\b[,. ]*(.+)", text
    )
    return found[1] if found else ""


def with_another_number(earlier: str, text: str) -> str:
    """The sum before, with the number of "what about eleven" in place of its own. Else empty."""
    new = re.fullmatch(
        rf"(?:how about )?([$£€] )?({AMOUNT})( [a-z]+)?(?: instead)?", spelt_out(text)
    )
    words = spelt_out(earlier)
    if not new or points_back(words):
        return ""
    unit = (new[3] or "").removesuffix("s").removesuffix(" instead")
    amounts = list(re.finditer(rf"(?<!\S)(?:{AMOUNT})(?={unit})", words))
    if not unit:
        amounts = [it for it in amounts if not words.startswith(" percent", it.end())] or amounts
    old = amounts[-1] if amounts else None
    return f"{words[: old.start()]}{new[2]}{words[old.end() :]}" if old else ""


def _standing(names: str) -> str:
    return rf"(?<!\S)(?:{names})(?!\S)"


def _with_cents(found: re.Match[str]) -> str:
    return f"{found[1]}.{found[2]:0>2}"


def _rewritten(words: str, forms: dict[str, str]) -> Tree | None:
    fits = ((re.fullmatch(pattern, words), usual) for pattern, usual in forms.items())
    return next(filter(None, (read_tree(usual.format_map(it)) for it, usual in fits if it)), None)


def _listed(words: str) -> Tree | None:
    """As in "add up 12, 30 and 8" and "the average of 4 and 9"."""
    verbs = r"(?:add(?: up| together)?|sum(?: up| of)?|total(?: of)?|(average|mean)(?: of)?)"
    found = re.fullmatch(rf"{verbs} (.+?)(?: together| up)?", words)
    listed = found[2] if found else words if re.fullmatch(r"[\d.]+ and [\d.]+", words) else ""
    joint = rf" (?:and|plus|with) (?!(?:an?|\d) (?:{PART})\b)|(?<=\d) (?=\d+(?![\da-z]))"
    terms = [read_tree(each) for each in re.split(joint, listed)]
    if len(terms) < 2 or None in terms:
        return None
    return ("divide", ("sum", *terms), str(len(terms))) if found and found[1] else ("sum", *terms)


def _rounded(words: str) -> Tree | None:
    nearest = {"whole number": 0, "10": -1, "100": -2, "1000": -3, "10th": 1, "hundredth": 2}
    places = r"(\d\d?) (?:decimal places?|decimals?|places?)"
    to = rf"(?: to (?:{places}|the nearest ({'|'.join(nearest)})))?"
    found = re.fullmatch(rf"round (?:off )?(.+?){to}", words)
    tree = found and read_tree(found[1])
    return ("round", tree, found[2] or str(nearest.get(found[3], 0))) if found and tree else None


def _bill(words: str, currency: str) -> Arithmetic | None:
    """A tip, or a sum that is shared out."""
    has_tip = re.search(r"\btip\b", words)
    if not has_tip and not re.search(r"\b(?:split|share|each|between|among|ways)", words):
        return None
    percent, people = re.search(rf"({FIGURE}) percent", words), re.search(_PEOPLE, words)
    rest = words.replace(percent[0], "", 1) if percent else words
    if people and re.search(r"\d|\bthat\b", rest.replace(people[0], "", 1)):
        rest, count = rest.replace(people[0], "", 1), int(people[people.lastindex or 0])
    else:
        count = 1
    rest = re.sub(r"(?<![\d.])(\d+) (\d\d)\b", _with_cents, rest)  # As in "thirty six fifty".
    amounts = re.findall(rf"{FIGURE}|\bthat\b", rest)
    if len(amounts) != 1 or not _OF_A_BILL.fullmatch(rest.replace(amounts[0], "", 1)):
        return None
    bill = LAST if amounts[0] == "that" else amounts[0]
    if has_tip:
        return Arithmetic(bill, "number", currency, percent[1] if percent else _USUAL_TIP, count)
    is_shared = count != 1 and not percent
    return Arithmetic(("divide", bill, str(count)), "each", currency) if is_shared else None
