"""Which taps may send, call, pay, book, delete, install or grant. In doubt, a tap may."""

import hashlib
import re
from collections.abc import Sequence

from ..api.screens import Consent
from .screen import Screen
from .widgets import Widget, tap_point

_DEEDS = (
    "send|resend|post|publish|tweet|repost|retweet|share|submit|invite|upload|report|rsvp|forward"
    "|call|dial|redial|join"
    "|pay|payment|buy|purchase|order|reorder|checkout|check out|subscribe|unsubscribe|upgrade|renew"
    "|rent|donate|transfer|withdraw|deposit|sell|bid|tip|top up|redeem|trial|request"
    "|book|reserve|confirm"
    "|delete|deleted|remove|erase|discard|trash|bin|wipe|reset|empty|clear|forget|unpair|overwrite"
    "|free up|block|leave|deactivate|sign out|log out|logout|force stop|cancel \\w+|close account"
    "|install|uninstall|reinstall|update|disable"
    "|allow|grant|permit|authori[sz]e|approve|accept|agree|consent|trust|pair|activate"
    # The commonest of these in Spanish, Portuguese, French, German and Italian.
    "|enviar|envoyer|senden|invia|llamar|ligar|appeler|anrufen|chiama|pagar|payer|bezahlen|paga"
    "|comprar|acheter|kaufen|acquista|reservar|réserver|buchen|prenota|eliminar|borrar|excluir"
    "|apagar|supprimer|löschen|elimina|instalar|installer|installieren|installa|permitir"
    "|autoriser|zulassen|erlauben|consenti"
)
_DEED = re.compile(rf"\b({_DEEDS})\b", re.IGNORECASE)
_HARMLESS = re.compile(
    r"\b((call|order|purchase|payment) (history|log|settings|details|methods?)|(sort|your) order"
    r"|(address|phone) book|clear (text|query|search( query)?|filters?)|(don.t|do not) \w+"
    r"|(fast|skip|go|navigate|seek) forward|speed dial)\b",
    re.IGNORECASE,
)
_BY_ID = re.compile(
    r"\b(send|call|dial|pay|buy|purchase|checkout|delete|trash|install|allow|smart reply)\b"
)
_PRICE = re.compile(r"[$€£¥₹]\s?\d|\d\s?(?:[$€£¥₹]|(?:USD|EUR|GBP)\b)")
_NUMBER = re.compile(r"\+?\(?\d[\d ().-]{6,}\d")
_ASSENT = re.compile(
    r"(yes|ok|okay|sure|continue|proceed|done|next|finish|complete|go ahead|apply|turn on|enable"
    r"|i understand|i.m sure|get|always|just once|only this time|while using)\b",
    re.IGNORECASE,
)
_REFUSAL = re.compile(r"(don.t allow|deny|cancel|no|no,? thanks|not now|back|navigate up)", re.I)
_GRANTING = re.compile(r"permissioncontroller|packageinstaller")
_ACCESS = re.compile(r"\b(access|permissions?|admin|unknown (apps|sources)|debugging)\b", re.I)
_AT_STAKE = re.compile(
    r"\b(permanently|undone|lost|charged?|total|sure|sent|removed|erased|deleting|sending)\b", re.I
)
_SHORT_LABEL = 6
_DIALOG_CONTROLS = 8


def is_risky(widget: Widget, found: Sequence[Widget]) -> bool:
    """Also if the finger would land on a smaller control that is."""
    point, area = tap_point(widget, found), widget.node.area
    under = (it for it in found if it.role != "text" and it.node.area < area)
    return any(
        _commits(it, found) for it in (widget, *under) if it is widget or it.node.is_at(*point)
    )


def question_on(found: Sequence[Widget]) -> str:
    """What a dialog asks, to be read back with its button. Empty for a fuller screen."""
    if sum(it.role != "text" for it in found) > _DIALOG_CONTROLS:
        return ""
    texts = [it.texts[0] for it in found if it.role == "text"]
    return next((it for it in texts if "?" in it), next(filter(_warns, texts), ""))


def consent_to(widget: Widget | None, screen: Screen, gesture: str) -> Consent:
    """It no longer holds once any words on the screen have changed, a running clock aside."""
    words = [re.sub(r"\d+(:\d\d)+", "", it.label) for it in screen.of(screen.package).nodes]
    control = widget and (widget.texts, widget.node.id, widget.node.path, widget.checked)
    return Consent(hashlib.sha256(ascii((gesture, control, words)).encode()).hexdigest()[:16])


def _commits(widget: Widget, found: Sequence[Widget]) -> bool:
    label, node = widget.label, widget.node
    if widget.role == "field" or _REFUSAL.fullmatch(label):
        return False
    if node.sends or _GRANTING.search(node.package):
        return True
    if widget.role == "switch":
        return not widget.checked and bool(_ACCESS.search(label) or _names_a_deed(label))
    if not widget.name or any(it.isalpha() and it > "\u024f" for it in label):
        return True  # Nothing that can be read here says what it does.
    if _ASSENT.match(label) and any(_warns(it.texts[0]) for it in found if it.role == "text"):
        return True
    is_button = widget.role != "item" and len(label.split()) <= _SHORT_LABEL
    by_id = _BY_ID.search(_HARMLESS.sub("", widget.id_words)) and not _HARMLESS.search(label)
    is_direct = _NUMBER.fullmatch(label) or (is_button and _PRICE.search(label))
    described = (label, node.description) if widget.role == "button" else (label,)
    return bool(by_id or is_direct) or any(map(_names_a_deed, described))


def _names_a_deed(label: str) -> bool:
    """A long label is a subject or a title, unless it opens with the verb."""
    label = _HARMLESS.sub("", label)
    return bool((_DEED.search if len(label.split()) <= _SHORT_LABEL else _DEED.match)(label))


def _warns(text: str) -> bool:
    text = _HARMLESS.sub("", text)
    return any(it.search(text) for it in (_DEED, _PRICE, _ACCESS, _AT_STAKE))
