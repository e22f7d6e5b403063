household:
  phone:
    android: 14
    battery: 64
    volume: 50
    wifi: true
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, com.yelp.android,
      com.amazon.mShop.android.shopping, com.netflix.mediaclient]
    contacts:
    - name: Tom Walsh
      numbers: {mobile: +1 202 555 0110}
      emails: {home: tom@example.com}
    - name: Mom
      numbers: {mobile: +1 202 555 0111}
      emails: {home: mom@example.com}
      birthday: '1956-03-14'
    - name: Sarah Klein
      numbers: {mobile: +1 202 555 0112}
      emails: {home: sklein@example.com}
    - name: Sarah Dunn
      numbers: {mobile: +1 202 555 0113}
      addresses: {home: '52 Elm Street, Arlington'}
    - name: Oakwood School
      numbers: {mobile: +1 202 555 0114}
    - name: Mike Plumber
      numbers: {mobile: +1 202 555 0115}
    - name: Jess Carter
      numbers: {mobile: +1 202 555 0116}
    - name: Anita Patel
      numbers: {mobile: +1 202 555 0117}
      emails: {home: apatel@example.com}
    texts:
    - {number: +1 202 555 0112, text: 'Any chance you could do pickup on Thursday?', minutes_ago: 25, read: false}
    - {number: +1 202 555 0110, text: 'Working late Wednesday, sorry', minutes_ago: 50, read: false}
    - {number: +1 202 555 0111, text: Lovely to see you all, minutes_ago: 900, read: true}
    calls:
    - {number: +1 202 555 0115, kind: missed, minutes_ago: 40}
    - {number: +1 202 555 0111, kind: received, minutes_ago: 1200}
    pictures: [DCIM/Camera/IMG_2201.jpg]
    notifications:
    - {app: com.amazon.mShop.android.shopping, title: Amazon, text: Your package arrives Friday by 8 PM, minutes_ago: 30}
    - {app: com.google.android.gm, title: Oakwood School, text: Picture day is March 11, minutes_ago: 90}
    alarms:
    - time: 06:30
      days: [Mon, Tue, Wed, Thu, Fri]
      title: School run
    events:
    - {title: PTA meeting, start: 1772476200000, end: 1772479800000, place: Oakwood School}
    - {title: Yoga, start: 1772452800000, end: 1772456400000}
    - {title: Lily dentist, start: 1772638200000, end: 1772640900000, place: Maple Dental}
    - {title: Book club, start: 1772739000000, end: 1772744400000}
    - {title: Ben soccer, start: 1772877600000, end: 1772882100000, place: Riverside Park}
    - {title: Noah's birthday party, start: 1772892000000, end: 1772899200000, place: Jump Zone}
    - {title: Ben checkup, start: 1773046800000, end: 1773049500000}
    - {title: Picture day, start: 1773219600000, end: 1773223200000}
  conversations:
    - at: Mon 06:40
      want: "Hear today's events"
      turns: ["morning, what've we got on today"]
    - at: Mon 06:55
      want: "A 6 minute egg timer, then time left"
      turns: ["six minutes for the eggs please", "how long's left on that"]
    - at: Mon 07:10
      want: "Milk, bread and peanut butter on the shopping list"
      turns: ["we're out of milk, put it on the shopping list", "oh and bread and peanut butter"]
    - at: Mon 07:35
      want: "Tom is texted that Lily's lunchbox is on the counter"
      turns: ["text Tom that Lily's lunchbox is still on the counter", "? yes"]
    - at: Mon 09:15
      want: "Hear unread messages"
      turns: ["did anybody text me"]
    - at: Mon 11:00
      want: "Reminder tomorrow 7 pm about the bins"
      turns: ["don't let me forget to put the bins out tomorrow night at seven"]
    - at: Mon 14:20
      want: "Hear when the dentist is and where (Wed 3:30, Maple Dental)"
      turns: ["when's Lily's dentist appointment again", "and where is that"]
    - at: Mon 17:45
      want: "Two named timers, rice 18 and chicken 35"
      turns: ["set a rice timer for eighteen minutes and a chicken timer for thirty five"]
    - at: Mon 17:55
      want: "Chicken timer gets five more minutes"
      turns: ["give the chicken another five minutes"]
    - at: Tue 06:45
      want: "Hear the weather"
      turns: ["do the kids need coats today"]
    - at: Tue 08:20
      want: "Call the school"
      turns: ["get me Oakwood School on the phone", "? yes"]
    - at: Tue 09:30
      want: "Sarah Klein is told I can do pickup on Thursday"
      turns: ["let Sarah know I can do pickup on Thursday", "? Sarah Klein", "? yes"]
    - at: Tue 10:15
      want: "Haircut in the calendar Friday at 11"
      turns: ["I've got a haircut Friday at eleven, stick that in the calendar", "? yes"]
    - at: Tue 12:30
      want: "Hear the shopping list"
      turns: ["what do we need from the store"]
    - at: Tue 15:00
      want: "Bread is off the list"
      turns: ["I got the bread so you can cross that off", "? yes"]
    - at: Tue 17:20
      want: "12 tablespoons"
      turns: ["how many tablespoons in three quarters of a cup"]
    - at: Tue 18:10
      want: "Music plays, then quieter"
      turns: ["put on some Fleetwood Mac", "bit quieter"]
    - at: Tue 21:45
      want: "Do not disturb on and an alarm at 6:10 am"
      turns: ["okay do not disturb on and wake me at ten past six"]
    - at: Wed 07:00
      want: "Hear Mom's birthday (March 14) and days until (10)"
      turns: ["when is Mom's birthday", "how many days away is that"]
    - at: Wed 08:45
      want: "It remembers where the spare key is"
      turns: ["remember that the spare key is under the blue flowerpot"]
    - at: Wed 10:00
      want: "Haircut moves to 1 pm Friday"
      turns: ["the salon called, can you push my haircut to one o'clock", "? yes"]
    - at: Wed 11:30
      want: "Hear who called and ring them back (Mike the plumber)"
      turns: ["did I miss any calls", "call him back", "? yes"]
    - at: Wed 13:00
      want: "Reminder in 45 minutes about the laundry"
      turns: ["in like forty five minutes remind me to move the laundry over"]
    - at: Wed 15:05
      want: "Directions to Maple Dental"
      turns: ["take me to the dentist appointment", "? yes"]
    - at: Wed 16:40
      want: "A photo is taken and sent to Mom on WhatsApp"
      turns: ["snap a picture", "WhatsApp that to Mom", "? yes"]
    - at: Wed 18:00
      want: "About 392 F"
      turns: ["what's two hundred celsius in fahrenheit"]
    - at: Wed 20:30
      want: "Living room lights dimmed"
      turns: ["dim the living room lights"]
    - at: Thu 06:50
      want: "Hear whether Saturday afternoon is free (party at 2)"
      turns: ["are we doing anything Saturday afternoon"]
    - at: Thu 08:10
      want: "Tom gets a message saying 5:30, not 5"
      turns: ["tell Tom I'll be home at five", "? no make it five thirty", "? yes"]
    - at: Thu 09:40
      want: "Weekly reminder Sundays 6 pm to water plants"
      turns: ["every Sunday at six in the evening remind me to water the plants"]
    - at: Thu 11:15
      want: "A party list with three things"
      turns: ["start a list for the party", "add balloons, candles and paper plates to it"]
    - at: Thu 12:00
      want: "Hear what Sarah Klein wrote"
      turns: ["what was it Sarah Klein said in her text"]
    - at: Thu 14:00
      want: "Book club is removed from the calendar"
      turns: ["book club's off tonight, take it off my calendar", "? yes"]
    - at: Thu 16:30
      want: "Torch on, then off"
      turns: ["I need the flashlight", "okay you can turn it off"]
    - at: Thu 19:00
      want: "Hear where the spare key is"
      turns: ["where did I say the spare key was"]
    - at: Thu 21:30
      want: "Hear which alarms are set"
      turns: ["what time's my alarm going off tomorrow"]
    - at: Fri 07:15
      want: "Hear the parcel notification"
      turns: ["is there anything from Amazon in my notifications"]
    - at: Fri 08:30
      want: "Email to Ms Patel that Ben will be absent Monday"
      turns: ["email Anita Patel and say Ben will be out on Monday morning for a checkup", "? yes", "? yes"]
    - at: Fri 10:00
      want: "Hear the plumber's number"
      turns: ["what's the plumber's number"]
    - at: Fri 11:45
      want: "3 times 14.50 is 43.50"
      turns: ["three and a half hours at eighteen dollars an hour, no wait, three hours at fourteen fifty, what do I owe the sitter"]
    - at: Fri 15:00
      want: "Jess is asked to babysit Saturday at 7"
      turns: ["ask Jess if she can babysit tomorrow at seven", "? yes"]
    - at: Fri 17:30
      want: "Nearby pizza places shown"
      turns: ["find us a pizza place that's close by"]
    - at: Fri 19:40
      want: "A bedtime routine is saved"
      turns: ["whenever I say kids are down, turn on do not disturb and set the volume to twenty percent", "? yes"]
    - at: Fri 20:30
      want: "The routine runs"
      turns: ["kids are down", "? yes"]
    - at: Fri 22:00
      want: "Alarm at 8 tomorrow morning"
      turns: ["let me sleep till eight tomorrow"]
    - at: Sat 08:20
      want: "Hear when soccer starts (10)"
      turns: ["what time do we have to be at soccer"]
    - at: Sat 09:00
      want: "Eggs added and milk removed"
      turns: ["add a dozen eggs to the shopping list and take the milk off", "? yes"]
    - at: Sat 09:35
      want: "Directions to Sarah Dunn's home"
      turns: ["how do I get to Sarah Dunn's house"]
    - at: Sat 11:30
      want: "Tom and Mom both hear Ben scored"
      turns: ["text Tom and Mom that Ben scored a goal", "? yes", "? yes"]
    - at: Sat 12:30
      want: "Hear the party list"
      turns: ["read me back the party list"]
    - at: Sat 13:15
      want: "Bluey plays on YouTube"
      turns: ["put Bluey on YouTube"]
    - at: Sat 16:30
      want: "New contact Nina Ross saved"
      turns: ["save a new contact, Nina Ross, 202 555 0188", "? yes"]
    - at: Sat 17:30
      want: "A timer is set and then cancelled"
      turns: ["timer for the lasagna, forty minutes", "actually scrap that, the oven has its own"]
    - at: Sat 21:00
      want: "Hear the battery level"
      turns: ["how's my battery doing"]
    - at: Sun 08:30
      want: "3 cups"
      turns: ["if I double one and a half cups of flour what's that"]
    - at: Sun 09:30
      want: "Hear next week's events"
      turns: ["what does next week look like"]
    - at: Sun 10:30
      want: "Weekly swim lessons Tuesdays at 4"
      turns: ["Lily has swimming every Tuesday at four starting this week, put that on the calendar", "? yes"]
    - at: Sun 11:30
      want: "Call Mom on speaker"
      turns: ["ring my mom on speaker", "? yes"]
    - at: Sun 13:00
      want: "Dish soap is ordered"
      turns: ["order more dish soap from Amazon"]
    - at: Sun 15:00
      want: "Reminder on March 12 to buy Mom's present"
      turns: ["remind me two days before Mom's birthday to buy her a present", "? ten in the morning"]
    - at: Sun 16:00
      want: "Hear my reminders"
      turns: ["what reminders have I still got"]
    - at: Sun 19:00
      want: "The shopping list is sent to Tom"
      turns: ["send Tom the shopping list", "? yes"]
    - at: Sun 21:15
      want: "The weekday 6:30 alarm becomes 6:45"
      turns: ["change my six thirty alarm to quarter to seven", "? yes"]
commute:
  phone:
    android: 15
    battery: 81
    volume: 60
    wifi: true
    bluetooth: false
    paired: [Car Stereo, Pixel Buds]
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, com.ubercab,
      com.yelp.android, com.Slack]
    contacts:
    - name: Elena Ruiz
      numbers: {mobile: +1 202 555 0120}
      emails: {home: elena@example.com}
    - name: Priya Nair
      numbers: {mobile: +1 202 555 0121}
      emails: {home: priya@example.com}
    - name: Chris Novak
      numbers: {mobile: +1 202 555 0122, work: +1 202 555 0123}
      emails: {home: novak@example.com}
    - name: Chris Bell
      numbers: {mobile: +1 202 555 0124}
      emails: {home: bell@example.com}
    - name: Dave Miller
      numbers: {mobile: +1 202 555 0125}
      addresses: {home: '77 Harbor Road, Alexandria'}
    - name: Dad
      numbers: {mobile: +1 202 555 0126}
    - name: Midtown Auto
      numbers: {mobile: +1 202 555 0127}
    texts:
    - {number: +1 202 555 0125, text: 'Pickup basketball Wednesday at 7?', minutes_ago: 35, read: false}
    - {number: +1 202 555 0120, text: 'Can you grab coffee beans?', minutes_ago: 200, read: true}
    calls:
    - {number: +1 202 555 0124, kind: missed, minutes_ago: 20}
    - {number: +1 202 555 0126, kind: made, minutes_ago: 1100}
    notifications:
    - {app: com.Slack, title: Priya Nair, text: 'Can you review the Q2 deck?', minutes_ago: 15}
    - {app: com.google.android.gm, title: United Airlines, text: Your trip to Chicago is coming up, minutes_ago: 120}
    alarms:
    - time: 06:15
      days: [Mon, Tue, Wed, Thu, Fri]
      title: Work
    events:
    - {title: Standup, start: 1772443800000, end: 1772444700000, rule: 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR'}
    - {title: Roadmap planning, start: 1772460000000, end: 1772465400000, place: Room 4B}
    - {title: Budget review, start: 1772632800000, end: 1772636400000}
    - {title: Client lunch, start: 1772712900000, end: 1772717400000, place: Osteria Nino}
    - {title: '1:1 with Priya', start: 1772805600000, end: 1772807400000}
    - {title: Oil change, start: 1772877600000, end: 1772881200000, place: Midtown Auto}
    - {title: Flight to Chicago, start: 1773130500000, end: 1773138600000, place: DCA}
  conversations:
    - at: Mon 06:50
      want: "Hear first meeting (standup 9:30)"
      turns: ["what time's my first meeting"]
    - at: Mon 07:30
      want: "It learns my work address"
      turns: ["my work address is 400 Market Street", "? yes"]
    - at: Mon 07:40
      want: "Directions to work and music"
      turns: ["get me directions to work and play my Discover Weekly"]
    - at: Mon 08:05
      want: "Priya is told I'm ten minutes late"
      turns: ["shoot Priya a text, traffic's awful, I'll be about ten minutes late", "? yes"]
    - at: Mon 08:20
      want: "Hear my notifications"
      turns: ["anything come in while I was driving"]
    - at: Mon 08:50
      want: "It remembers my parking spot"
      turns: ["I parked on level three row F, remember that"]
    - at: Mon 12:10
      want: "Hear the afternoon's events"
      turns: ["what's the rest of my day look like"]
    - at: Mon 17:30
      want: "Hear where I parked"
      turns: ["where'd I leave the car"]
    - at: Mon 17:40
      want: "Elena is told I'm leaving, on WhatsApp"
      turns: ["WhatsApp Elena that I'm heading out now", "? yes"]
    - at: Tue 07:00
      want: "Bluetooth on, wifi off"
      turns: ["bluetooth on and kill the wifi"]
    - at: Tue 07:35
      want: "A podcast plays"
      turns: ["play the Daily podcast on Spotify"]
    - at: Tue 07:50
      want: "Chris Novak is called at work"
      turns: ["call Chris Novak on his work number", "? yes"]
    - at: Tue 08:15
      want: "Reminder at 10 to send the expense report"
      turns: ["uh remind me when it's ten o'clock to send in the expense report"]
    - at: Tue 09:20
      want: "Phone silent for an hour"
      turns: ["silence my phone for the next hour"]
    - at: Tue 11:00
      want: "Hear if Thursday at 3 is free (yes), then book it"
      turns: ["am I free Thursday at three", "okay put in a call with the vendor then", "? yes"]
    - at: Tue 13:00
      want: "Time in London"
      turns: ["what time is it over in London"]
    - at: Tue 17:35
      want: "Gas stations nearby"
      turns: ["I'm low on gas, where's the nearest station"]
    - at: Tue 18:00
      want: "Elena is my wife, and is called"
      turns: ["Elena's my wife", "call my wife", "? yes"]
    - at: Wed 06:45
      want: "Hear the traffic"
      turns: ["how bad is traffic on the way to work"]
    - at: Wed 07:30
      want: "Music plays, is skipped and named"
      turns: ["play some Kendrick Lamar", "skip this one", "what's this song called"]
    - at: Wed 07:55
      want: "Hear Dave's text and reply"
      turns: ["read me the last text from Dave", "reply sounds good, see you at seven", "? yes"]
    - at: Wed 08:10
      want: "An idea is noted"
      turns: ["make a note, pitch the annual pricing idea to Priya"]
    - at: Wed 10:30
      want: "The budget review moves to 3 pm"
      turns: ["bump the budget review back an hour", "? yes"]
    - at: Wed 12:15
      want: "Tip is 8.46"
      turns: ["what's an eighteen percent tip on forty seven bucks"]
    - at: Wed 14:00
      want: "Chris Bell gets the message"
      turns: ["message Chris that the slides are in the shared folder", "? Bell", "? yes"]
    - at: Wed 17:45
      want: "Reminder on getting home"
      turns: ["remind me to take the chicken out of the freezer when I get home", "? six thirty"]
    - at: Wed 22:10
      want: "Alarm 5:45 am"
      turns: ["I need to be up at five thirty, uh, make that five forty five"]
    - at: Thu 06:30
      want: "A commute routine is saved"
      turns: ["when I say let's roll, turn on bluetooth, navigate to work and play Spotify", "? yes"]
    - at: Thu 07:30
      want: "The routine runs"
      turns: ["let's roll", "? yes"]
    - at: Thu 07:50
      want: "The message is not sent"
      turns: ["text Priya I'm going to skip standup", "? no, forget it"]
    - at: Thu 08:10
      want: "Hear where the client lunch is"
      turns: ["where am I meeting the client for lunch"]
    - at: Thu 11:40
      want: "Uber to Osteria Nino"
      turns: ["get me an Uber to Osteria Nino", "? yes"]
    - at: Thu 14:00
      want: "Text to Elena goes at 5"
      turns: ["at five text Elena that I'll pick up dinner", "? yes"]
    - at: Thu 16:00
      want: "Hear missed calls"
      turns: ["who's been trying to call me"]
    - at: Thu 17:40
      want: "Directions home, avoiding tolls"
      turns: ["let's go home, no tolls", "? 18 Birch Lane"]
    - at: Thu 18:00
      want: "Navigation stops"
      turns: ["stop the directions, I know the way from here"]
    - at: Fri 07:10
      want: "Hear how many meetings today"
      turns: ["how many meetings do I have today"]
    - at: Fri 07:40
      want: "Volume all the way up"
      turns: ["crank the volume all the way up"]
    - at: Fri 08:00
      want: "Priya gets an email about the deck"
      turns: ["send Priya an email saying the deck will be ready by noon", "? yes", "? yes"]
    - at: Fri 08:25
      want: "Train times"
      turns: ["when's the next train from Union Station to Baltimore"]
    - at: Fri 10:00
      want: "One-on-one cancelled and Priya told"
      turns: ["cancel my one on one today and tell Priya something came up", "? yes", "? yes"]
    - at: Fri 12:30
      want: "Lunch with Dave next Tuesday at noon"
      turns: ["set up lunch with Dave next Tuesday at noon at Chipotle", "? yes"]
    - at: Fri 15:00
      want: "Hear the Slack notification"
      turns: ["what did I get on Slack"]
    - at: Fri 17:20
      want: "Elena gets my ETA"
      turns: ["share my ETA with Elena", "? yes"]
    - at: Fri 18:30
      want: "Reminder when I plug in"
      turns: ["next time I plug my phone in remind me to back up my photos"]
    - at: Sat 08:30
      want: "Hear when the oil change is (10)"
      turns: ["the oil change, is that today"]
    - at: Sat 09:30
      want: "The garage is called"
      turns: ["call Midtown Auto", "? yes"]
    - at: Sat 10:10
      want: "28 mpg"
      turns: ["three hundred thirty six miles on twelve gallons, what's that per gallon"]
    - at: Sat 11:30
      want: "Reminder in 90 minutes about the meter"
      turns: ["the meter runs out in an hour and a half, remind me"]
    - at: Sat 12:30
      want: "Two things on the to-do list"
      turns: ["put wash the car and renew the registration on my to-do list"]
    - at: Sat 15:00
      want: "Hear Dave's address and go there"
      turns: ["what's Dave's address", "okay take me there"]
    - at: Sat 17:00
      want: "A dinner with Elena is planned: place, event, invitation"
      turns: ["I wanna take Elena out for sushi tomorrow night, help me set that up", "? yes", "? Sushi Taro", "? seven", "? yes", "? yes"]
    - at: Sat 19:00
      want: "Phone connects to the car stereo"
      turns: ["connect to the car stereo"]
    - at: Sat 23:00
      want: "Screen dimmed"
      turns: ["screen's way too bright"]
    - at: Sun 09:00
      want: "Hear when the flight is (Tue March 10, 8:15)"
      turns: ["when's my flight to Chicago"]
    - at: Sun 10:00
      want: "Reminder Monday at 8:15 to check in"
      turns: ["remind me to check in for the flight tomorrow at eight fifteen in the morning"]
    - at: Sun 10:05
      want: "That reminder moves to 9"
      turns: ["move the check in reminder to nine instead", "? yes"]
    - at: Sun 12:00
      want: "Car wash ticked off, and hear what's left"
      turns: ["I washed the car, tick it off my to-do list", "what's left on there"]
    - at: Sun 14:00
      want: "Hear the note on pricing"
      turns: ["what was that note I made about pricing"]
    - at: Sun 16:00
      want: "Basketball score"
      turns: ["did the Wizards win last night"]
    - at: Sun 18:00
      want: "Friday 2 to 4 is blocked"
      turns: ["block off two to four on Friday for focus time", "? yes"]
    - at: Sun 20:00
      want: "Hear when I last talked with Dad"
      turns: ["when did I last talk to Dad"]
    - at: Sun 22:00
      want: "Hear all alarms"
      turns: ["run me through my alarms"]
study:
  phone:
    android: 13
    battery: 47
    volume: 40
    wifi: true
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, org.telegram.messenger,
      com.instagram.android, com.venmo, com.instructure.candroid, com.ubercab, com.yelp.android]
    labels: {com.instructure.candroid: Canvas}
    contacts:
    - name: Maya Singh
      numbers: {mobile: +1 202 555 0130}
      emails: {home: maya@example.com}
      birthday: '2005-03-20'
    - name: Jordan Kim
      numbers: {mobile: +1 202 555 0131}
    - name: Jordan Reyes
      numbers: {mobile: +1 202 555 0132}
    - name: Mom
      numbers: {mobile: +1 202 555 0133}
    - name: Professor Hall
      numbers: {mobile: +1 202 555 0134}
      emails: {home: hall@example.com}
    - name: Luis Ortega
      numbers: {mobile: +1 202 555 0135}
    texts:
    - {number: +1 202 555 0133, text: 'Are you eating properly? Call me sometime', minutes_ago: 60, read: false}
    - {number: +1 202 555 0131, text: did you get number 4 on the problem set, minutes_ago: 20, read: false}
    calls:
    - {number: +1 202 555 0133, kind: missed, minutes_ago: 70}
    pictures: [DCIM/Camera/IMG_0900.jpg]
    notifications:
    - {app: com.instructure.candroid, title: Canvas, text: 'CHEM 102: Quiz 3 has been graded', minutes_ago: 45}
    - {app: com.whatsapp, title: Maya Singh, text: 'library later?', minutes_ago: 10}
    alarms:
    - time: 07:00
      days: [Mon, Tue, Wed, Thu, Fri]
    events:
    - {title: Chemistry lecture, start: 1772442000000, end: 1772446500000, rule: 'FREQ=WEEKLY;BYDAY=MO,WE', place: Science Hall 210}
    - {title: Calculus, start: 1772533800000, end: 1772538300000, rule: 'FREQ=WEEKLY;BYDAY=TU,TH', place: Math 104}
    - {title: History seminar, start: 1772634600000, end: 1772639100000, place: Adams 12}
    - {title: History essay due, start: 1772816400000, end: 1772817300000}
    - {title: Cafe shift, start: 1772888400000, end: 1772902800000, place: Campus Cafe}
    - {title: Chemistry midterm, start: 1773320400000, end: 1773327600000, place: Science Hall 100}
  conversations:
    - at: Mon 08:10
      want: "Hear next class and its room"
      turns: ["what class do I have next", "what room's that in"]
    - at: Mon 08:55
      want: "Phone on vibrate"
      turns: ["put it on vibrate"]
    - at: Mon 11:00
      want: "Reminder Wednesday 8 pm for the lab report"
      turns: ["remind me Wednesday at like 8 pm to finish the lab report"]
    - at: Mon 12:15
      want: "Maya is asked about lunch on WhatsApp"
      turns: ["ask Maya on WhatsApp if she wants to grab lunch", "? yes"]
    - at: Mon 14:00
      want: "25 minute timer and DND"
      turns: ["gimme twenty five minutes on the clock and turn on do not disturb"]
    - at: Mon 14:10
      want: "Hear the time left, 15 minutes"
      turns: ["how much longer do I have"]
    - at: Mon 15:00
      want: "Lo-fi plays"
      turns: ["throw on some lofi beats"]
    - at: Mon 19:00
      want: "Days until the chem midterm (10)"
      turns: ["how many days till my chem midterm"]
    - at: Mon 23:30
      want: "Two alarms at 7:30 and 7:45 am"
      turns: ["set alarms for seven thirty and seven forty five"]
    - at: Tue 08:30
      want: "Hear what I missed"
      turns: ["catch me up, what did I miss"]
    - at: Tue 10:00
      want: "A note on the exam is kept"
      turns: ["jot down that chapters four through seven are on the exam"]
    - at: Tue 11:50
      want: "84 percent"
      turns: ["I got forty two out of fifty, what percent is that"]
    - at: Tue 13:00
      want: "Study group Thursday 6 to 8 at the library"
      turns: ["add study group Thursday six to eight pm at the library", "? yes"]
    - at: Tue 13:05
      want: "Jordan Kim is told"
      turns: ["tell Jordan study group is Thursday at six", "? Kim", "? yes"]
    - at: Tue 15:30
      want: "A definition"
      turns: ["what does endothermic mean"]
    - at: Tue 16:30
      want: "YouTube shows videos on integration by parts"
      turns: ["find me a video on integration by parts"]
    - at: Tue 18:00
      want: "A photo goes to Maya"
      turns: ["take a pic of this and send it to Maya", "? yes"]
    - at: Tue 22:00
      want: "Music stops in 30 minutes"
      turns: ["play rain sounds and stop it in half an hour", "? yes"]
    - at: Wed 07:50
      want: "Hear when I finish today"
      turns: ["what time am I done today"]
    - at: Wed 09:00
      want: "Email to Professor Hall for an extension"
      turns: ["email Professor Hall asking if I can have until Monday for the essay", "? yes", "? yes"]
    - at: Wed 11:00
      want: "Square root is 42, then half is 21"
      turns: ["square root of seventeen sixty four", "and half of that"]
    - at: Wed 12:30
      want: "Hear Mom's text, and reply"
      turns: ["what'd my mom say", "tell her yes I'm eating fine and I'll call Sunday", "? yes"]
    - at: Wed 14:00
      want: "Two books on a reading list"
      turns: ["put Beloved and The Great Gatsby on my reading list"]
    - at: Wed 16:00
      want: "Lab report reminder moves to 9 pm"
      turns: ["can you make the lab report reminder nine instead", "? yes"]
    - at: Wed 17:00
      want: "Instagram opens and scrolls"
      turns: ["open Insta", "scroll down"]
    - at: Wed 19:00
      want: "62 divided by 4 is 15.50"
      turns: ["split sixty two dollars between four of us"]
    - at: Wed 21:30
      want: "Maya is paid"
      turns: ["Venmo Maya fifteen dollars"]
    - at: Thu 08:00
      want: "Hear when the essay is due (Fri 5 pm)"
      turns: ["when's the history essay due"]
    - at: Thu 09:30
      want: "Walking directions to the science library"
      turns: ["walking directions to the science library"]
    - at: Thu 11:00
      want: "It remembers my locker combination"
      turns: ["my locker combo is 14 32 8, don't forget that"]
    - at: Thu 13:00
      want: "Study group moves to 7"
      turns: ["study group's at seven now, not six", "? yes"]
    - at: Thu 14:00
      want: "A focus routine is saved"
      turns: ["make a routine called focus mode that turns on do not disturb and sets a timer for fifty minutes", "? yes"]
    - at: Thu 14:10
      want: "It runs"
      turns: ["focus mode", "? yes"]
    - at: Thu 14:30
      want: "Timer pauses and resumes"
      turns: ["pause the timer for a sec", "okay start it again"]
    - at: Thu 17:00
      want: "Library in Spanish"
      turns: ["how do you say library in Spanish"]
    - at: Thu 23:45
      want: "The 7 am weekday alarm doesn't ring"
      turns: ["turn off my seven o'clock alarm", "? yes"]
    - at: Fri 09:00
      want: "Hear the Canvas notification"
      turns: ["did Canvas post anything"]
    - at: Fri 10:30
      want: "Hear the locker combination"
      turns: ["what's my locker combo"]
    - at: Fri 12:00
      want: "Reminder at 4, an hour before the essay"
      turns: ["ping me an hour before the history essay is due", "? yes"]
    - at: Fri 13:30
      want: "20 minute nap alarm"
      turns: ["I'm gonna nap, wake me in twenty"]
    - at: Fri 15:00
      want: "Spelling of bureaucracy"
      turns: ["how do you spell bureaucracy"]
    - at: Fri 17:10
      want: "DND off and loud volume"
      turns: ["I'm done, turn off do not disturb and put the volume at eighty"]
    - at: Fri 19:00
      want: "Jordan Reyes gets the message on Telegram"
      turns: ["text Jordan Reyes what time is the party", "? no send it on Telegram", "? yes"]
    - at: Fri 21:00
      want: "A coin flip"
      turns: ["heads or tails"]
    - at: Fri 23:50
      want: "A ride to the dorm"
      turns: ["I need a ride back to Warren Hall", "? yes"]
    - at: Sat 10:30
      want: "Hear whether I work this weekend (Sat 1 to 5)"
      turns: ["do I have a shift this weekend"]
    - at: Sat 11:00
      want: "Laundry timer 38 minutes"
      turns: ["laundry timer, thirty eight minutes"]
    - at: Sat 11:30
      want: "Three things on the grocery list"
      turns: ["I need ramen, coffee and, um, toothpaste from the grocery store, put those on the list"]
    - at: Sat 12:40
      want: "Luis is told I'm five minutes late"
      turns: ["let Luis know I'm gonna be five minutes late, sorry", "? yes"]
    - at: Sat 17:30
      want: "A screenshot goes to Maya"
      turns: ["screenshot this", "send it to Maya on WhatsApp", "? yes"]
    - at: Sat 18:30
      want: "Cheap Thai nearby"
      turns: ["any cheap Thai food around here"]
    - at: Sat 20:00
      want: "Hear Maya's birthday (March 20)"
      turns: ["is Maya's birthday coming up"]
    - at: Sat 22:00
      want: "Battery saver on"
      turns: ["my phone's dying, turn on battery saver"]
    - at: Sun 10:00
      want: "Hear tomorrow's events"
      turns: ["what've I got tomorrow"]
    - at: Sun 11:00
      want: "Video call Mom"
      turns: ["video call Mom on WhatsApp", "? yes"]
    - at: Sun 12:00
      want: "Hear the exam note"
      turns: ["which chapters did I say were on the exam"]
    - at: Sun 13:00
      want: "Average is 85"
      turns: ["what's the average of eighty eight, ninety two and seventy five"]
    - at: Sun 14:00
      want: "An essay paragraph"
      turns: ["write me an intro paragraph about the causes of World War One"]
    - at: Sun 15:00
      want: "Spring break March 16 to 20 in the calendar"
      turns: ["put spring break in my calendar from March sixteenth to the twentieth", "? yes"]
    - at: Sun 16:00
      want: "Web search for APA citations"
      turns: ["google how to cite a podcast in APA"]
    - at: Sun 18:00
      want: "Gatsby comes off and the rest is read"
      turns: ["take Gatsby off the reading list and tell me what's still on it", "? yes"]
    - at: Sun 20:00
      want: "Daily 9 pm flashcards reminder"
      turns: ["bug me every night at nine to do my flashcards"]
    - at: Sun 23:00
      want: "Alarm at 8 on Mondays and Wednesdays"
      turns: ["I want an eight a.m. alarm on Mondays and Wednesdays"]
laptop:
  conversations:
    - at: Mon 08:30
      want: "Hear the date"
      turns: ["what's the date today"]
    - at: Mon 08:40
      want: "Three things on the to-do list"
      turns: ["on my to-do list put invoice Harper, update the portfolio and book the vet"]
    - at: Mon 09:00
      want: "Tea timer 4 minutes"
      turns: ["tea's brewing, four minutes"]
    - at: Mon 09:30
      want: "Reminder at 2 to call the accountant"
      turns: ["I have to call the accountant at two, give me a nudge"]
    - at: Mon 10:30
      want: "2,437.50"
      turns: ["what's thirty seven and a half times sixty five"]
    - at: Mon 11:30
      want: "A note is kept"
      turns: ["note to self, Harper wants the logo in dark green"]
    - at: Mon 13:00
      want: "April 1"
      turns: ["what's the date thirty days from now"]
    - at: Mon 15:00
      want: "Time in Tokyo"
      turns: ["is it the middle of the night in Tokyo right now"]
    - at: Mon 17:30
      want: "Hear the to-do list"
      turns: ["what's still on my plate for to-dos"]
    - at: Tue 08:30
      want: "Weekday 11 am stretch reminder"
      turns: ["remind me to stretch every weekday at eleven"]
    - at: Tue 09:15
      want: "It remembers my rate"
      turns: ["just so you know my hourly rate is sixty five dollars"]
    - at: Tue 10:00
      want: "Timer 45 becomes 55 minutes"
      turns: ["start a forty five minute timer", "add ten more to it"]
    - at: Tue 10:20
      want: "35 minutes left"
      turns: ["where's the timer at"]
    - at: Tue 11:30
      want: "Invoice Harper is ticked off"
      turns: ["invoice Harper is done", "? yes"]
    - at: Tue 13:00
      want: "21.59 cm, then 27.94"
      turns: ["eight and a half inches in centimeters", "what about eleven"]
    - at: Tue 14:30
      want: "Wednesday"
      turns: ["what day of the week is April fifteenth"]
    - at: Tue 16:00
      want: "Reminder on April 10 at 9 for taxes"
      turns: ["remind me on April tenth to pay my quarterly taxes", "? nine am"]
    - at: Tue 18:00
      want: "A joke"
      turns: ["I'm fried, tell me something funny"]
    - at: Wed 08:15
      want: "Hear today's reminders"
      turns: ["do I have any reminders for today"]
    - at: Wed 09:00
      want: "Hear the Harper note"
      turns: ["what color did Harper want, I made a note"]
    - at: Wed 10:00
      want: "1,020"
      turns: ["take fifteen percent off twelve hundred"]
    - at: Wed 11:15
      want: "Reminder set at 4, not 3"
      turns: ["remind me at three to send the proofs", "sorry, I meant four"]
    - at: Wed 12:30
      want: "Groceries added"
      turns: ["add olive oil and two lemons to groceries"]
    - at: Wed 13:30
      want: "Canberra"
      turns: ["what's the capital of Australia"]
    - at: Wed 15:00
      want: "Stopwatch starts"
      turns: ["start a stopwatch"]
    - at: Wed 15:40
      want: "Hear 40 minutes and it stops"
      turns: ["stop the stopwatch, how long was that"]
    - at: Wed 22:30
      want: "Alarm at 7:15 am"
      turns: ["alarm for quarter past seven tomorrow please"]
    - at: Thu 08:45
      want: "A routine is saved"
      turns: ["if I say deep work I want a ninety minute timer and a reminder in forty five minutes to drink water", "? yes"]
    - at: Thu 09:00
      want: "The routine runs"
      turns: ["deep work", "? yes"]
    - at: Thu 09:20
      want: "The timer is cancelled"
      turns: ["ugh, never mind the timer, get rid of it", "? yes"]
    - at: Thu 11:30
      want: "Hear my rate"
      turns: ["what do I charge per hour again"]
    - at: Thu 12:30
      want: "Hear whether lemons are listed"
      turns: ["did I already put lemons on the grocery list"]
    - at: Thu 14:00
      want: "Noon in Los Angeles"
      turns: ["when it's three pm in New York what time is it in Los Angeles"]
    - at: Thu 15:00
      want: "The stretch reminder is gone"
      turns: ["stop reminding me to stretch", "? yes"]
    - at: Thu 16:00
      want: "It remembers my sister's birthday"
      turns: ["my sister Nora's birthday is June ninth"]
    - at: Thu 17:00
      want: "7 hours 30 minutes"
      turns: ["how many hours is it from nine fifteen to four forty five"]
    - at: Fri 08:30
      want: "Hear the to-do count"
      turns: ["how many things are on my to-do list"]
    - at: Fri 09:30
      want: "A packing list with four things"
      turns: ["make a packing list with passport, charger, sketchbook and sunscreen"]
    - at: Fri 10:30
      want: "Euros to dollars"
      turns: ["how much is five hundred euros in dollars"]
    - at: Fri 11:30
      want: "Reminder Monday morning to chase Harper"
      turns: ["first thing Monday remind me to chase Harper about payment", "? nine"]
    - at: Fri 13:00
      want: "Timer and list item"
      turns: ["twelve minute timer for the pasta and put parmesan on the grocery list"]
    - at: Fri 14:30
      want: "4,400 then 52,800"
      turns: ["eighteen hundred plus twenty six hundred", "times twelve"]
    - at: Fri 15:30
      want: "Hear my notes"
      turns: ["read out my notes"]
    - at: Fri 16:30
      want: "The Harper note is deleted"
      turns: ["delete the one about Harper's logo from my notes", "? yes"]
    - at: Fri 18:00
      want: "The laptop's battery"
      turns: ["how much charge has this laptop got left"]
    - at: Sat 09:00
      want: "About 8.8 ounces"
      turns: ["two hundred and fifty grams is how many ounces"]
    - at: Sat 09:30
      want: "Dough timer of 1 hour 15"
      turns: ["the dough needs an hour and a quarter, time it"]
    - at: Sat 10:00
      want: "Hear when it ends (10:45)"
      turns: ["what time will that timer go off"]
    - at: Sat 11:00
      want: "Sunscreen replaced by a hat"
      turns: ["on the packing list swap the sunscreen for a hat", "? yes"]
    - at: Sat 13:00
      want: "94 days"
      turns: ["how long until Nora's birthday"]
    - at: Sat 15:00
      want: "A dice roll"
      turns: ["roll two dice for me"]
    - at: Sat 16:00
      want: "The grocery list is emptied"
      turns: ["I did the shopping, wipe the grocery list", "? yes"]
    - at: Sat 17:00
      want: "Hear my lists"
      turns: ["what lists do I have"]
    - at: Sat 19:00
      want: "The news"
      turns: ["what's going on in the news"]
    - at: Sun 09:30
      want: "Hear when the tax reminder is"
      turns: ["when did I set that tax reminder for"]
    - at: Sun 10:30
      want: "Monthly rent reminder"
      turns: ["on the first of every month remind me to pay rent", "? nine in the morning"]
    - at: Sun 11:30
      want: "38 or 39 years"
      turns: ["how old is someone born in nineteen eighty seven"]
    - at: Sun 13:00
      want: "An item is added and taken back"
      turns: ["add clean the garage to my to-do list", "no actually undo that"]
    - at: Sun 14:00
      want: "Hear what it remembers"
      turns: ["what do you know about me so far"]
    - at: Sun 15:00
      want: "The rate is now 75"
      turns: ["my hourly rate's gone up to seventy five dollars", "what's my hourly rate"]
    - at: Sun 16:30
      want: "April 5"
      turns: ["when's Easter this year"]
    - at: Sun 18:00
      want: "Chase Harper reminder moves to Tuesday"
      turns: ["push the Harper reminder to Tuesday", "? yes"]
    - at: Sun 21:00
      want: "Hear my routines"
      turns: ["which routines have I set up"]
handsfree:
  phone:
    android: 14
    lock: none
    battery: 72
    volume: 50
    brightness: 40
    wifi: true
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, com.ubercab,
      com.audible.application, com.chase.sig.android]
    contacts:
    - name: Katie Brooks
      numbers: {mobile: +1 202 555 0140}
      emails: {home: katie@example.com}
      addresses: {home: '9 Orchard Way, Bethesda'}
    - name: Ruth Adler
      numbers: {mobile: +1 202 555 0141}
      birthday: '1951-03-08'
    - name: Bill Harris
      numbers: {mobile: +1 202 555 0142}
    - name: Bill Turner
      numbers: {mobile: +1 202 555 0143}
    - name: Corner Pharmacy
      numbers: {mobile: +1 202 555 0144}
    - name: Doctor Shah
      numbers: {mobile: +1 202 555 0145}
    texts:
    - {number: +1 202 555 0141, text: 'Shall I pop round at ten on Wednesday?', minutes_ago: 30, read: false}
    - {number: +1 202 555 0144, text: Your prescription is ready, minutes_ago: 100, read: false}
    - {number: +1 202 555 0199, text: You have won a prize! Reply YES, minutes_ago: 300, read: true}
    calls:
    - {number: +1 202 555 0142, kind: missed, minutes_ago: 55}
    - {number: +1 202 555 0140, kind: received, minutes_ago: 800}
    pictures: [DCIM/Camera/IMG_0310.jpg, DCIM/Camera/IMG_0311.jpg]
    notifications:
    - {app: com.whatsapp, title: Katie Brooks, text: 'Come for lunch on Sunday, Dad?', minutes_ago: 20}
    - {app: com.google.android.gm, title: Riverside Clinic, text: Appointment confirmed for Tuesday, minutes_ago: 200}
    alarms:
    - time: 07:30
      days: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
      title: Morning
    events:
    - {title: Physio, start: 1772535600000, end: 1772538300000, place: Riverside Clinic}
    - {title: Bridge, start: 1772737200000, end: 1772744400000, place: Community Center}
    - {title: Nurse visit, start: 1772791200000, end: 1772793000000}
    - {title: Lunch at Katie's, start: 1772973000000, end: 1772982000000, place: '9 Orchard Way, Bethesda'}
  conversations:
    - at: Mon 07:30
      want: "Hear time and battery"
      turns: ["what time is it and how much battery have I got"]
    - at: Mon 08:00
      want: "Hear new texts"
      turns: ["read me my new messages would you"]
    - at: Mon 08:10
      want: "Ruth is told that ten is fine"
      turns: ["write back to Ruth and say ten o'clock suits me fine", "? yes"]
    - at: Mon 09:00
      want: "Daily 8 pm pill reminder"
      turns: ["I need reminding to take my blood pressure pill at eight every evening"]
    - at: Mon 10:00
      want: "Settings opens and its screen is read"
      turns: ["open up the settings", "what's on the screen"]
    - at: Mon 10:10
      want: "Scroll, back and home"
      turns: ["scroll down a bit", "go back", "go to the home screen"]
    - at: Mon 13:00
      want: "The pharmacy is called, then hung up"
      turns: ["phone the pharmacy for me", "? yes", "hang up"]
    - at: Mon 15:00
      want: "Text is larger"
      turns: ["I can't read this, make the text bigger"]
    - at: Mon 19:00
      want: "Sinatra plays, louder"
      turns: ["I'd like to hear some Frank Sinatra", "louder please"]
    - at: Tue 07:45
      want: "Hear when physio is (today at 11)"
      turns: ["is it today I've got physio"]
    - at: Tue 09:00
      want: "Bill Harris is called"
      turns: ["give Bill a ring", "? Bill Harris", "? yes"]
    - at: Tue 09:05
      want: "Speaker on, then the call ends"
      turns: ["put him on speaker", "okay end the call"]
    - at: Tue 10:15
      want: "An Uber to the physio"
      turns: ["I need a cab to Riverside Clinic", "? yes"]
    - at: Tue 13:00
      want: "YouTube search and first result"
      turns: ["search YouTube for wrist exercises", "tap the first one"]
    - at: Tue 13:10
      want: "Paused, then resumed"
      turns: ["pause it", "alright carry on"]
    - at: Tue 15:00
      want: "Hear Katie's WhatsApp and reply"
      turns: ["has Katie sent me anything on WhatsApp", "tell her I'd love to come", "? yes"]
    - at: Tue 17:00
      want: "Brightness up"
      turns: ["brighten the screen up a little"]
    - at: Tue 21:00
      want: "Screen is locked"
      turns: ["lock the phone"]
    - at: Wed 08:00
      want: "Hear notifications, then clear them"
      turns: ["go through my notifications", "clear them all", "? yes"]
    - at: Wed 09:00
      want: "Doctor's appointment on March 17 at 2:15"
      turns: ["I'm seeing Doctor Shah on the seventeenth at quarter past two, put it in the diary", "? yes"]
    - at: Wed 10:30
      want: "A selfie goes to Katie"
      turns: ["take a selfie", "send that to Katie", "? yes"]
    - at: Wed 12:00
      want: "Chrome opens BBC"
      turns: ["go to bbc dot com"]
    - at: Wed 12:05
      want: "Page is read aloud"
      turns: ["read this page out to me"]
    - at: Wed 14:00
      want: "Keep has a new typed note"
      turns: ["open Keep", "tap new note", "type ask the doctor about the swelling"]
    - at: Wed 16:00
      want: "Katie is my daughter and gets a text"
      turns: ["Katie is my daughter", "text my daughter that physio went well", "? yes"]
    - at: Wed 18:00
      want: "20 minute ice timer"
      turns: ["I'm icing my wrist, tell me when twenty minutes is up"]
    - at: Wed 21:30
      want: "DND until 7"
      turns: ["I don't want to be disturbed until seven tomorrow morning"]
    - at: Thu 08:00
      want: "Hear today's events, then repeated"
      turns: ["anything in the diary today", "sorry, say that again"]
    - at: Thu 09:30
      want: "Hear last missed call and ring back"
      turns: ["who was it that rang and I missed", "ring them back", "? yes"]
    - at: Thu 09:40
      want: "Call ends"
      turns: ["hang up the phone"]
    - at: Thu 11:00
      want: "The latest photo is shown"
      turns: ["show me the last picture I took"]
    - at: Thu 12:30
      want: "Bill Turner gets a message with an addition"
      turns: ["send a message to Bill Turner", "? I can't make bridge tonight", "? add that I'll be there next week", "? yes"]
    - at: Thu 12:40
      want: "Bridge is off the calendar"
      turns: ["and take tonight's bridge out of my calendar", "? yes"]
    - at: Thu 15:00
      want: "Hear whether wifi is on"
      turns: ["am I on the wifi"]
    - at: Thu 17:00
      want: "WhatsApp opens at Katie's chat"
      turns: ["open WhatsApp", "tap on Katie"]
    - at: Thu 20:00
      want: "Hear what can be pressed"
      turns: ["what buttons can I press here"]
    - at: Fri 07:45
      want: "A morning routine is saved"
      turns: ["from now on when I say rise and shine tell me my appointments and read my messages", "? yes"]
    - at: Fri 08:00
      want: "The routine runs"
      turns: ["rise and shine", "? yes"]
    - at: Fri 09:30
      want: "Two things on the shopping list"
      turns: ["pop tea bags and paracetamol on my shopping list"]
    - at: Fri 11:00
      want: "Voicemail is called"
      turns: ["check my voicemail", "? yes"]
    - at: Fri 12:30
      want: "Recent apps are shown"
      turns: ["show me my open apps"]
    - at: Fri 14:00
      want: "Email to Katie with the latest photo"
      turns: ["email my last photo to Katie", "? yes", "? yes"]
    - at: Fri 16:00
      want: "Bank balance"
      turns: ["how much is in my checking account"]
    - at: Fri 18:00
      want: "Phone makes a sound"
      turns: ["I've put my phone down somewhere, can you make it ring"]
    - at: Fri 21:00
      want: "Alarm 7:30 moves to 8:30"
      turns: ["make my morning alarm an hour later", "? yes"]
    - at: Sat 09:00
      want: "Hear when and where Sunday lunch is"
      turns: ["what time's lunch tomorrow, and where"]
    - at: Sat 10:00
      want: "Ruth's number is read"
      turns: ["read me out Ruth's phone number"]
    - at: Sat 11:00
      want: "Maps opens with a pharmacy search"
      turns: ["is there a chemist near here that's open"]
    - at: Sat 12:30
      want: "Volume down to 30 and brightness to half"
      turns: ["volume to thirty and the brightness to about half"]
    - at: Sat 14:00
      want: "An audiobook resumes"
      turns: ["carry on with my book on Audible"]
    - at: Sat 14:30
      want: "Back 30 seconds"
      turns: ["go back thirty seconds, I missed that"]
    - at: Sat 16:00
      want: "It remembers where my glasses are, and tells me"
      turns: ["I've put my spare glasses in the hall drawer, keep that in mind", "where are my spare glasses"]
    - at: Sat 18:00
      want: "The call is not made"
      turns: ["call Katie", "? oh no, don't, she's at work"]
    - at: Sun 08:30
      want: "Hear when I see Doctor Shah"
      turns: ["when do I see the doctor next"]
    - at: Sun 09:30
      want: "Ruth gets birthday wishes"
      turns: ["wish Ruth a happy birthday from me", "? yes"]
    - at: Sun 11:30
      want: "Directions to Katie's home"
      turns: ["directions to my daughter's house"]
    - at: Sun 12:00
      want: "Katie is told I'm on my way and DND is on"
      turns: ["tell Katie I'm on my way and then switch on do not disturb", "? yes"]
    - at: Sun 15:30
      want: "A video starts recording"
      turns: ["start recording a video"]
    - at: Sun 17:00
      want: "Settings opens on the battery page"
      turns: ["open settings and tap battery"]
    - at: Sun 17:10
      want: "The app is closed"
      turns: ["close this"]
    - at: Sun 18:30
      want: "The pill reminder moves to 9 pm"
      turns: ["the pill reminder should be nine o'clock from now on", "? yes"]
    - at: Sun 19:30
      want: "The nuisance number is blocked"
      turns: ["block that number that keeps texting me about a prize", "? yes"]
    - at: Sun 21:30
      want: "Airplane mode comes on at ten"
      turns: ["at ten put the phone in airplane mode", "? yes"]
