"""The words for kin and titles, and those that stand around a name."""

_KIN = (
    ("mom", "mum", "mother", "mommy", "mummy", "mama", "mam", "momma", "ma"),
    ("dad", "father", "daddy", "papa", "pa"),
    ("grandma", "grandmother", "granny", "gran", "nana", "nan"),
    ("grandpa", "grandfather", "granddad", "grandad"),
    ("dr", "doctor"),
    ("mr", "mister"),
)
SAME_AS = {word: group[0] for group in _KIN for word in group}
BEFORE = frozenset({"my", "the", "our", "to", "a"})
AFTER = frozenset({"app", "application", "please", "phone", "mobile", "cell", "number"})
NO_NAME = BEFORE | {"and", "of", "for", "at", "in", "on", "by", "app", "dr", "mr", "mrs", "ms"}
