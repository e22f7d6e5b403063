"""What people call the icons and commands that most apps have. Model-written.

A semicolon ends each meaning. A phrase may have several: a plus sign adds, creates and composes.
"""

MEANINGS = """
delete, remove, erase, discard, trash, trash can, trashcan, bin, garbage, garbage can, rubbish bin,
    waste basket, recycle bin, dustbin, get rid of, throw away;
search, find, look up, magnifying glass, magnifier, lens, looking glass;
settings, preferences, gear, cog, cogwheel, gear wheel, configuration, configure, setup;
more options, more, overflow, overflow menu, 3 dots, 3 dot menu, dots, dot menu, dots menu,
    ellipsis, kebab, kebab menu, menu, action menu, more actions, options, options menu;
open navigation drawer, navigation drawer, navigation menu, open drawer, drawer, hamburger,
    hamburger menu, burger menu, 3 lines, 3 bars, side menu, sidebar, side panel, main menu, open
    menu;
navigate up, back, go back, back arrow, left arrow, arrow, return;
close, dismiss, x, cross, exit, quit;
cancel, dismiss, abort, never mind, nevermind, back out, close;
clear, clear text, clear query, x, cross, erase, wipe, empty;
okay, yes, confirm, got it, accept, agree, alright, understood;
done, finish, finished, complete, completed, check mark, checkmark, tick;
save, keep, store, floppy disk, disk, check mark, checkmark, tick;
add, new, create, make, insert, plus, plus sign;
compose, write, new message, new email, new mail, start chat, pencil, pen, plus;
edit, change, modify, customize, customise, adjust, pencil, pen;
send, paper plane, paper airplane, paper aeroplane, send arrow;
attach, attachment, attach file, paperclip, paper clip, clip;
share, share arrow;
call, phone, dial, ring, telephone, handset, receiver, voice call, dialer;
end call, hang up, red phone;
video call, video camera, camcorder, video chat;
microphone, mic, voice, voice input, voice search, dictate, dictation;
mute, silence, silent, microphone off;
speaker, loudspeaker, speakerphone;
dialpad, keypad, dial pad, number pad, numpad;
camera, take photo, shutter;
photo, picture, image, pic, gallery;
notification, alert, bell;
favorite, favourite, star, heart, bookmark;
like, thumbs up, thumb up, heart, upvote;
dislike, thumbs down, thumb down, downvote;
comment, speech bubble;
subscribe, follow;
home, house, home page, homepage, start page;
account, profile, avatar, user, signed in;
contact, person, people, address book;
help, support, question mark, assistance;
faq, frequently asked questions;
about, info, information, details;
refresh, reload, sync, circular arrow;
download, down arrow;
filter, funnel;
sort, sort by, order, arrange;
cart, basket, trolley, shopping cart, shopping bag;
play, play arrow, triangle, resume;
start, begin, get started, go;
stop, halt, end;
next, continue, proceed, forward, right arrow;
undo, revert, take back;
reset, restore;
copy, duplicate;
expand, show more, unfold, chevron;
collapse, show less, fold;
show, display, view, see;
log in, login, sign in, signin, log on;
log out, logout, sign out, log off;
sign up, signup, register, create account, new account, join;
allow, permit, grant;
dont allow, deny, refuse, reject, decline, block;
enable, activate, turn on, switch on;
disable, deactivate, turn off, switch off;
buy, purchase, get, upgrade;
pay, payment, checkout;
location, place, gps, pin, address;
message, text, sms, chat, conversation;
email, mail, e mail, envelope;
folder, directory;
document, file;
app, application, program;
event, appointment;
task, to do, to dos, todo;
track, song;
sound, audio, volume;
display, screen;
theme, appearance, look, color scheme;
dark, night, night mode, dark mode;
light, bright, day mode, light mode;
color, colour;
font, text, typeface;
automatic, automatically, auto;
airplane, aeroplane, flight, plane;
wi fi, wifi, wireless, wlan;
internet, network, wi fi, wifi;
mobile, cellular, cell;
do not disturb, dnd, silent mode, quiet mode;
flashlight, torch;
battery, power;
storage, disk space, space, memory;
lock, padlock, password protect;
surname, last name, family name;
primary, main;
black and white, grayscale, greyscale, monochrome;
promotion, offer, deal;
always, every time;
just once, only this time, once;
hashtag, hash, pound, number sign;
ascending, a to z, increasing;
descending, z to a, decreasing, reverse;
shuffle, random, randomize;
cc, carbon copy;
from, sender;
to, recipient;
label, tag
"""

_FILLERS_WORDS = """
a an and at by for i in it its me my of or that the this to with your
"""
FILLERS = frozenset(_FILLERS_WORDS.split())
"""Words that tell no two labels apart."""
_VAGUE_WORDS = """
about all app area button change choose control current display enable go here icon jump list
manage menu mode now off on open option page preference screen section select set setting show tab
turn use view
"""
VAGUE = frozenset(_VAGUE_WORDS.split())
"""Lemmas that a label or a description can do without."""
NEGATIONS = frozenset(["no", "not", "dont", "never", "without"])
OPPOSITES = (
    "on off, in out, up down, left right, start stop, open close, show hide, add remove, "
    "enable disable, allow deny, accept decline, accept reject, next previous, next back, "
    "forward back, light dark, import export, upload download, ascending descending, am pm, "
    "play pause, expand collapse, increase decrease, first last, min max, minimum maximum, "
    "more less, large small, yes no, save delete, undo redo, voice video, like dislike"
)
"""An encoder finds these nearly the same. So it does a word with and without "un"."""
