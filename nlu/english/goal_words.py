"""The words that name a goal, and those around it that say nothing about it."""

import re

_VERB_LIST = """
arrange bake begin book browse build buy call cancel catch celebrate check clean collect compare
cook create do download drive drop eat edit explore feed file fill find finish fix follow get give
go grab have head hire host invite join learn leave listen log look make meet mow order organise
organize pack paint pay pick plan play post practice practise prepare print put read record
rehearse renew rent repair research reserve review run save scan schedule see sell send set settle
share shop sort spend start stock study submit take tell throw tidy track update upload visit walk
wash watch water wind work write
"""
VERBS = frozenset(_VERB_LIST.split())

LEAD_IN = re.compile(
    r"^(?:(?:please|ok(?:ay)?|now|let'?s|help me|(?:can|could|shall) (?:you|we)|we should"
    r"|(?:i'?d like|i would like|i want|i need|i have|(?:it'?s )?time) to),? )+",
    re.IGNORECASE,
)
DETAILS = re.compile(
    r"[.,;:!?](?:\s|$)| (?:with|because|please|now|again|tonight|today|tomorrow|next"
    r"|(?:on|at|by|for|before|after|this) (?:\w+day|\d+|week|weekend|morning|afternoon|evening))\b",
    re.IGNORECASE,
)
ENDS_OPEN = re.compile(r"\b(?:a|an|the|some|my|our|to|for|of|from|about|into|is|are)$")
SECOND_PERSON = {"my": "your", "our": "your", "myself": "yourself", "me": "you", "us": "you"}
SMALL_WORDS = frozenset({"a", "an", "the", "some", "your", "to", "for", "of", "up", "out"})
OTHER_VERBS = {"plan": "organize", "organize": "set up", "host": "organize", "start": "begin"}
OWN_SUBJECT = frozenset({"i", "im", "ive", "id", "we", "were", "you", "your"})

_FUNCTION_WORDS = """
a about after again all also am an and another any are as at be because been before being both but
by can cant could did didnt do does doing dont each either else every few for from had has have
havent having he her here hers him his how i id if im in into is isnt it its ive just let lets like
may me might more most much must my myself need no nor not now of okay on once only onto or other
our ours please really shall she should so some someone something somewhere such than that thats the
their them then there these they this those though to too until us very wanna want was we were what
whats when where whether which while who whom whose why will with wont would yes you your youre
"""
# General lists also drop "call", "move", "show", "out" and "back", which name goals here.
STOP_WORDS = frozenset(_FUNCTION_WORDS.split())

_CARRIERS = """
a activate again ahead and begin can could do for get go going hey i id im into it its kick launch
let lets like me my need now off okay on please routine run start started the time to up us want
with would you
"""
CARRIERS = tuple(_CARRIERS.split())
PREPOSITION = re.compile(r"\b(?:and|at|for|in|on|to|with)\s+$", re.IGNORECASE)
