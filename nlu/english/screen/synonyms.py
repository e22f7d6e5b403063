"""Words that mean the same in a control's label, and words that rule each other out.

Model-written. A semicolon ends each set, and a phrase may be in several.
"""

SAME = """
delete, remove, erase, discard, trash, bin, get rid of, throw away, throw out, wipe, scrap;
clear, erase, wipe, empty, purge, delete, clean; backspace, delete, rub out;
search, find, look up, look for, lookup, query;
settings, preferences, configuration, configure, setup, options, prefs, config;
more options, more, overflow, more actions, action menu, other options, additional options;
navigate up, back, go back, return; close, dismiss, exit, quit, shut;
cancel, abort, never mind, back out, call off, forget it;
okay, yes, confirm, got it, accept, agree, alright, all right, understood, i understand, fine,
acknowledge; done, finish, complete, all done; save, keep, store; apply, confirm;
submit, send, send off; post, publish, tweet;
add, new, create, make, insert, another, start new, set up;
compose, write, new message, new email, new mail, start chat, new chat, new conversation, write
    email, write message, draft;
edit, change, modify, customize, adjust, alter, amend, tweak, update;
customize, personalize, custom, my own, tailor;
rename, change name, change title, edit name, retitle, new name;
attach, attachment, attach file, enclose, add file; share, send to, pass on;
forward, pass on, send on; reply, respond, answer, write back; reply all, reply to everyone;
call, phone, dial, ring, telephone, voice call, audio call, phone call; end call, hang up;
answer, pick up, accept; video call, video chat; microphone, mic;
mute, silence, silent, quiet, no sound; speaker, loudspeaker, speakerphone, hands free;
dialpad, keypad, number pad, numpad, dialer; photo, picture, image, pic, snap, photograph, shot;
gallery, photos, camera roll, photo library; album, collection; video, clip, movie, film, footage;
screenshot, screen capture, screen grab; screen record, screen recorder, record screen;
notification, alert; favorite, star, bookmark, fave, saved; like, upvote; dislike, downvote;
comment, reply, remark; subscribe, follow; unsubscribe, unfollow, stop following;
repost, retweet, reshare, reblog;
home, home page, start page, main page, main screen, front page, home screen; feed, timeline;
account, profile, user, signed in; profile picture, profile photo, avatar;
contact, person, people, address book, phone book; friend, buddy; help, support, assistance;
faq, frequently asked questions, common questions; about, info, information, details, properties;
learn more, more info, read more, find out more, more information, tell me more;
refresh, reload, update; sync, synchronize; retry, try again;
download, save offline, offline, save to device; filter, refine, narrow down;
sort, sort by, order, arrange, sort order, ordering; reorder, rearrange, change order;
cart, basket, trolley, shopping cart, shopping bag, bag, shopping basket; wishlist, saved items;
play, resume, unpause; start, begin, get started, go, launch, kick off; stop, halt, end, terminate;
pause, hold, suspend; force stop, kill, force quit, force close;
next, continue, proceed, forward, carry on, go on, move on, keep going; next, skip;
previous, prior, last, earlier, back, preceding; skip, not now, later, maybe later, remind me later;
rewind, skip back, go back, jump back, seek back, backward;
fast forward, skip ahead, skip forward, jump ahead, forward;
repeat, loop, recur, recurring, recurrence, repetition, replay; shuffle, random, randomize, mix up;
undo, revert, take back; redo, do again; reset, restore, start over, revert, restore defaults;
restart, reboot; power off, shut down, turn off, switch off; recover, restore, undelete, bring back;
copy, duplicate, clone; move, relocate, transfer;
expand, show more, unfold, see more, open up, maximize;
collapse, show less, fold, fold up, see less, minimize;
see all, view all, show all, show everything; all, everything, every, everyone;
show, display, view, see, reveal, visible, unhide; hide, conceal, hidden, invisible;
select, choose, pick, mark; deselect, unselect; log in, sign in, log on, sign on;
log out, sign out, log off, sign off; sign up, register, create account, new account, join, enroll;
allow, permit, grant, let, authorize; permission, access;
dont allow, deny, refuse, reject, decline, disallow; block, ban, blacklist, bar;
exclude, leave out, ignore, omit; enable, activate, turn on, switch on;
disable, deactivate, turn off, switch off; install, get, download;
uninstall, remove app, delete app; buy, purchase, order;
upgrade, premium, pro, go pro, paid version; pay, payment, checkout, billing;
book, reserve, booking, reservation; price, cost, fare, fee; receipt, invoice, bill;
delivery, shipping, postage; pickup, collection, collect, takeaway, takeout;
return, refund, send back; track, trace, where is; quantity, amount, number, count, counter;
promotion, offer, deal, discount, sale, bargain, special, promo;
coupon, voucher, promo code, discount code; reward, points, loyalty, perks;
donate, contribute, donation, give money; transfer, send money; balance, funds;
transaction, payment; subscription, membership, plan; shop, store, market, marketplace;
category, department, genre, type, kind; rate, review, rating; feedback, suggestion, opinion;
report, flag; problem, issue, bug, error;
location, place, gps, position, whereabouts, geolocation, venue, address;
city, town, place, location; country, region, nation; zip, zip code, postcode, postal code;
directions, route, navigate, navigation, way, take me there;
nearby, near me, around me, close by, local; departure, depart, leave, origin, starting point, from;
arrival, arrive, destination, to; trip, journey, travel, ride; passenger, traveler;
gas, petrol, fuel; highway, motorway, freeway; traffic, congestion; satellite, aerial;
layers, map type, map style; swap, switch, reverse, flip, exchange, invert;
message, text, sms, text message; chat, conversation, thread; direct message, dm, private message;
mms, picture message, multimedia message; email, mail; spam, junk;
trash, bin, recycle bin, deleted items, recently deleted, deleted, rubbish;
draft, unsent, unfinished; sent, outgoing; incoming, received; archive, file away, put away;
unread, not read, unseen, unopened; read, seen; important, priority, urgent; cc, carbon copy;
bcc, blind copy; from, sender; to, recipient, addressee; subject, topic, title;
title, name, heading, headline; body, content, text; description, details, notes;
signature, sign off; label, tag; label, name; note, memo; checklist, to do list, tick list;
task, to do, todo, chore; event, appointment, meeting; agenda, schedule, timetable;
reminder, remind, alert; snooze, postpone, delay, put off; all day, whole day, full day;
holiday, vacation, public holiday; birthday, date of birth, birth date, dob;
today, current day, current date; day, daily, every day; week, weekly, every week;
month, monthly, every month; year, yearly, annual, annually, every year;
start, beginning, first, begin; end, finish, until; duration, length; timer, countdown; lap, split;
alarm, alarm clock; time zone, timezone; world clock, other time zones; bedtime, sleep;
gradually, slowly, fade in, gentle, crescendo; increase, raise, turn up, boost, up, more;
decrease, reduce, lower, turn down, down, less; folder, directory; document, file, doc;
app, application, program; storage, disk space, space, memory, disk;
internal storage, phone storage, device storage; sd card, memory card, external storage;
compress, zip; decompress, unzip, extract; backup, back up; cache, temporary files, cached;
recent, latest, recently, newest, last; history, log, recents, past, activity;
call history, call log, recent calls, recents; modified, changed, edited, updated;
created, added, made; extension, file type, suffix; extension, add on, plugin; track, song, tune;
artist, singer, band, musician, performer; queue, up next, playing next; lyrics, words;
equalizer, eq; library, collection, my stuff; podcast, show; caption, subtitle, closed captions, cc;
full screen, maximize, whole screen; quality, resolution, definition; speed, rate, pace, tempo;
cast, screen mirroring, mirror, stream to tv; live, streaming, livestream;
trending, popular, hot, top; explore, discover, browse;
recommended, suggested, for you, recommendation, suggestion; sound, audio, volume;
ringtone, sound, tone, ring tone, chime, melody, beep;
vibrate, vibration, buzz, haptic, haptics, haptic feedback; display, screen;
theme, appearance, look, color scheme, skin, style; wallpaper, background, backdrop;
dark, night, night mode, dark mode, dark theme; light, bright, day mode, light mode, light theme;
night light, blue light filter, eye comfort; dark, deep; light, pale;
font, text, typeface, letter, lettering, type; monospace, monospaced, fixed width; bold, thick;
italic, slanted; strikethrough, cross out; align, alignment, gravity, justify; center, middle;
small, little, tiny; large, big, huge; extra large, very large, largest, huge, biggest;
medium, normal, regular, average; default, standard, normal, usual; system, device, phone;
maximum, max, highest, full, most; minimum, min, lowest, least; high, best;
automatic, automatically, auto, adaptive, by itself; manual, manually, by hand;
rotate, rotation, turn, orientation, spin; landscape, horizontal, sideways;
portrait, vertical, upright; flip, mirror; crop, trim, cut; resize, change size, scale;
aspect ratio, ratio, proportions; filter, effect; slideshow, presentation; thumbnail, preview;
grid, tiles; layout, view type, view; animation, motion; transparent, see through, opacity;
black and white, grayscale, monochrome; timeout, sleep, auto lock;
airplane, aeroplane, flight, plane; wi fi, wireless, wlan;
internet, network, wi fi, connection, connectivity; mobile, cellular, cell;
hotspot, tethering, share internet; carrier, operator, provider; connect, pair, link;
disconnect, unpair, unlink, forget; nfc, contactless, tap to pay; usage, consumption, use;
do not disturb, silent mode, quiet mode; flashlight, torch; flash, light;
battery, power, energy, charge; saver, saving, save, low; percent, percentage, level;
lock, protect, password protect, secure; password, passcode, pin, passphrase, login, credentials;
security, safety, protection; private, incognito, secret, anonymous;
2 step verification, 2 factor, 2 factor authentication, 2 fa; verify, confirm, validate, check;
emergency, sos; digital wellbeing, screen time; accessibility, ease of access;
talkback, screen reader; text to speech, read aloud, speak, read out; keyboard, input, typing;
spell check, spell checker, spelling; autocorrect, auto correction; autofill, fill in automatically;
language, locale; translate, translation; maintenance, care, upkeep;
advanced, expert, extra, additional; general, basic, common; other, miscellaneous, misc;
developer, dev; update, upgrade, new version; whats new, release notes, changelog;
terms, terms of service, terms and conditions, conditions, terms of use; license, open source;
ad, advert, advertisement, advertising, commercial; tracking, tracker; statistics, stats, analytics;
tip, hint, advice; tutorial, guide, walkthrough, tour, how to, manual, instructions;
website, site, web page, page, web; link, url, web address, hyperlink; desktop, computer, pc;
shortcut, quick link; popup, dialog, prompt; confirmation, confirm, ask, prompt, warning, warn;
surname, last name, family name, second name; first name, given name, forename, christian name;
username, user id, login name, handle; nickname, alias;
company, organization, employer, business, firm; job, job title, occupation, position, role;
work, office; number, phone number, mobile number, telephone number, phone; number, digit;
gender, sex; bio, about me, biography; member, participant; merge, combine, join;
duplicate, double, repeated; unknown, stranger, unrecognized; voicemail, answerphone, voice mail;
recording, voice memo, voice note, voice message; primary, main, principal;
full, whole, entire, complete; long, lengthy; short, brief; quick, fast, speed, rapid, instant;
always, every time, all the time; just once, only this time, once, 1 time, this time;
never, not ever; none, nothing, no; ascending, a to z, increasing, upward;
descending, z to a, decreasing, reverse, reversed, backwards; prevent, stop, avoid, block;
keep, retain, preserve, remember; startup, launch, start, boot; swipe, slide, drag;
tap, click, press, touch; clickable, tappable; gesture, swipe; overview, summary, dashboard;
goal, target; workout, exercise, training; heart rate, pulse; unit, measurement; forecast, outlook;
rain, precipitation; temperature, temp, degrees; celsius, centigrade; news, headlines;
article, story; multiply, times; divide, divided by, over; subtract, minus, take away;
equals, result; square root, root; ocean, sea; fire, flame; forest, woods; earth, world, globe;
button, key; physical, hardware; virtual, on screen, software; saved, known, remembered, stored;
open, load; export, save as, save to, back up; import, load, bring in, restore; tv, television;
line wrap, word wrap, wrap text; badge, dot; policy, notice, statement; report, receipt;
caller, number; purchase, bought, order; experimental, experiment, beta, labs; system, software;
analog, analogue, clock face; gray, grey; not important, unimportant; go to, visit, jump to, open;
person, someone, somebody, contact; brightness, bright, lighter, brighter;
following, next, upcoming; plain, simple, basic, text; area, box, field;
conference, conferencing, meeting; sim, sim card; parcel, package, delivery, shipment;
freeze, lock, block; request, ask for, ask; pending, request, waiting;
completed, done, finished, checked, ticked off; due date, deadline, due; overdue, late;
priority, importance; approximate, rough; precise, exact, accurate, accuracy, precision;
express, fast, priority; similar, related, like this; baggage, luggage, bags; nonstop, direct;
1 way, single; round trip, return; stop, waypoint; check, cheque; dessert, sweets, pudding;
drink, beverage; starter, appetizer; food, meal; vegetarian, veggie;
reorder, order again, buy again; split, share, divide; achievement, badge, trophy, award;
contents, table of contents, chapters; highlight, annotation; thermostat, heating;
routine, automation; reaction, emoji; share screen, present;
disappearing, vanishing, self destructing; exit, leave; enhance, improve, magic wand;
transcript, transcription; source, input; search engine, search provider;
data collection, telemetry, usage data, diagnostics; reader, reading;
watchlist, my list, watch later; trailer, preview; intro, opening, introduction;
dim, gray out, fade, darken; insights, analysis, breakdown; available, in stock;
brand, manufacturer; avoid, no, without; kids, children, child; discard, dont save;
interval, gap, spacing; empty, blank; bulleted, bullet points, bullets; manage, organize;
invite, tell, refer; cover, artwork, album art; current, this, present; temporarily, for now;
permanently, forever, for good; page, paper; increase, bigger, larger, enlarge;
decrease, reduce, smaller, fewer, shrink
"""

EXCLUSIVE = """
on/enable/activate off/disable/deactivate; in out;
left/anticlockwise/counterclockwise right/clockwise center/middle; top bottom;
start/begin/play/resume stop/end/finish/halt pause; open close; show/reveal hide/conceal;
add/create/insert remove/delete/clear/erase edit/rename;
allow/accept/agree/grant deny/block/decline/reject/refuse;
next/forward/following/ahead/after previous/back/before/last/rewind; light dark/night;
import/restore export/backup; upload download; ascending descending;
am/morning pm/afternoon/evening; expand collapse; first middle last/surname;
increase/more/bigger/larger/up/louder/raise/plus/higher/warmer/faster
    decrease/reduce/less/fewer/smaller/down/quieter/lower/minus/cooler/slower;
min/minimum max/maximum; large/big/largest/biggest/huge medium/normal small/tiny/little/smallest;
high/highest medium low/lowest; long short; yes no; save/keep delete/discard; undo redo;
voice/audio/sound video photo/picture/image; like dislike; front rear; new/newest/latest old/oldest;
send receive/request; incoming outgoing missed; sms mms; cc bcc; cut copy paste move;
include exclude; public private; portrait/vertical/vertically landscape/horizontal/horizontally;
width height; buy sell; always once never; home work; departure arrival/return; male female;
internal external; celsius fahrenheit; weekday weekend; today tomorrow yesterday;
second minute hour/hourly day/daily week/weekly month/monthly year/yearly;
monday/mon tuesday/tue wednesday/wed thursday/thu friday/fri saturday/sat sunday/sun;
january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep
    october/oct november/nov december/dec;
red orange yellow green blue purple pink brown black white gray/grey; north south east west;
bold italic underline; microphone/mic speaker/loudspeaker camera; wifi bluetooth mobile/cellular;
email/mail sms call; file folder; alarm timer stopwatch notification;
artist album track/song playlist genre; username password
"""
"""Here a space parts the words, and a slash joins those on one side. Encoders confuse them all."""

AND = "and"
DOER = "er"
"""Followers isn't Follow."""
UNDOING = "un de dis"
NEGATIONS = "no not dont doesnt never without non"
DETERMINERS = "a an the my your this that these those its"
POINTERS = "this that these those"
"""What follows one is what the screen is about: "share this contact" for Share."""
PARTICLES = "away back down in off on out over up"
"""They may stand apart from their verb: "throw this note away"."""
FILLERS = """
am and are as at be by can do for from her him how i im in into is it me of or s them their there
they to us was we what whats when where which who with you
"""
"""They tell no two labels apart, except as part of a phrase such as "log in"."""
VAGUE = """
about app area bar box button change choose control current display enable get give go here icon
jump let list make manage manager menu mode now off on open option page please preference put screen
section see select set setting show switch tab thing toggle turn up use view
"""
"""What a label or a description can do without."""
DEEDS = """
add archive block buy cancel clear close copy create delete disable download edit empty export
filter hide
import install lock move mute pay print remove rename reply report reset restore save scan search
send share sort start stop sync update upload
"""
"""Without one of these, a label is another control: Profile isn't Edit profile."""
THINGS = """
account alarm all browser calendar call camera chat clock contact device email episode event file
folder image item mail map message music note number order phone photo picture post song sound text
theme track video
"""
"""What apps are about, which goes without saying inside one: "scheduled emails" for Scheduled."""

BRITISH = {r"(?<=..)our(?=ite|$)": "or", r"(?<=...)is(?=e$|ation)": "iz", r"(?<=..)tre$": "ter"}
"""Spellings, and the American ones that stand for them here."""
