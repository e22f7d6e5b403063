# Model-written.
# Event times are epoch milliseconds, with the week's clock taken as UTC.
household:
  phone:
    android: 14
    lock: "none"
    battery: 78
    wifi: true
    bluetooth: false
    volume: 50
    network: "Okafor Home"
    paired: ["Kitchen Speaker"]
    calendars: ["renee@example.com"]
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.deskclock"
      - "com.google.android.calendar"
      - "com.google.android.apps.maps"
      - "com.google.android.gm"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.whatsapp"
      - "com.spotify.music"
      - "com.google.android.keep"
      - "com.yelp.android"
      - "com.netflix.mediaclient"
      - "com.amazon.mShop.android.shopping"
    contacts:
      - {name: "Marcus Okafor", numbers: {mobile: "+1 614 555 0110", work: "+1 614 555 0111"}, emails: {home: "marcus@example.com"}}
      - {name: "Mom", numbers: {mobile: "+1 614 555 0112"}, addresses: {home: "48 Linden Avenue, Dayton"}, birthday: "1956-03-19"}
      - {name: "Tessa Okafor", numbers: {mobile: "+1 614 555 0113"}}
      - {name: "Jill Brandt", numbers: {mobile: "+1 614 555 0114"}, addresses: {home: "212 Alder Court, Columbus"}}
      - {name: "Katie Moreno", numbers: {mobile: "+1 614 555 0115"}}
      - {name: "Katie Walsh", numbers: {mobile: "+1 614 555 0116"}}
      - {name: "Coach Dunn", numbers: {mobile: "+1 614 555 0117"}}
      - {name: "Maple Elementary", numbers: {mobile: "+1 614 555 0118"}}
      - {name: "Ray Kowalski", numbers: {mobile: "+1 614 555 0119"}}
      - {name: "Nina Patel", numbers: {mobile: "+1 614 555 0120"}, emails: {home: "nina@example.com"}}
    events:
      - {title: "Theo dentist", start: 1772551800000, end: 1772554500000, place: "Bright Smiles Dental"}
      - {title: "Soccer practice", start: 1772643600000, end: 1772648100000, place: "Whetstone Park"}
      - {title: "Parent teacher conference", start: 1772726400000, end: 1772728200000, place: "Maple Elementary"}
      - {title: "Book club", start: 1772739000000, end: 1772744400000, place: "212 Alder Court, Columbus"}
      - {title: "Swim lesson", start: 1772875800000, end: 1772878500000, place: "North YMCA"}
      - {title: "Lunch at Mom's", start: 1772973000000, end: 1772980200000, place: "48 Linden Avenue, Dayton"}
    texts:
      - {number: "+1 614 555 0114", text: "Can you take the boys to soccer Wednesday? I can pick up.", minutes_ago: 25, read: false}
      - {number: "+1 614 555 0119", text: "I can look at the sink Friday at 10. Ray", minutes_ago: 600, read: true}
    calls:
      - {number: "+1 614 555 0112", kind: "missed", minutes_ago: 590}
    notifications:
      - {app: "com.whatsapp", title: "Nina Patel", text: "Bake sale is Friday, could you do two dozen muffins?", minutes_ago: 40}
      - {app: "com.amazon.mShop.android.shopping", title: "Amazon", text: "Your package arrives today by 8 PM", minutes_ago: 15}
  conversations:
    - at: Mon 06:40
      want: "Hear today's calendar"
      turns: ["morning, what have we got on today"]
    - at: Mon 06:48
      want: "A timer for 7 minutes for the eggs"
      turns: ["seven minute timer for the eggs"]
    - at: Mon 07:02
      want: "Hear Jill's text, and she gets a reply that I can take them Wednesday"
      turns: ["did I get any texts", "reply to Jill, sure I can take them Wednesday", "? yes"]
    - at: Mon 07:20
      want: "Milk, bananas and dish soap are on the shopping list"
      turns: ["put milk, bananas and, um, dish soap on the shopping list"]
    - at: Mon 08:35
      want: "Hear who I missed (Mom), and call her"
      turns: ["any missed calls", "call her back", "? yes"]
    - at: Mon 09:10
      want: "A reminder in 50 minutes to move the laundry"
      turns: ["remind me to move the laundry over in fifty minutes"]
    - at: Mon 12:15
      want: "An event Friday at 10 am for the plumber"
      turns: ["add the plumber to my calendar Friday at ten in the morning"]
    - at: Mon 17:25
      want: "Marcus gets a message asking him to pick up tortillas"
      turns: ["ask Marcus if he can grab tortillas on the way home", "? yes"]
    - at: Mon 19:45
      want: "A weekly reminder on Tuesdays at 8 pm to put the trash out"
      turns: ["every Tuesday at eight pm remind me to put the trash out"]
    - at: Mon 22:10
      want: "An alarm at 6:15 am on weekdays"
      turns: ["I need an alarm for six fifteen on weekday mornings"]
    - at: Tue 06:55
      want: "Hear that Theo's dentist is at 3:30 pm today"
      turns: ["what time is Theo's dentist"]
    - at: Tue 07:30
      want: "Maple Elementary is called"
      turns: ["call Maple Elementary", "? yes"]
    - at: Tue 09:05
      want: "It is remembered that Theo's shoe size is 3"
      turns: ["remember that Theo's shoe size is three"]
    - at: Tue 10:40
      want: "Nina gets a WhatsApp that I'll do the muffins"
      turns: ["WhatsApp Nina and say count me in for the muffins", "? yes"]
    - at: Tue 10:44
      want: "Blueberries, flour and muffin liners are on the shopping list"
      turns: ["oh and we need blueberries and flour on the shopping list", "muffin liners too"]
    - at: Tue 15:05
      want: "Directions to Bright Smiles Dental"
      turns: ["take me to Bright Smiles Dental"]
    - at: Tue 16:20
      want: "An event on September 8 at 4 pm for Theo's checkup"
      turns: ["put Theo's checkup on the calendar for September eighth at four pm"]
    - at: Tue 17:40
      want: "Timers of 18 minutes for rice and 25 for chicken"
      turns: ["set a rice timer for eighteen minutes and a chicken timer for twenty five"]
    - at: Tue 17:52
      want: "Hear that the chicken timer has about 13 minutes left"
      turns: ["how much longer on the chicken"]
    - at: Wed 07:10
      want: "Tessa gets a message that she left her lunch on the counter"
      turns: ["text Tessa you left your lunch on the counter", "? yes"]
    - at: Wed 09:30
      want: "Hear the shopping list"
      turns: ["okay what's on my shopping list"]
    - at: Wed 10:25
      want: "Milk and bananas are off the shopping list"
      turns: ["I got the milk and the bananas, take those off"]
    - at: Wed 11:00
      want: "Hear 30 percent off 45 dollars, 31.50"
      turns: ["what's thirty percent off forty five dollars"]
    - at: Wed 13:15
      want: "A reminder at 4:15 pm today to pack the shin guards"
      turns: ["remind me at four, no, quarter past four to pack the shin guards"]
    - at: Wed 16:35
      want: "Hear that soccer practice is at Whetstone Park, and get directions there"
      turns: ["where's soccer practice today", "get me directions there"]
    - at: Wed 16:55
      want: "Coach Dunn gets a message that we're five minutes away"
      turns: ["let Coach Dunn know we're five minutes away", "? yes"]
    - at: Wed 19:20
      want: "A 20 minute timer for reading"
      turns: ["Theo's doing his reading, can you time twenty minutes"]
    - at: Wed 20:15
      want: "Lullabies play, with the volume at 20 percent"
      turns: ["play some lullabies on Spotify", "volume down to twenty percent"]
    - at: Thu 06:50
      want: "Hear today's conference and book club"
      turns: ["what does my day look like"]
    - at: Thu 08:45
      want: "Marcus is called on his work number"
      turns: ["call Marcus at work", "? yes"]
    - at: Thu 11:30
      want: "Hear that three quarters of a cup is 12 tablespoons"
      turns: ["how many tablespoons in three quarters of a cup"]
    - at: Thu 13:00
      want: "A timer for 22 minutes, then 3 minutes longer"
      turns: ["muffin timer, twenty two minutes", "actually add three minutes to that"]
    - at: Thu 13:35
      want: "A photo is taken and sent to Nina on WhatsApp"
      turns: ["take a picture", "send that to Nina on WhatsApp", "? yes"]
    - at: Thu 15:55
      want: "Do not disturb is on"
      turns: ["turn on do not disturb, I'm going into the conference"]
    - at: Thu 16:40
      want: "Do not disturb is off"
      turns: ["okay do not disturb off"]
    - at: Thu 16:45
      want: "A note that Theo needs to practice times tables"
      turns: ["make a note, Theo needs to practice his times tables"]
    - at: Thu 18:10
      want: "Today's book club moves to 8 pm"
      turns: ["book club got pushed to eight tonight, can you move it"]
    - at: Thu 21:40
      want: "A reminder tomorrow at 7:30 am to take the muffins"
      turns: ["don't let me forget the muffins tomorrow at seven thirty in the morning"]
    - at: Fri 08:20
      want: "Hear Ray's text about the sink"
      turns: ["what did Ray say in his last text"]
    - at: Fri 10:10
      want: "The flashlight is on"
      turns: ["flashlight on please"]
    - at: Fri 10:18
      want: "The flashlight is off"
      turns: ["you can turn the flashlight off now"]
    - at: Fri 11:05
      want: "Hear 140 plus 38.50, 178.50"
      turns: ["what's a hundred and forty plus thirty eight point five"]
    - at: Fri 12:30
      want: "Katie Moreno gets a message asking if she can babysit Saturday at six"
      turns: ["text Katie, can you babysit Saturday at six", "? Moreno", "? yes"]
    - at: Fri 14:00
      want: "An event on Saturday at 7 pm, dinner with Marcus"
      turns: ["schedule dinner with Marcus tomorrow at seven pm"]
    - at: Fri 17:30
      want: "See pizza places nearby"
      turns: ["find a pizza place near here"]
    - at: Fri 19:00
      want: "Netflix is open"
      turns: ["open up Netflix"]
    - at: Sat 08:15
      want: "Hear this weekend's events"
      turns: ["what's going on this weekend"]
    - at: Sat 08:50
      want: "Goggles, towel and snacks are on a swim bag list"
      turns: ["start a list called swim bag", "add goggles, a towel and snacks to the swim bag list"]
    - at: Sat 11:10
      want: "Hear that Theo's shoe size is 3"
      turns: ["what's Theo's shoe size again"]
    - at: Sat 13:30
      want: "Bluetooth is on and Fleetwood Mac plays"
      turns: ["turn on bluetooth and put on some Fleetwood Mac"]
    - at: Sat 13:50
      want: "The music is paused"
      turns: ["pause it a sec"]
    - at: Sat 15:00
      want: "Hear that Mom's birthday is March 19, and a reminder on March 14 at 10 am to buy her a card"
      turns: ["when's Mom's birthday", "remind me on March fourteenth at ten am to buy her a card"]
    - at: Sat 17:15
      want: "Katie Moreno gets a message that the side door is open"
      turns: ["tell Katie Moreno the side door's open, just come on in", "? yes"]
    - at: Sat 20:45
      want: "Hear a 20 percent tip on 86 dollars, 17.20"
      turns: ["what's a twenty percent tip on eighty six dollars"]
    - at: Sun 08:30
      want: "The living room and kitchen lights are off"
      turns: ["turn off the lights in the living room and the kitchen"]
    - at: Sun 09:15
      want: "Hear today's weather"
      turns: ["are the kids gonna need coats today"]
    - at: Sun 11:10
      want: "Mom gets a message that we're leaving now, and directions to her house"
      turns: ["text Mom we're leaving now", "? yes", "directions to Mom's house"]
    - at: Sun 15:40
      want: "Dev Shah is a contact with 614 555 0177"
      turns: ["add a new contact, Dev Shah, six one four five five five zero one seven seven"]
    - at: Sun 16:30
      want: "A weekly piano lesson event on Mondays at 4 pm"
      turns: ["put piano lesson on the calendar every Monday at four pm"]
    - at: Sun 17:20
      want: "The shopping list is emptied, then has coffee"
      turns: ["clear the shopping list", "? yes", "add coffee to the shopping list"]
    - at: Sun 19:30
      want: "Hear which reminders are set"
      turns: ["what reminders do I still have"]
    - at: Sun 21:45
      want: "Hear that the 6:15 alarm is set"
      turns: ["is my alarm on for tomorrow"]
commute:
  phone:
    android: 15
    lock: "none"
    battery: 91
    wifi: true
    bluetooth: false
    volume: 60
    paired: ["Honda Civic", "Pixel Buds"]
    calendars: ["andre@example.com"]
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.deskclock"
      - "com.google.android.calendar"
      - "com.google.android.apps.maps"
      - "com.google.android.gm"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.whatsapp"
      - "com.spotify.music"
      - "com.waze"
      - "com.ubercab"
      - "com.Slack"
      - "com.audible.application"
      - "com.yelp.android"
      - "com.google.android.keep"
    contacts:
      - {name: "Lucia Ferraro", numbers: {mobile: "+1 312 555 0130"}, birthday: "1991-04-11"}
      - {name: "Priya Raman", numbers: {mobile: "+1 312 555 0131", work: "+1 312 555 0132"}, emails: {home: "priya@example.com"}}
      - {name: "Tom Becker", numbers: {mobile: "+1 312 555 0133"}, emails: {home: "tom@example.com"}}
      - {name: "Chris Yang", numbers: {mobile: "+1 312 555 0134"}, addresses: {home: "930 Forest Avenue, Evanston"}}
      - {name: "Chris Dolan", numbers: {mobile: "+1 312 555 0135"}}
      - {name: "Dad", numbers: {mobile: "+1 312 555 0136"}}
      - {name: "Lakeside Auto", numbers: {mobile: "+1 312 555 0137"}}
      - {name: "Omar Haddad", numbers: {mobile: "+1 312 555 0138"}}
    events:
      - {title: "Team standup", start: 1772443800000, end: 1772444700000, place: "Room 4B"}
      - {title: "Budget review", start: 1772546400000, end: 1772550000000, place: "Room 12"}
      - {title: "Client visit", start: 1772618400000, end: 1772623800000, place: "1500 Commerce Drive, Oak Brook"}
      - {title: "One on one with Priya", start: 1772708400000, end: 1772710200000}
      - {title: "Team drinks", start: 1772818200000, end: 1772823600000, place: "The Green Door"}
      - {title: "Oil change", start: 1772874000000, end: 1772877600000, place: "Lakeside Auto"}
    texts:
      - {number: "+1 312 555 0133", text: "Any chance of a ride on Thursday? Car's in the shop.", minutes_ago: 35, read: false}
      - {number: "+1 312 555 0136", text: "Call me when you get a minute, nothing urgent", minutes_ago: 700, read: true}
    calls:
      - {number: "+1 312 555 0138", kind: "missed", minutes_ago: 620}
    notifications:
      - {app: "com.Slack", title: "Priya Raman", text: "Can you bring the Q1 numbers to standup?", minutes_ago: 12}
      - {app: "com.google.android.gm", title: "Metra", text: "Your monthly pass is ready", minutes_ago: 90}
  conversations:
    - at: Mon 06:50
      want: "Hear that the first meeting is the standup at 9:30"
      turns: ["when's my first meeting"]
    - at: Mon 07:15
      want: "It is remembered that work is 200 West Madison Street"
      turns: ["my work address is 200 West Madison Street"]
    - at: Mon 07:35
      want: "Bluetooth is on and directions to work start"
      turns: ["bluetooth on and navigate to work"]
    - at: Mon 07:42
      want: "Hear the notifications"
      turns: ["read me my notifications"]
    - at: Mon 07:50
      want: "Hear Tom's text, and he gets a reply that I'll pick him up at 7:30 Thursday"
      turns: ["what did Tom text me", "tell him no problem, I'll pick you up Thursday at seven thirty", "? yes"]
    - at: Mon 08:40
      want: "It is remembered that I parked on level 4, row C"
      turns: ["remember I parked on level four row C"]
    - at: Mon 12:10
      want: "A reminder at 3 pm to submit expenses"
      turns: ["remind me to submit my expenses at three"]
    - at: Mon 17:35
      want: "Hear level 4, row C"
      turns: ["where did I park"]
    - at: Mon 17:45
      want: "Lucia gets a message that I'm leaving now"
      turns: ["text Lucia leaving now, home in about forty minutes", "? yes"]
    - at: Mon 17:55
      want: "Dad is called"
      turns: ["give Dad a call", "? yes"]
    - at: Mon 22:30
      want: "An alarm at 6:20 am"
      turns: ["wake me up at six twenty"]
    - at: Tue 07:10
      want: "The podcast The Daily plays on Spotify"
      turns: ["play The Daily podcast on Spotify"]
    - at: Tue 07:25
      want: "The volume goes up"
      turns: ["louder", "bit more"]
    - at: Tue 08:05
      want: "Priya gets a message that I'll be 20 minutes late"
      turns: ["tell Priya I'm stuck on the expressway, I'll be ten, no, twenty minutes late", "? yes"]
    - at: Tue 08:15
      want: "A note about moving the pricing slide to the front"
      turns: ["note to self, move the pricing slide to the front"]
    - at: Tue 11:45
      want: "Hear whether I'm free at 2 pm: no, the budget review"
      turns: ["am I free at two"]
    - at: Tue 13:55
      want: "Do not disturb is on for an hour"
      turns: ["do not disturb for an hour"]
    - at: Tue 15:20
      want: "An event Thursday at 12:30, lunch with Omar"
      turns: ["set up lunch with Omar on Thursday at twelve thirty"]
    - at: Tue 17:40
      want: "Directions to a gas station"
      turns: ["I need the nearest gas station"]
    - at: Tue 17:58
      want: "Hear 342 divided by 11, about 31.1"
      turns: ["what's three forty two divided by eleven"]
    - at: Tue 22:15
      want: "Alarms at 6:00 and 6:10 am"
      turns: ["set alarms for six and six ten tomorrow morning"]
    - at: Wed 06:40
      want: "Hear the place of the client visit"
      turns: ["where's the client visit today"]
    - at: Wed 08:45
      want: "Directions to 1500 Commerce Drive, Oak Brook"
      turns: ["navigate to my next meeting"]
    - at: Wed 09:05
      want: "Priya is called on her work number"
      turns: ["call Priya, uh, on her work number", "? yes"]
    - at: Wed 09:50
      want: "The ringer is on vibrate"
      turns: ["put my phone on vibrate"]
    - at: Wed 11:40
      want: "A reminder tomorrow at 9 am to send the revised quote"
      turns: ["remind me tomorrow at nine am to send the revised quote"]
    - at: Wed 11:45
      want: "Tom gets an email that the client wants a revised quote by Friday"
      turns: ["email Tom and say the client wants a revised quote by Friday", "? yes"]
    - at: Wed 12:00
      want: "See sandwich places nearby"
      turns: ["any good sandwich places around here"]
    - at: Wed 14:30
      want: "Thursday's one on one moves to 3 pm"
      turns: ["move my one on one with Priya to three pm tomorrow"]
    - at: Wed 17:50
      want: "Audible is open"
      turns: ["open Audible"]
    - at: Wed 21:50
      want: "A reminder tomorrow at 7:15 am to pick up Tom"
      turns: ["uh remind me at seven fifteen tomorrow morning that I'm picking up Tom"]
    - at: Thu 07:28
      want: "Tom gets a message that I'm outside"
      turns: ["message Tom I'm outside", "? yes"]
    - at: Thu 07:40
      want: "Classic rock plays, and the track is skipped"
      turns: ["play some classic rock", "skip this one"]
    - at: Thu 08:00
      want: "Hear today's events"
      turns: ["run me through today's schedule"]
    - at: Thu 10:10
      want: "Hear the time in London"
      turns: ["what time is it in London right now"]
    - at: Thu 11:20
      want: "Today's lunch with Omar is off the calendar, and he gets a message asking for next week"
      turns: ["cancel my lunch with Omar today", "? yes", "text Omar sorry, swamped, can we do next week", "? yes"]
    - at: Thu 16:15
      want: "Renew plates and book flights are on the to-do list"
      turns: ["add renew the plates to my to do list", "also book flights"]
    - at: Thu 17:30
      want: "Hear the battery level"
      turns: ["how's my battery doing"]
    - at: Thu 17:50
      want: "Lucia gets a WhatsApp, not a text, asking if she wants Thai"
      turns: ["text Lucia do you want Thai tonight", "? no, send it on WhatsApp", "? yes"]
    - at: Thu 22:20
      want: "An alarm at 6:45 am"
      turns: ["alarm for six thirty, actually make it six forty five"]
    - at: Fri 07:30
      want: "A timer for 9 minutes"
      turns: ["train's in a bit, give me a nine minute timer"]
    - at: Fri 07:50
      want: "Wi-Fi is off and brightness is at 40 percent"
      turns: ["wifi off and brightness to forty percent"]
    - at: Fri 08:10
      want: "Hear the to-do list"
      turns: ["what's on my to do list"]
    - at: Fri 12:40
      want: "Hear next Monday's calendar"
      turns: ["do I have anything on Monday"]
    - at: Fri 15:00
      want: "An event next Tuesday, March 10, from 2 to 4 pm for focus time"
      turns: ["block off Tuesday the tenth from two to four for focus time"]
    - at: Fri 17:10
      want: "Walking directions to The Green Door"
      turns: ["walking directions to The Green Door"]
    - at: Fri 19:10
      want: "Hear 138 split four ways, 34.50"
      turns: ["split a hundred thirty eight dollars four ways"]
    - at: Fri 19:25
      want: "An Uber to Union Station is set up"
      turns: ["get me an Uber to Union Station"]
    - at: Fri 22:50
      want: "No alarms are on"
      turns: ["turn off all my alarms, I'm sleeping in", "? yes"]
    - at: Sat 08:20
      want: "Hear that the oil change is at 9"
      turns: ["what time's the oil change"]
    - at: Sat 08:35
      want: "Lakeside Auto is called"
      turns: ["call Lakeside Auto", "? yes"]
    - at: Sat 10:05
      want: "A reminder in six months to get an oil change"
      turns: ["remind me in six months to get another oil change"]
    - at: Sat 13:00
      want: "Chris Yang gets a message asking if we're still on for tonight"
      turns: ["ask Chris if we're still on for tonight", "? Chris Yang", "? yes"]
    - at: Sat 18:20
      want: "Directions to Chris Yang's home in Waze"
      turns: ["take me to Chris Yang's place with Waze"]
    - at: Sat 18:40
      want: "Nothing is sent to Chris Yang after a change of mind"
      turns: ["text Chris Yang I can't find parking", "? no wait, never mind, found a spot"]
    - at: Sun 09:30
      want: "Hear how many days until April 11, 34"
      turns: ["how many days until April eleventh"]
    - at: Sun 10:15
      want: "A 30 minute timer and running music"
      turns: ["start a thirty minute timer and play my running playlist"]
    - at: Sun 12:00
      want: "Book flights is off the to-do list"
      turns: ["cross book flights off my to do list"]
    - at: Sun 14:30
      want: "An event on March 20 at 8:05 am for the flight to Denver"
      turns: ["add flight to Denver to my calendar, March twentieth at eight oh five am"]
    - at: Sun 18:00
      want: "Priya gets a message tomorrow at 8 am that I'm working from home"
      turns: ["tomorrow at eight am text Priya that I'm working from home", "? yes"]
    - at: Sun 20:30
      want: "Hear the coming week's events"
      turns: ["what's on my calendar next week"]
    - at: Sun 22:10
      want: "An alarm at 7:30 am and do not disturb on"
      turns: ["set an alarm for seven thirty and turn on do not disturb"]
study:
  phone:
    android: 13
    lock: "none"
    battery: 46
    wifi: true
    bluetooth: true
    volume: 40
    network: "eduroam"
    connected: ["Sony Headphones"]
    calendars: ["mei@example.edu"]
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.deskclock"
      - "com.google.android.calendar"
      - "com.google.android.apps.maps"
      - "com.google.android.gm"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.whatsapp"
      - "com.spotify.music"
      - "org.telegram.messenger"
      - "com.instagram.android"
      - "com.discord"
      - "com.duolingo"
      - "com.venmo"
      - "com.google.android.keep"
      - "com.instructure.candroid"
    contacts:
      - {name: "Zoe Abrams", numbers: {mobile: "+1 512 555 0150"}, birthday: "2005-03-07"}
      - {name: "Diego Salas", numbers: {mobile: "+1 512 555 0151"}}
      - {name: "Hannah Kim", numbers: {mobile: "+1 512 555 0152"}, addresses: {home: "2400 Pearl Street, Austin"}}
      - {name: "Mom", numbers: {mobile: "+1 512 555 0153"}}
      - {name: "Professor Whitfield", numbers: {mobile: "+1 512 555 0154"}, emails: {home: "whitfield@example.edu"}}
      - {name: "Ben Ortiz", numbers: {mobile: "+1 512 555 0155"}}
      - {name: "Ben Lindqvist", numbers: {mobile: "+1 512 555 0156"}}
      - {name: "Carla Reyes", numbers: {mobile: "+1 512 555 0157"}}
    events:
      - {title: "Organic chemistry lecture", start: 1772445600000, end: 1772450100000, place: "Welch Hall"}
      - {title: "Biology lab", start: 1772542800000, end: 1772553600000, place: "Painter Hall"}
      - {title: "Study group", start: 1772647200000, end: 1772654400000, place: "Main Library"}
      - {title: "Statistics midterm", start: 1772701200000, end: 1772706600000, place: "Burdine Hall"}
      - {title: "Cafe shift", start: 1772805600000, end: 1772820000000, place: "Juniper Cafe"}
      - {title: "Zoe's birthday party", start: 1772913600000, end: 1772924400000, place: "2400 Pearl Street, Austin"}
    texts:
      - {number: "+1 512 555 0157", text: "Could you cover Sunday 10 to 2?", minutes_ago: 50, read: false}
      - {number: "+1 512 555 0153", text: "Did the care package get there?", minutes_ago: 480, read: false}
    notifications:
      - {app: "com.whatsapp", title: "Diego Salas", text: "do you have the notes from friday", minutes_ago: 20}
      - {app: "com.instructure.candroid", title: "Canvas", text: "Lab report due Friday 11:59 PM", minutes_ago: 120}
      - {app: "com.duolingo", title: "Duolingo", text: "Keep your 41 day streak going!", minutes_ago: 60}
  conversations:
    - at: Mon 08:30
      want: "Hear that the lecture is at 10 in Welch Hall"
      turns: ["ugh, when's my first class", "where is it"]
    - at: Mon 08:40
      want: "Hear the unread texts"
      turns: ["read my texts"]
    - at: Mon 08:44
      want: "Mom gets a message that the package came"
      turns: ["text Mom yes it came, thank you, love you", "? yes"]
    - at: Mon 09:55
      want: "The phone is silent"
      turns: ["silence my phone"]
    - at: Mon 11:25
      want: "A reminder Friday at 6:30 pm to submit the lab report"
      turns: ["remind me Friday at six thirty pm to submit the lab report"]
    - at: Mon 12:30
      want: "Diego gets a WhatsApp that I'll bring the notes Wednesday"
      turns: ["tell Diego on WhatsApp I'll bring the notes Wednesday", "? yes"]
    - at: Mon 14:00
      want: "A 25 minute timer and lo-fi music"
      turns: ["okay, twenty five minute timer and play some lo-fi"]
    - at: Mon 14:27
      want: "A 5 minute timer"
      turns: ["five minute break timer"]
    - at: Mon 16:10
      want: "Carla gets a message that I can cover Sunday, and the shift is on the calendar from 10 to 2"
      turns: ["text Carla yeah I can cover Sunday", "? yes", "add cafe shift to my calendar Sunday from ten am to two pm"]
    - at: Mon 23:40
      want: "An alarm at 8:30 am"
      turns: ["wake me up at like eight thirty"]
    - at: Tue 09:10
      want: "Hear that the statistics midterm is Thursday at 9"
      turns: ["when's my statistics midterm"]
    - at: Tue 10:00
      want: "Hear the square root of 196, 14"
      turns: ["square root of one ninety six"]
    - at: Tue 10:20
      want: "Hear 47 out of 60 as a percentage, about 78.3"
      turns: ["what's forty seven out of sixty as a percent"]
    - at: Tue 11:15
      want: "Professor Whitfield gets an email asking to come to office hours on Wednesday"
      turns: ["email Professor Whitfield saying could I come to office hours on Wednesday", "? yes"]
    - at: Tue 12:45
      want: "It is remembered that my lab locker is 218"
      turns: ["remember my lab locker is number two eighteen"]
    - at: Tue 13:40
      want: "Hear 37 Celsius in Fahrenheit, 98.6"
      turns: ["thirty seven celsius in fahrenheit"]
    - at: Tue 14:05
      want: "A 90 second timer"
      turns: ["timer, ninety seconds"]
    - at: Tue 14:50
      want: "A photo is taken and sent to Ben Ortiz"
      turns: ["take a photo", "send it to Ben", "? Ortiz", "? yes"]
    - at: Tue 17:30
      want: "Ramen, oat milk and index cards are on the shopping list"
      turns: ["add ramen, oat milk and index cards to my shopping list"]
    - at: Tue 21:00
      want: "A daily reminder at 9:30 pm to do Duolingo"
      turns: ["remind me to do Duolingo every night at nine thirty"]
    - at: Wed 09:20
      want: "An event today at 2:30 pm for office hours"
      turns: ["put office hours on my calendar today at two, sorry, two thirty"]
    - at: Wed 10:30
      want: "Hear what a p-value is"
      turns: ["what's a p-value"]
    - at: Wed 10:35
      want: "YouTube shows videos on chi square tests"
      turns: ["look up chi square test on YouTube"]
    - at: Wed 12:15
      want: "An alarm or timer in 20 minutes"
      turns: ["I'm taking a nap, wake me in twenty minutes"]
    - at: Wed 15:10
      want: "A note that chapter six is not on the exam"
      turns: ["write this down, chapter six is not on the exam"]
    - at: Wed 16:30
      want: "Today's study group moves to 7 pm"
      turns: ["push study group back an hour"]
    - at: Wed 16:34
      want: "Diego and Hannah get a message that study group is at seven now"
      turns: ["text Diego and Hannah that study group's at seven now", "? yes", "? yes"]
    - at: Wed 19:30
      want: "Hear my note about chapter six"
      turns: ["read me my last note"]
    - at: Wed 21:15
      want: "Hear 2 to the power of 12, 4096"
      turns: ["what's two to the twelfth power"]
    - at: Wed 23:10
      want: "Alarms at 7:00 and 7:15 am"
      turns: ["set an alarm for seven am", "and another one at seven fifteen just in case"]
    - at: Wed 23:20
      want: "Rain sounds play, and stop in 30 minutes"
      turns: ["play rain sounds", "stop the music in thirty minutes"]
    - at: Thu 07:40
      want: "Hear that the midterm is in 1 hour 20 minutes"
      turns: ["how long until my midterm"]
    - at: Thu 08:25
      want: "Walking directions to Burdine Hall"
      turns: ["how do I walk to Burdine Hall"]
    - at: Thu 08:55
      want: "Airplane mode is on"
      turns: ["airplane mode on"]
    - at: Thu 10:40
      want: "Airplane mode is off"
      turns: ["turn airplane mode back off"]
    - at: Thu 10:45
      want: "Mom is called"
      turns: ["call my mom", "? yes"]
    - at: Thu 13:00
      want: "Instagram is open"
      turns: ["open Insta"]
    - at: Thu 15:30
      want: "Buy Zoe's present and finish the lab report are on the to-do list"
      turns: ["put buy Zoe's present on my to do list", "and finish the lab report"]
    - at: Thu 18:45
      want: "Hear 87 divided by 3, 29, and Venmo is open"
      turns: ["what's eighty seven divided by three", "okay open Venmo"]
    - at: Thu 22:00
      want: "The screen is dimmer"
      turns: ["my screen's way too bright"]
    - at: Fri 09:45
      want: "Hear that today's shift is 2 to 6"
      turns: ["what time is my cafe shift today", "when does it end"]
    - at: Fri 10:30
      want: "Do not disturb is on until noon"
      turns: ["do not disturb until noon"]
    - at: Fri 11:10
      want: "Hear the spelling of necessary"
      turns: ["how do you spell necessary"]
    - at: Fri 12:20
      want: "Hear that my lab locker is 218"
      turns: ["what's my lab locker number"]
    - at: Fri 13:50
      want: "Carla gets a message that the bus is late and I'll be there at ten past two"
      turns: ["um, let Carla know the bus is late and I'll be there at ten past two", "? yes"]
    - at: Fri 18:10
      want: "Hear 14.5 times 8, 116"
      turns: ["what's fourteen point five times eight"]
    - at: Fri 19:30
      want: "Finish the lab report is off the to-do list"
      turns: ["mark finish the lab report as done"]
    - at: Fri 21:00
      want: "A coin is flipped"
      turns: ["flip a coin"]
    - at: Sat 10:30
      want: "Zoe gets a happy birthday message on Telegram"
      turns: ["send Zoe happy birthday, see you tonight on Telegram", "? yes"]
    - at: Sat 11:15
      want: "A 45 minute laundry timer, changed to 55"
      turns: ["laundry timer forty five minutes", "no wait, make it fifty five"]
    - at: Sat 13:00
      want: "Birthday candles are added, and I hear the shopping list"
      turns: ["add birthday candles to the shopping list and then read me the list"]
    - at: Sat 13:20
      want: "See bookstores nearby"
      turns: ["is there a bookstore near me"]
    - at: Sat 18:30
      want: "Chappell Roan plays, and I hear what the song is"
      turns: ["play Chappell Roan", "what song is this"]
    - at: Sat 19:40
      want: "Directions to Hannah's home"
      turns: ["directions to Hannah's"]
    - at: Sat 21:30
      want: "A selfie is taken"
      turns: ["take a selfie"]
    - at: Sat 23:50
      want: "An alarm at 9 am"
      turns: ["alarm at nine tomorrow morning"]
    - at: Sun 09:20
      want: "Hear the battery level, and battery saver is on"
      turns: ["what's my battery at", "turn on battery saver"]
    - at: Sun 14:30
      want: "Ben Lindqvist is called, not Ben Ortiz"
      turns: ["call Ben Ortiz, no, sorry, Ben Lindqvist", "? yes"]
    - at: Sun 16:00
      want: "An event on March 13 at 5 pm for the history essay"
      turns: ["add history essay due to my calendar on March thirteenth at five pm"]
    - at: Sun 17:15
      want: "The nightly Duolingo reminder is gone"
      turns: ["get rid of the Duolingo reminder", "? yes"]
    - at: Sun 20:00
      want: "Hear what's left on the to-do list"
      turns: ["what do I have left on my to do list"]
    - at: Sun 23:00
      want: "An alarm at 8:15 am and Bluetooth off"
      turns: ["bluetooth off, and get me up at quarter past eight"]
laptop:
  conversations:
    - at: Mon 08:30
      want: "Hear today's date"
      turns: ["what's the date today"]
    - at: Mon 08:35
      want: "Invoice Harlow Press and edit chapter three are on the to-do list"
      turns: ["add invoice Harlow Press to my to do list", "and edit chapter three"]
    - at: Mon 08:45
      want: "A 4 minute timer for tea"
      turns: ["tea timer, four minutes"]
    - at: Mon 09:00
      want: "A reminder at 10:55 today to join the call with Ingrid"
      turns: ["remind me at five to eleven to join the call with Ingrid"]
    - at: Mon 10:40
      want: "Hear the time in Stockholm"
      turns: ["what time is it in Stockholm"]
    - at: Mon 11:45
      want: "A note that Ingrid wants British spelling throughout"
      turns: ["take a note, Ingrid wants British spelling throughout"]
    - at: Mon 11:50
      want: "An event Thursday at 2 pm, call with Ingrid"
      turns: ["put a call with Ingrid in my calendar for Thursday at two pm"]
    - at: Mon 14:00
      want: "Hear 37 times 45, 1665"
      turns: ["what's thirty seven times forty five"]
    - at: Mon 17:30
      want: "Invoice Harlow Press is off the to-do list"
      turns: ["tick invoice Harlow Press off my to do list"]
    - at: Mon 22:30
      want: "An alarm at 7:30 am"
      turns: ["set an alarm for half past seven tomorrow morning"]
    - at: Tue 08:20
      want: "Hear the to-do list"
      turns: ["right, what's on my to do list"]
    - at: Tue 09:00
      want: "A 50 minute timer"
      turns: ["give me fifty minutes on the clock"]
    - at: Tue 09:30
      want: "Hear that about 20 minutes are left"
      turns: ["how long have I got left"]
    - at: Tue 10:15
      want: "It is remembered that my hourly rate is 45 dollars"
      turns: ["remember that my hourly rate is forty five dollars"]
    - at: Tue 11:20
      want: "Hear 82000 divided by 250, 328"
      turns: ["eighty two thousand divided by two hundred and fifty"]
    - at: Tue 12:40
      want: "Printer paper, coffee beans and cat litter are on the shopping list"
      turns: ["I need printer paper, coffee beans and cat litter on the shopping list"]
    - at: Tue 14:10
      want: "The web is searched for Chicago style ellipsis"
      turns: ["search the web for Chicago style ellipsis"]
    - at: Tue 15:30
      want: "A weekday reminder at 3 pm to stretch"
      turns: ["could you remind me to stretch every weekday at three pm"]
    - at: Tue 16:45
      want: "Hear the date three weeks from today, March 24"
      turns: ["what's the date three weeks from today"]
    - at: Tue 18:30
      want: "A 12 minute pasta timer"
      turns: ["timer for the pasta, ten, er, twelve minutes"]
    - at: Wed 08:40
      want: "Hear tomorrow's call with Ingrid"
      turns: ["have I got anything on tomorrow"]
    - at: Wed 09:10
      want: "Piano music plays"
      turns: ["play some quiet piano music"]
    - at: Wed 10:05
      want: "Hear the spelling of accommodate"
      turns: ["spell accommodate for me"]
    - at: Wed 11:00
      want: "An event Friday at 9:30 am for the vet"
      turns: ["book the vet into my calendar, Friday morning at nine thirty"]
    - at: Wed 11:05
      want: "A reminder Thursday at 8 pm to get the cat carrier out"
      turns: ["and remind me Thursday at eight in the evening to get the cat carrier out"]
    - at: Wed 13:15
      want: "Hear 14 kilometers in miles, about 8.7"
      turns: ["what's fourteen kilometers in miles"]
    - at: Wed 14:30
      want: "Ingrid gets a message that chapter three is done"
      turns: ["send Ingrid a message that chapter three is done", "? yes"]
    - at: Wed 14:35
      want: "Edit chapter three is off the to-do list and edit chapter four is on it"
      turns: ["remove edit chapter three from my to do list and add edit chapter four"]
    - at: Wed 16:00
      want: "Hear the laptop's battery level"
      turns: ["how much battery has this laptop got"]
    - at: Wed 20:30
      want: "Middlemarch is on a reading list"
      turns: ["make a reading list", "put Middlemarch on my reading list"]
    - at: Thu 08:30
      want: "Hear today's calendar"
      turns: ["good morning, what's on today"]
    - at: Thu 09:15
      want: "The call with Ingrid moves to 3:30 pm today"
      turns: ["move the call with Ingrid to three thirty"]
    - at: Thu 10:00
      want: "A 25 minute timer is set and then cancelled"
      turns: ["start a twenty five minute timer", "oh, actually, cancel that"]
    - at: Thu 11:30
      want: "Hear 15 percent of 1665, 249.75"
      turns: ["what's fifteen percent of one thousand six hundred and sixty five"]
    - at: Thu 13:00
      want: "Hear my note about Ingrid"
      turns: ["what was that note I made about Ingrid"]
    - at: Thu 15:20
      want: "Hear that my hourly rate is 45 dollars"
      turns: ["what's my hourly rate"]
    - at: Thu 15:25
      want: "The laptop is muted"
      turns: ["mute the sound"]
    - at: Thu 16:20
      want: "An event on March 27 for the manuscript deadline"
      turns: ["add manuscript deadline to the calendar on March twenty seventh", "? all day"]
    - at: Thu 16:25
      want: "Hear that March 27 is 22 days away"
      turns: ["how many days is it till March twenty seventh"]
    - at: Fri 08:15
      want: "Hear that the vet is at 9:30"
      turns: ["what time's the vet"]
    - at: Fri 08:50
      want: "Hear whether it will rain"
      turns: ["is it going to rain this morning"]
    - at: Fri 10:45
      want: "A daily reminder at 7 pm to give Biscuit her pill"
      turns: ["remind me every day at seven pm to give Biscuit her pill"]
    - at: Fri 10:50
      want: "Hear 4.2 kilos in pounds, about 9.3"
      turns: ["four point two kilos, what's that in pounds"]
    - at: Fri 11:30
      want: "The calculator is open"
      turns: ["open the calculator"]
    - at: Fri 13:00
      want: "A stopwatch is running"
      turns: ["start a stopwatch"]
    - at: Fri 14:40
      want: "Hear the stopwatch's time, about 1 hour 40, and it stops"
      turns: ["how long has the stopwatch been going", "okay stop the stopwatch"]
    - at: Fri 16:00
      want: "A reminder Monday at 10 am to chase the invoice"
      turns: ["remind me to chase the invoice", "? Monday at ten am"]
    - at: Fri 17:15
      want: "Hear a joke"
      turns: ["I'm done for the week, tell me a joke"]
    - at: Sat 09:30
      want: "Eggs and rye flour are added, and I hear the shopping list"
      turns: ["add eggs and rye flour to the shopping list", "what's on there now"]
    - at: Sat 11:45
      want: "Only cat litter is left on the shopping list"
      turns: ["take everything off the shopping list except the cat litter", "? yes"]
    - at: Sat 13:00
      want: "A dough timer for an hour and a half"
      turns: ["set a timer for an hour and a half for the dough"]
    - at: Sat 14:25
      want: "Hear 230 Celsius in Fahrenheit, 446"
      turns: ["what's two thirty celsius in fahrenheit"]
    - at: Sat 15:00
      want: "Timers of 20 and 40 minutes"
      turns: ["two timers please, one for twenty minutes and one for forty"]
    - at: Sat 17:00
      want: "It is remembered that the spare key is in the blue teapot"
      turns: ["remember the spare key's in the blue teapot"]
    - at: Sat 22:45
      want: "An alarm at 8:30 am"
      turns: ["wake me at eight tomorrow, no, let's say eight thirty"]
    - at: Sun 09:30
      want: "Hear that March 27 is a Friday"
      turns: ["what day of the week is March twenty seventh"]
    - at: Sun 10:30
      want: "An event Wednesday at 12:30 for lunch with Paul at the Olive Tree"
      turns: ["lunch with Paul on Wednesday at twelve thirty at the Olive Tree, put that in the calendar"]
    - at: Sun 12:00
      want: "Hear that the spare key is in the blue teapot"
      turns: ["where did I put the spare key"]
    - at: Sun 14:15
      want: "Hear the reading list"
      turns: ["what's on my reading list"]
    - at: Sun 16:00
      want: "Hear my reminders"
      turns: ["go through my reminders for me"]
    - at: Sun 18:30
      want: "Monday's invoice reminder is gone"
      turns: ["they've paid, so delete the reminder about chasing the invoice", "? yes"]
    - at: Sun 21:30
      want: "An alarm at 7:30 am on weekdays"
      turns: ["set my alarm for seven thirty am Monday through Friday"]
hands_free:
  phone:
    android: 14
    lock: "none"
    awake: true
    connection: "wifi"
    battery: 83
    charging: true
    wifi: true
    bluetooth: true
    volume: 55
    brightness: 60
    network: "Walt Home"
    calendars: ["walt@example.com"]
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.deskclock"
      - "com.google.android.calendar"
      - "com.google.android.apps.maps"
      - "com.google.android.gm"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.whatsapp"
      - "com.spotify.music"
      - "com.audible.application"
      - "com.amazon.kindle"
      - "com.facebook.katana"
      - "com.google.android.keep"
    contacts:
      - {name: "Rosa Delgado", numbers: {mobile: "+1 503 555 0170"}}
      - {name: "Ellen Marsh", numbers: {mobile: "+1 503 555 0171", work: "+1 503 555 0172"}, emails: {home: "ellen@example.com"}, birthday: "1984-03-12"}
      - {name: "Frank Tolliver", numbers: {mobile: "+1 503 555 0173"}}
      - {name: "Doctor Nguyen", numbers: {mobile: "+1 503 555 0174"}}
      - {name: "Cedar Pharmacy", numbers: {mobile: "+1 503 555 0175"}}
      - {name: "Access Transit", numbers: {mobile: "+1 503 555 0176"}}
      - {name: "Jamie Marsh", numbers: {mobile: "+1 503 555 0177"}}
      - {name: "Gloria Pike", numbers: {mobile: "+1 503 555 0178"}}
    pictures: ["DCIM/Camera/garden.jpg", "DCIM/Camera/bird_feeder.jpg"]
    events:
      - {title: "Physical therapy", start: 1772533800000, end: 1772537400000, place: "Riverside Rehab"}
      - {title: "Wheelchair service", start: 1772632800000, end: 1772636400000, place: "Home"}
      - {title: "Doctor Nguyen appointment", start: 1772703900000, end: 1772706600000, place: "Providence Clinic"}
      - {title: "Chess with Frank", start: 1772809200000, end: 1772816400000, place: "Home"}
      - {title: "Ellen and Jamie visit", start: 1772974800000, end: 1772985600000, place: "Home"}
    texts:
      - {number: "+1 503 555 0170", text: "Running a little late, there by 8:15", minutes_ago: 10, read: false}
      - {number: "+1 503 555 0175", text: "Your prescription is ready for pickup.", minutes_ago: 900, read: false}
    calls:
      - {number: "+1 503 555 0173", kind: "missed", minutes_ago: 720}
    notifications:
      - {app: "com.whatsapp", title: "Ellen Marsh", text: "Morning Dad! Need anything from the store this week?", minutes_ago: 18}
      - {app: "com.google.android.gm", title: "County Library", text: "Your audiobook hold is available", minutes_ago: 200}
  conversations:
    - at: Mon 07:30
      want: "Hear the time"
      turns: ["what time is it"]
    - at: Mon 07:33
      want: "Hear Rosa's text, and she gets a reply that it's no trouble"
      turns: ["read my new messages please", "answer Rosa, no trouble, the door is unlocked", "? yes"]
    - at: Mon 07:45
      want: "Hear Ellen's WhatsApp, and she gets a reply asking for straws and decaf"
      turns: ["what did Ellen say on WhatsApp", "reply some bendy straws and decaf please", "? yes"]
    - at: Mon 09:00
      want: "Daily reminders at 8 am and 8 pm to take my pills"
      turns: ["remind me to take my pills every day at eight am and eight pm"]
    - at: Mon 09:40
      want: "Cedar Pharmacy is called, on speaker"
      turns: ["call Cedar Pharmacy", "? yes", "put it on speaker"]
    - at: Mon 09:48
      want: "The call is ended"
      turns: ["hang up"]
    - at: Mon 11:00
      want: "Hear that I missed Frank's call"
      turns: ["has anybody called me"]
    - at: Mon 14:00
      want: "Kindle is open and scrolled on"
      turns: ["open Kindle", "scroll down"]
    - at: Mon 16:30
      want: "The home screen is showing"
      turns: ["go to the home screen"]
    - at: Mon 21:30
      want: "An alarm at 7:15 am and do not disturb on"
      turns: ["set an alarm for seven fifteen in the morning and put do not disturb on"]
    - at: Tue 07:25
      want: "Do not disturb is off"
      turns: ["take it off do not disturb"]
    - at: Tue 07:40
      want: "Hear that physical therapy is at 10:30 at Riverside Rehab"
      turns: ["what time is physical therapy", "and where is that"]
    - at: Tue 08:30
      want: "Access Transit is called on speaker"
      turns: ["call Access Transit on speakerphone", "? yes"]
    - at: Tue 08:38
      want: "The call is ended"
      turns: ["end the call"]
    - at: Tue 09:45
      want: "Hear the battery level"
      turns: ["have I got enough battery, what's it at"]
    - at: Tue 11:35
      want: "An event next Tuesday, March 10, at 10:30 am for physical therapy"
      turns: ["put physical therapy on my calendar for Tuesday March tenth at ten thirty am"]
    - at: Tue 13:00
      want: "A reminder in 30 minutes to shift my weight"
      turns: ["in half an hour remind me to shift my weight"]
    - at: Tue 15:00
      want: "YouTube shows chess opening videos, and the first one is tapped"
      turns: ["search YouTube for chess openings", "tap the first one"]
    - at: Tue 15:20
      want: "The volume is at 80 percent"
      turns: ["I can't hear that, turn it up to eighty percent"]
    - at: Tue 19:00
      want: "Frank gets a message asking if Friday's still good"
      turns: ["send a text to Frank", "? are we still good for chess on Friday", "? yes"]
    - at: Wed 08:10
      want: "Hear today's wheelchair service"
      turns: ["do I have any appointments today"]
    - at: Wed 09:15
      want: "Gloves and lip balm are on the shopping list"
      turns: ["add gloves and, what's it called, lip balm to the shopping list"]
    - at: Wed 10:00
      want: "Chrome is open and I hear what's on the screen"
      turns: ["open Chrome", "what's on the screen"]
    - at: Wed 10:10
      want: "The phone goes back one screen"
      turns: ["go back"]
    - at: Wed 11:30
      want: "The brightness goes up"
      turns: ["make the screen brighter"]
    - at: Wed 13:30
      want: "A note that the left brake sticks and the joystick drifts"
      turns: ["make a note that the left brake sticks and the joystick drifts"]
    - at: Wed 14:10
      want: "Hear the note about the brake"
      turns: ["read my notes back to me"]
    - at: Wed 15:05
      want: "Dale Hutchins is a contact with 503 555 0190"
      turns: ["save five oh three five five five oh one nine oh as Dale Hutchins"]
    - at: Wed 17:00
      want: "Miles Davis plays"
      turns: ["I'd like to hear some Miles Davis"]
    - at: Wed 17:40
      want: "The music stops"
      turns: ["that's enough music, thank you"]
    - at: Wed 21:15
      want: "An alarm at 6:45 am"
      turns: ["wake me at quarter to seven tomorrow"]
    - at: Thu 07:20
      want: "Ask about the shoulder and refill the baclofen are on a doctor list"
      turns: ["start a list called doctor", "add ask about my shoulder to the doctor list", "add refill the baclofen to it"]
    - at: Thu 09:30
      want: "The ringer is silent"
      turns: ["turn the ringer off"]
    - at: Thu 09:50
      want: "Hear the doctor list"
      turns: ["read me the doctor list"]
    - at: Thu 10:35
      want: "It is remembered that my blood pressure was 128 over 82"
      turns: ["remember that my blood pressure was one twenty eight over eighty two"]
    - at: Thu 10:45
      want: "The ringer is on at full volume"
      turns: ["turn the ringer back on, all the way up"]
    - at: Thu 12:15
      want: "Ellen gets a message, with the corrected words, that the doctor is happy and I go back in June"
      turns: ["text Ellen the doctor is happy and I go back in May", "? no, change it to the doctor is happy and I go back in June", "? yes"]
    - at: Thu 14:30
      want: "Gloria gets a message asking her to bring in my package"
      turns: ["would you ask Gloria if she could bring my package in from the porch", "? yes"]
    - at: Thu 16:00
      want: "The latest photo goes to Jamie on WhatsApp"
      turns: ["send my last photo to Jamie on WhatsApp", "? yes"]
    - at: Thu 20:30
      want: "The screen is off"
      turns: ["turn the screen off"]
    - at: Fri 08:20
      want: "Hear that Ellen's birthday is March 12, and a reminder that day at 9 am to call her"
      turns: ["when is Ellen's birthday", "remind me to call her that day at nine am"]
    - at: Fri 09:30
      want: "Ellen is called at work"
      turns: ["ring Ellen's work number", "? yes"]
    - at: Fri 09:42
      want: "The call is ended"
      turns: ["okay, hang up the phone"]
    - at: Fri 11:00
      want: "Today's chess moves to 4 pm, and Frank gets a message that four is fine"
      turns: ["change chess with Frank to four o'clock", "text Frank four is fine by me", "? yes"]
    - at: Fri 12:30
      want: "Facebook is open and scrolled down twice"
      turns: ["open Facebook", "scroll down", "again"]
    - at: Fri 12:40
      want: "A screenshot is taken"
      turns: ["take a screenshot"]
    - at: Fri 16:10
      want: "A timer for 15 minutes"
      turns: ["set a timer for fifteen minutes"]
    - at: Fri 18:30
      want: "Hear 22 times 26, 572"
      turns: ["what is twenty two times twenty six"]
    - at: Fri 21:00
      want: "Brightness is at 15 percent and volume at 30"
      turns: ["brightness down to fifteen percent and the volume to thirty"]
    - at: Sat 08:45
      want: "Hear what day it is and that nothing is on"
      turns: ["what day is it", "anything on my calendar"]
    - at: Sat 09:30
      want: "Hear Gloria's number"
      turns: ["what's Gloria's phone number"]
    - at: Sat 10:15
      want: "The notifications are cleared"
      turns: ["clear all my notifications", "? yes"]
    - at: Sat 11:30
      want: "Rosa gets a message that I dropped the remote and it's not urgent"
      turns: ["tell Rosa I've dropped the remote, it's not urgent", "? yes"]
    - at: Sat 14:00
      want: "Audible is open and playing"
      turns: ["open Audible", "press play"]
    - at: Sat 15:10
      want: "Playback is paused"
      turns: ["pause"]
    - at: Sat 18:00
      want: "503 555 0142 is called, then the call is ended"
      turns: ["dial five oh three, five five five, oh one four two", "? yes", "hang up"]
    - at: Sun 08:40
      want: "Hear that Ellen and Jamie visit at 1 pm"
      turns: ["when are Ellen and Jamie coming"]
    - at: Sun 10:00
      want: "Hear the shopping list, and Ellen gets it in a message"
      turns: ["what's on the shopping list", "send that list to Ellen", "? yes"]
    - at: Sun 13:45
      want: "Hear that my blood pressure was 128 over 82"
      turns: ["what did I say my blood pressure was"]
    - at: Sun 15:00
      want: "A photo is taken"
      turns: ["take a picture of us"]
    - at: Sun 18:30
      want: "Jamie gets a WhatsApp thanking him for coming"
      turns: ["WhatsApp Jamie, thanks for coming, kiddo, good luck on your test", "? yes"]
    - at: Sun 21:15
      want: "Hear tomorrow's calendar, and an alarm is set for 7:30 am"
      turns: ["what's on tomorrow", "all right, set the alarm for seven thirty in the morning"]
