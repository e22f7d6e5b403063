import pytest

from helpr.nlu.names import NameIndex

PEOPLE = [
    *("Alex Chen", "Alice Moreno", "Mom", "Sam Okafor", "Sam Lee", "Siobhan O'Brien"),
    *("José Álvarez", "Tom Baker", "Jenny", "Sean Kelly", "Catherine Ng", "Dr. Patel", "Dad ❤️"),
]
CONTACTS = NameIndex({name: [name] for name in PEOPLE})
APPS = NameIndex(
    {
        "whatsapp": ["WhatsApp"],
        "maps": ["Google Maps", "maps"],
        "youtube": ["YouTube"],
        "music": ["YouTube Music"],
        "spotify": ["Spotify"],
        "keep": ["Keep"],
        "chrome": ["Chrome"],
        "clock": ["Clock"],
        "1password": ["1Password"],
    }
)


def best(index, spoken):
    matches = index.match(spoken)
    return [match.key for match in matches if match.score == matches[0].score]


@pytest.mark.parametrize(
    ("spoken", "names"),
    {
        "alex": ["Alex Chen"],
        "Moreno": ["Alice Moreno"],
        "Sam": ["Sam Okafor", "Sam Lee"],
        "sam li": ["Sam Lee"],
        "jose alvarez": ["José Álvarez"],
        "Hosay": ["José Álvarez"],
        "Shivon": ["Siobhan O'Brien"],
        "shavon o brian": ["Siobhan O'Brien"],
        "Shawn": ["Sean Kelly"],
        "Katherine": ["Catherine Ng"],
        "Alex's": ["Alex Chen"],
        "alex chan": ["Alex Chen"],
        "Okafore": ["Sam Okafor"],
        "my mother": ["Mom"],
        "mum's mobile": ["Mom"],
        "doctor patel": ["Dr. Patel"],
        "my father": ["Dad ❤️"],
    }.items(),
)
def test_contacts(spoken, names):
    assert best(CONTACTS, spoken) == names


@pytest.mark.parametrize("spoken", ["Bob", "Tim", "Pam", "Penny", "Allison", "Sam Smith", "", "my"])
def test_strangers_match_nobody(spoken):
    assert CONTACTS.match(spoken) == ()


def test_alice_is_never_alex():
    assert NameIndex({"Alex": ["Alex Chen"]}).match("Alice") == ()
    assert NameIndex({"Alice": ["Alice Moreno"]}).match("Alex") == ()


@pytest.mark.parametrize(
    ("spoken", "keys"),
    {
        "whats app": ["whatsapp"],
        "what's app": ["whatsapp"],
        "watsap": ["whatsapp"],
        "you tube": ["youtube"],
        "the maps app": ["maps"],
        "spot a fi": ["spotify"],
        "one password": ["1password"],
        "2password": [],
        "CEO": [],
        "the door": [],
    }.items(),
)
def test_apps(spoken, keys):
    assert best(APPS, spoken) == keys


def test_only_a_name_as_it_is_spelt_scores_one():
    assert CONTACTS.match("Alex")[0].score == 1
    assert CONTACTS.match("Shivon")[0].score < 1


def test_mentions_are_as_long_as_possible():
    text = "tell Sam Lee that Alice's here"
    found = [(text[each.start : each.end], each.keys) for each in CONTACTS.find(text)]
    assert found == [("Sam Lee", ("Sam Lee",)), ("Alice", ("Alice Moreno",))]
