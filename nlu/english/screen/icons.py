"""How people describe a control by its look or its use, when they don't know its label.

Model-written. A semicolon ends each entry. What is said stands before the colon, and the labels
that it may mean after it. That goes one way: a pencil may be Edit or Compose, but neither of those
is the other.
"""

LOOKS = """
trash, trash can, bin, garbage, garbage can, rubbish bin, waste basket, waste bin, recycle bin,
    dustbin, wheelie bin: delete, remove, discard, trash, bin;
magnifying glass, magnifier, lens, looking glass, spyglass, loupe: search, find, zoom;
gear, cog, cogwheel, gear wheel, cog wheel, sprocket, wheel, wrench, spanner: settings, preferences;
3 dots, 3 dot menu, 3 dots menu, dots, dot menu, dots menu, dot dot dot, triple dot, ellipsis,
    kebab, kebab menu, meatball menu, overflow, overflow menu, extra options: more options, more,
    overflow, menu, action menu, more actions, options, customize and control, other options;
menu: more options, more, overflow, navigation drawer, drawer, more actions, options;
hamburger, hamburger menu, burger, burger menu, 3 lines, 3 line menu, 3 bars, 3 stripes, lines, side
    menu, sidebar, side panel, main menu, left menu: navigation drawer, navigation menu, drawer,
    menu, navigation, side menu;
back arrow, left arrow, arrow back, arrow pointing left, previous screen, previous page, backwards
    arrow: navigate up, back, previous, up;
right arrow, forward arrow, arrow pointing right, next arrow: next, forward, continue, go, send;
up arrow, arrow up, arrow pointing up: collapse, upload, upvote, previous, move up, send, top;
down arrow, arrow down, arrow pointing down: expand, download, downvote, collapse, minimize;
arrow: navigate up, back, next, expand, collapse, send;
chevron, caret, dropdown, drop down, dropdown arrow: expand, collapse, show more;
x, ex, cross, x mark: close, dismiss, clear, cancel, remove, clear text, clear query;
check mark, tick, tick mark, check: done, save, okay, confirm, apply, complete, accept, finish;
floppy, floppy disk, disk, diskette: save;
plus, plus sign, plus symbol: add, new, create, compose, increase, zoom in, insert, attach;
minus, minus sign, dash: decrease, remove, subtract, zoom out;
pencil, pen, quill, crayon: edit, compose, rename, write, draw, modify, markup;
paper plane, paper airplane, paper aeroplane, send arrow, plane, airplane: send, share, direct;
paperclip, paper clip, clip: attach, attachment, attach file;
share arrow, curved arrow, bent arrow: share, reply, forward, undo;
phone, telephone, handset, receiver, green phone: call, voice call, audio call, dial, answer;
red phone, red: end call, decline;
video camera, camcorder, movie camera, film camera, facetime: video call, video, record video;
microphone, mic, mike, speak, talk, dictate, dictation, voice typing, speech: voice, voice search,
    voice input, voice message, record, record audio, search with voice, search by voice;
mute: microphone off, sound off, volume off;
unmute: microphone on, sound on;
speaker, megaphone: volume, sound, mute, unmute, audio, listen;
camera: take photo, shutter, lens, search by image, photo, scan;
shutter, take photo, take picture, snap, capture, snap photo, shoot: shutter, capture, take photo;
selfie, selfie camera, flip camera, turn camera around, other camera: switch camera, front camera,
    toggle camera, toggle front rear camera;
lightning, lightning bolt, bolt, thunderbolt: flash, quick, charge;
bell, alarm bell: notification, alert, reminder, subscribe, activity;
star: favorite, bookmark, rate, starred, important, save;
heart, love: like, favorite, wishlist, save, liked;
thumbs up, thumb up, thumb: like, upvote, helpful;
thumbs down, thumb down: dislike, downvote, not helpful;
ribbon, flag: bookmark, save, report;
speech bubble, chat bubble, bubble, speech balloon: comment, chat, message, reply, sms, text;
smiley, smiley face, face, happy face, emoticon, smile: emoji, sticker, reaction;
house: home;
person, head, silhouette, face, avatar, profile picture, profile photo, my picture: account,
    profile, signed in, contact, you, user;
question mark: help, support, faq;
circled i, i in a circle, letter i: info, about, details;
circular arrow, round arrow, circle arrow, spinning arrow, looping arrow: refresh, reload, sync,
    repeat, rotate, reset, retry;
crossed arrows, crossing arrows: shuffle;
2 arrows, double arrow: swap, sort, repost, switch, fast forward, reverse;
funnel: filter;
sliders: filter, equalizer, adjust, tune;
triangle, play arrow: play, resume, start;
2 bars, 2 lines, double bars: pause;
square: stop, tabs;
red dot, red circle: record;
padlock: lock, security, private, unlock, site information, secure;
eye, eyeball: show password, show, hide, preview, visibility, view;
key: password, vpn;
shield: protection, security, privacy, tracking protection;
globe, world, earth: language, website, browser, internet, web, public, cities;
pin, map pin, marker, map marker: location, place, address;
pushpin, thumbtack, drawing pin: pin;
crosshair, target, bullseye, where i am, find me, locate me: my location, current location,
    recenter, re center;
compass: explore, discover, north;
envelope, letter: email, mail, message, inbox, mark unread;
box with arrow: archive, share;
scissors: cut, trim, crop;
clipboard: paste, copy;
printer: print;
chain, chain link: link;
palette, paint palette, paintbrush, brush, paint: color, theme, draw, background, customize;
rubber: eraser, erase;
clock, clock face: history, recent, time, timer, snooze, schedule, watch later, alarm;
hourglass, egg timer: timer;
moon, crescent: dark, night, sleep, bedtime, do not disturb;
magic wand, wand, sparkles: enhance, auto, effects;
sun: brightness, light, day;
cloud: backup, sync, upload, weather;
grid, squares, 9 dots, waffle, tiles: apps, grid, view type, layout;
music note: music, song, audio, sound, ringtone;
tv, television, chromecast: cast;
headphones, earphones, earbuds: audio, headset, listen;
gift, present: reward, gift, offer;
credit card, card, bank card, debit card: wallet, payment, payment method, pay;
light bulb, bulb: tip, hint, idea, flashlight;
barcode, qr, qr code: scan, scanner;
chart, graph, bar chart: statistics, analytics, insights, activity;
calendar: date, today, schedule, event;
broom: clean, clear;
door: log out, exit, leave;
mask, spy: private, incognito;
hash, pound, pound sign, number sign: hashtag, pound;
star: asterisk;
dot: point, decimal, period
"""

USES = """
browser, web browser, internet, web: chrome, firefox, safari, edge, opera, samsung internet;
email, mail: gmail, outlook, inbox;
app store, store, app shop: play store, galaxy store;
music, music player: spotify, youtube music, yt music;
navigation, sat nav, gps: maps, waze, directions;
video meeting, video call, video chat, video conference: meet, zoom, duo, teams;
cloud storage, cloud: drive, dropbox, onedrive;
file manager, file browser, file explorer: files, my files;
dialer: phone;
address bar, url, url bar, web address: search or type url, search or enter address, search or
    type web address, url;
message box, text box, chat box, message field, reply box: type a message, message, text message;
weekend: saturday, sunday, sat, sun;
morning: am;
afternoon, evening, night: pm;
american, us, usa: united states;
british, uk: united kingdom;
military time: 24 hour;
metric: kilometers, km, celsius, kilograms, meters;
imperial: miles, fahrenheit, pounds, feet;
maroon, burgundy, crimson: dark red;
navy: dark blue, indigo;
violet, lilac, lavender: purple;
turquoise, aqua: teal, cyan;
gold: yellow, amber;
parental controls, kids, child: family, family center, family link, supervision, restricted mode;
restore, bring in, load: import;
back up, save a copy: export;
alphabetical, alphabetically: name, title, a to z, ascending;
newest, latest, oldest, chronological: date, date added, date created, last modified;
biggest, largest, smallest: size;
cheapest, lowest price: price low to high;
most expensive, dearest, priciest, highest price: price high to low;
best rated, top rated, best reviewed: rating, customer review;
nearest, closest: distance;
bigger, larger, enlarge, magnify: zoom in, increase, large;
smaller, shrink: zoom out, decrease, small;
louder: volume up, increase volume;
quieter, softer: volume down, decrease volume;
faster, slower, how fast: speed;
how long: duration, length, timeout;
how often: frequency, repeat, interval;
how many: count, quantity, number;
how big: size;
how much: amount, price;
how loud: volume;
when: date, time;
where: location, place, destination;
mouse, cursor: pointer;
face, fingerprint, thumbprint: biometric;
pin, passcode, pattern: screen lock;
version, app version, credits: about;
legal, small print, fine print: terms, licenses, privacy policy;
bug, complain, complaint: report, feedback;
contact us, customer service, customer care: help, support;
who it is to, who to: to, recipient;
guest, attendee, invitee, invite: add people, people, participant;
car: driving, drive;
on foot: walking, walk;
bus, train, subway, metro, tube: transit, public transport;
bike, bicycle: cycling;
food, somewhere to eat, places to eat: restaurant;
cafe: coffee;
somewhere to stay, accommodation, lodging: hotel;
cash machine, cashpoint: atm;
no, no thanks, not interested, not now: cancel, deny, decline, skip, dismiss, dont allow, later;
yes, sure, go ahead: okay, allow, confirm, accept, continue, agree;
leave, get out: exit, close, quit;
not important, junk: spam;
stay signed in, stay logged in, keep me signed in, keep me logged in: remember me;
reset password, lost password, recover password, cant log in: forgot password;
keep screen on, keep awake, stay awake: prevent phone from sleeping, prevent sleep, screen timeout;
who can see: visibility, privacy, audience;
blue ticks: read receipts;
what i watched, what i searched, visited: history
"""
