household:
  phone:
    android: 14
    battery: 71
    volume: 55
    wifi: true
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, com.amazon.mShop.android.shopping,
      com.netflix.mediaclient, com.yelp.android]
    contacts:
    - name: Marco Reyes
      numbers: {mobile: +1 202 555 0130}
      emails: {home: marco@example.com}
    - name: Mom
      numbers: {mobile: +1 202 555 0131}
      birthday: '1957-03-19'
    - name: Priya Nair
      numbers: {mobile: +1 202 555 0132}
      addresses:
        home: '18 Birch Lane, Fairfax'
    - name: Coach Ben
      numbers: {mobile: +1 202 555 0133}
    - name: Laura Kim
      numbers: {mobile: +1 202 555 0134}
    - name: Laura Bennett
      numbers: {mobile: +1 202 555 0135}
    - name: Maple Grove Elementary
      numbers: {mobile: +1 202 555 0136}
      emails: {home: office@example.com}
    - name: Harlow Heating
      numbers: {mobile: +1 202 555 0137}
    texts:
    - {number: +1 202 555 0132, text: 'Could you take the girls to dance on Wednesday?', minutes_ago: 20, read: false}
    - {number: +1 202 555 0133, text: 'Saturday game is at Riverside Field, bring shin guards', minutes_ago: 45, read: false}
    - {number: +1 202 555 0131, text: 'Lunch at ours on Sunday?', minutes_ago: 800, read: true}
    calls:
    - {number: +1 202 555 0137, kind: missed, minutes_ago: 10}
    - {number: +1 202 555 0131, kind: received, minutes_ago: 900}
    pictures: [DCIM/Camera/IMG_4410.jpg]
    notifications:
    - {app: com.amazon.mShop.android.shopping, title: Amazon, text: Your order of rain boots has shipped, minutes_ago: 35}
    - {app: com.google.android.gm, title: Maple Grove Elementary, text: Field trip forms are due Tuesday, minutes_ago: 120}
    alarms:
    - time: '06:30'
      days: [Mon, Tue, Wed, Thu, Fri]
      title: School days
    events:
    - {title: Boiler service, start: 1772445600000, end: 1772449200000}
    - {title: Nico swimming, start: 1772469000000, end: 1772471700000, place: Eastside Pool}
    - {title: Dance class, start: 1772638200000, end: 1772640900000, place: Step Studio}
    - {title: Ava orthodontist, start: 1772723700000, end: 1772726400000, place: Bright Smiles Orthodontics}
    - {title: Soccer game, start: 1772875800000, end: 1772880300000, place: Riverside Field}
    - {title: Lunch at Mom's, start: 1772973000000, end: 1772980200000}
    - {title: Parent teacher conference, start: 1773165600000, end: 1773168300000, place: Maple Grove Elementary}
  conversations:
  - at: Mon 06:50
    want: 'Hears today''s events: Boiler service at 10 and Nico swimming at 16:30'
    turns: ['morning, what have we got on today']
  - at: Mon 06:58
    want: Milk, sandwich bags and bananas are three items on the shopping list
    turns: ['put milk, sandwich bags and uh bananas on the shopping list']
  - at: Mon 07:10
    want: A 7 minute timer runs
    turns: [seven minutes for the eggs]
  - at: Mon 07:25
    want: Hears the unread texts from Priya and Coach Ben
    turns: [did anybody text me]
  - at: Mon 07:28
    want: Priya Nair gets a message saying yes, I can take the girls on Wednesday
    turns: [tell Priya yes I can take the girls on Wednesday, '? yes']
  - at: Mon 08:40
    want: A reminder to sign the field trip form is set for 8 pm today
    turns: [remind me tonight at eight to sign the field trip form, '? yes']
  - at: Mon 09:15
    want: Hears that the missed call was from Harlow Heating, and they are called
    turns: [who was that missed call from, call them back, '? yes']
  - at: Mon 11:05
    want: Helpr keeps the furnace filter size, 16 by 25
    turns: [remember that the furnace filter is sixteen by twenty five]
  - at: Mon 16:05
    want: Directions to Eastside Pool start
    turns: [take me to Eastside Pool]
  - at: Mon 18:10
    want: A 20 minute rice timer and a 35 minute chicken timer run
    turns: [set a rice timer for twenty minutes and a chicken timer for thirty five]
  - at: Mon 18:22
    want: Hears that about 23 minutes are left on the chicken timer
    turns: [how long's left on the chicken]
  - at: Mon 21:45
    want: An alarm is set for 6:10 tomorrow morning, and none for 6:00
    turns: ['wake me up at six tomorrow, actually make it ten past six']
  - at: Tue 07:05
    want: Hears that Ava's orthodontist is Thursday at 15:15
    turns: [when's Ava's orthodontist appointment]
  - at: Tue 07:40
    want: Marco gets a message asking him to take the chicken out of the freezer
    turns: [ask Marco if he can take the chicken out of the freezer, '? yes']
  - at: Tue 09:20
    want: Nico haircut is on the calendar on Saturday 7 March at 2 pm
    turns: [put Nico's haircut on the calendar for Saturday at two, '? yes']
  - at: Tue 10:30
    want: Dish soap is added to the shopping list
    turns: [we're out of dish soap, '? yes', '? the shopping list']
  - at: Tue 12:15
    want: Maple Grove Elementary is called
    turns: [can you ring the school for me, '? Maple Grove Elementary', '? yes']
  - at: Tue 15:50
    want: Hears that three quarters of a cup is 12 tablespoons
    turns: [how many tablespoons in three quarters of a cup]
  - at: Tue 17:30
    want: The Encanto soundtrack plays on Spotify, then the volume goes down
    turns: [play the Encanto soundtrack on Spotify, bit quieter please]
  - at: Tue 19:10
    want: A weekly reminder to put the trash out is set for Wednesdays at 7 pm
    turns: [every Wednesday at seven pm remind me to put the trash out, '? yes']
  - at: Tue 21:30
    want: Do not disturb is on and brightness is 20 percent
    turns: [turn on do not disturb and put the brightness down to twenty percent]
  - at: Wed 06:45
    want: Do not disturb is off
    turns: [okay you can turn do not disturb off now]
  - at: Wed 07:15
    want: Hears the weather for today, or honestly that it isn't available
    turns: [do the kids need raincoats today]
  - at: Wed 08:50
    want: Hears what is on the shopping list
    turns: [what's on my shopping list so far]
  - at: Wed 09:35
    want: Milk and bananas come off the shopping list, and the rest stay
    turns: ['I got the milk and the bananas, cross those off']
  - at: Wed 11:00
    want: Nico's haircut moves to 3:30 pm on Saturday, with no duplicate
    turns: [move Nico's haircut to three thirty, '? yes']
  - at: Wed 14:45
    want: Directions start to Priya's address, 18 Birch Lane
    turns: [directions to Priya's house]
  - at: Wed 16:20
    want: A photo is taken and sent to Mom on WhatsApp
    turns: [take a picture, send that to my mom on WhatsApp, '? yes']
  - at: Wed 18:40
    want: Hears 204
    turns: [what's twelve times seventeen]
  - at: Wed 20:30
    want: Hears that Mom's birthday is 19 March, and a reminder to buy her a card is set for 14 March
    turns: [when is Mom's birthday again, remind me on the fourteenth to buy her a card, '? ten in the morning', '? yes']
  - at: Wed 21:20
    want: A routine called bedtime is saved that turns on do not disturb and sets the volume to 20 percent
    turns: ['when I say bedtime, turn on do not disturb and set the volume to twenty percent', '? yes']
  - at: Thu 07:00
    want: Hears the time
    turns: [what time is it]
  - at: Thu 07:35
    want: Laura Kim, not Laura Bennett, gets a message that Ava will miss piano today
    turns: [text Laura that Ava's going to miss piano today, '? Laura Kim', '? yes']
  - at: Thu 10:10
    want: Hears the filter size saved on Monday, 16 by 25
    turns: [what size is the furnace filter]
  - at: Thu 10:13
    want: Amazon shows a search for 16 by 25 furnace filters
    turns: [search Amazon for sixteen by twenty five furnace filters]
  - at: Thu 14:40
    want: Directions start to Bright Smiles Orthodontics, the place of the next event
    turns: [navigate to my next appointment]
  - at: Thu 16:15
    want: Ava braces check is on the calendar on 16 April at 4 pm
    turns: ['add Ava braces check, April sixteenth, four pm', '? yes']
  - at: Thu 18:05
    want: A timer runs for 15 minutes in all
    turns: [timer for ten minutes, 'oh, add five more minutes to that']
  - at: Thu 21:40
    want: 'The bedtime routine runs: do not disturb on and volume 20 percent'
    turns: [bedtime, '? yes']
  - at: Fri 06:50
    want: Do not disturb is off and the volume is 70 percent
    turns: [do not disturb off and volume back up to seventy]
  - at: Fri 08:30
    want: Hears Saturday's and Sunday's events, including soccer and lunch at Mom's
    turns: [what's going on this weekend]
  - at: Fri 09:00
    want: A message to Marco saying to pick up the pizza is put off until 5 pm today, and not sent now
    turns: [at five o'clock text Marco don't forget to pick up the pizza, '? yes']
  - at: Fri 11:20
    want: Dee Sitter is saved as a contact with 202 555 0149
    turns: ['save a new contact, Dee Sitter, two oh two five five five oh one four nine', '? yes']
  - at: Fri 13:00
    want: Hears 81
    turns: [what's eighteen dollars an hour times four and a half hours]
  - at: Fri 15:30
    want: Hears Amazon's notification about the package
    turns: [any notifications from Amazon]
  - at: Fri 19:00
    want: Netflix opens and its search control is tapped
    turns: [open Netflix, tap search]
  - at: Fri 22:00
    want: An alarm is set for 7:45 tomorrow morning; the weekday alarm stays
    turns: [set an alarm for quarter to eight tomorrow morning]
  - at: Sat 08:05
    want: Hears that soccer is at 9:30 at Riverside Field
    turns: [what time's soccer today, and where is it]
  - at: Sat 09:10
    want: Coach Ben gets a message that we will be ten minutes late, not five
    turns: [message Coach Ben we're running five minutes late, '? no, say we''re running ten minutes late', '? yes']
  - at: Sat 11:30
    want: Nearby pharmacies are shown
    turns: [find a pharmacy near me]
  - at: Sat 12:40
    want: Balloons, candles and paper plates are on a party list
    turns: [start a party list, 'add balloons, candles and paper plates to it']
  - at: Sat 13:30
    want: Nico's haircut is removed from the calendar
    turns: ['cancel the haircut today, the barber''s sick', '? yes']
  - at: Sat 16:00
    want: A reminder to move the laundry to the dryer is set for 16:45
    turns: [remind me in forty five minutes to move the laundry to the dryer]
  - at: Sat 20:15
    want: The flashlight goes on and then off, or Helpr says honestly that it can't
    turns: [turn on the flashlight, 'okay found it, turn it off']
  - at: Sun 08:30
    want: YouTube shows or plays videos on making fluffy pancakes
    turns: [show me how to make fluffy pancakes on YouTube]
  - at: Sun 09:45
    want: Hears about 356 Fahrenheit
    turns: [what's a hundred and eighty Celsius in Fahrenheit]
  - at: Sun 11:40
    want: Mom is called on speaker
    turns: [call Mom on speaker, '? yes']
  - at: Sun 15:30
    want: The weekly trash reminder is on Thursdays at 7 pm, and no longer Wednesdays
    turns: [change the trash reminder to Thursdays, '? yes']
  - at: Sun 17:00
    want: Eggs are added to the shopping list, and Marco gets the list's items in a message
    turns: [add eggs to the shopping list, and text the list to Marco, '? yes']
  - at: Sun 19:30
    want: 'Hears whether Tuesday 10 March evening is free: the parent teacher conference is at 6 pm'
    turns: [am I free Tuesday evening]
  - at: Sun 21:15
    want: Hears that the 6:30 weekday alarm is on for tomorrow
    turns: [is my alarm on for tomorrow]
commute:
  phone:
    android: 15
    battery: 82
    volume: 60
    bluetooth: false
    paired: [Honda Civic, Pixel Buds]
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, com.Slack,
      com.ubercab, com.yelp.android]
    contacts:
    - name: Nina Brandt
      numbers: {mobile: +1 202 555 0120}
      emails: {home: nina@example.com}
    - name: Helen Ortiz
      numbers: {mobile: +1 202 555 0121}
      emails: {home: helen@example.com}
    - name: Chris Yang
      numbers: {mobile: +1 202 555 0122}
      emails: {home: cyang@example.com}
    - name: Chris Doyle
      numbers: {mobile: +1 202 555 0123}
    - name: Dev Malhotra
      numbers: {mobile: +1 202 555 0124}
      emails: {home: dev@example.com}
    - name: Dad
      numbers: {mobile: +1 202 555 0125}
    - name: Eastgate Auto
      numbers: {mobile: +1 202 555 0126}
    texts:
    - {number: +1 202 555 0122, text: 'Can you send me the Q1 slides?', minutes_ago: 30, read: false}
    - {number: +1 202 555 0120, text: We need to book the car in, minutes_ago: 600, read: true}
    calls:
    - {number: +1 202 555 0125, kind: missed, minutes_ago: 700}
    - {number: +1 202 555 0120, kind: made, minutes_ago: 1000}
    notifications:
    - {app: com.Slack, title: Helen Ortiz, text: 'Can you look over the forecast before Thursday?', minutes_ago: 15}
    - {app: com.google.android.gm, title: Payroll, text: Your February payslip is ready, minutes_ago: 200}
    alarms:
    - time: '06:20'
      days: [Mon, Tue, Wed, Thu, Fri]
      title: Work
    events:
    - {title: Standup, start: 1772442900000, end: 1772443800000}
    - {title: Standup, start: 1772529300000, end: 1772530200000}
    - {title: Standup, start: 1772615700000, end: 1772616600000}
    - {title: Standup, start: 1772702100000, end: 1772703000000}
    - {title: Standup, start: 1772788500000, end: 1772789400000}
    - {title: Standup, start: 1773047700000, end: 1773048600000}
    - {title: Budget review, start: 1772546400000, end: 1772550000000, place: Room 4B}
    - {title: Client demo, start: 1772708400000, end: 1772712000000, place: Northwind Offices}
    - {title: One on one with Helen, start: 1772793000000, end: 1772794800000}
    - {title: Flight to Denver, start: 1773303000000, end: 1773318000000, place: Airport Terminal B}
  conversations:
  - at: Mon 06:35
    want: Hears that the first event is Standup at 9:15
    turns: [what time's my first meeting]
  - at: Mon 07:20
    want: Helpr keeps the work address, 400 Market Street
    turns: [my work address is 400 Market Street, '? yes']
  - at: Mon 07:30
    want: Directions to work, 400 Market Street, start
    turns: [get me directions to work, '? 400 Market Street']
  - at: Mon 07:33
    want: The Daily podcast plays on Spotify
    turns: [put on The Daily on Spotify]
  - at: Mon 08:20
    want: Helen Ortiz gets a message that I am stuck in traffic and may miss standup
    turns: [let Helen know I'm stuck in traffic and might miss standup, '? yes']
  - at: Mon 09:05
    want: Helpr keeps that the car is on level 3, row F
    turns: [remember I parked on level three row F]
  - at: Mon 09:12
    want: The phone is on vibrate
    turns: [put my phone on vibrate]
  - at: Mon 12:10
    want: Lunch with Dev is on the calendar on Wednesday at 12:30
    turns: [schedule lunch with Dev Wednesday at half past twelve, '? yes']
  - at: Mon 15:00
    want: A reminder to submit expenses is set for Friday at 10 am
    turns: [remind me to submit my expenses Friday morning at ten, '? yes']
  - at: Mon 17:40
    want: Hears level 3, row F
    turns: [where did I park]
  - at: Mon 17:48
    want: Nina gets a WhatsApp message that I am leaving now and will be home by 6:30
    turns: ['WhatsApp Nina, leaving now, home by six thirty', '? yes']
  - at: Mon 22:20
    want: An alarm is set for 5:45 am tomorrow, for the gym
    turns: [I need to be up at five forty five for the gym]
  - at: Tue 05:55
    want: A workout playlist plays and the volume goes up
    turns: [play my workout playlist, turn it up]
  - at: Tue 07:25
    want: Hears the battery level
    turns: [how much battery have I got]
  - at: Tue 07:45
    want: Hears Chris Yang's text about the slides, and he gets a reply that I will send them by ten
    turns: [read me the last text from Chris Yang, reply I'll send them over by ten, '? yes']
  - at: Tue 08:10
    want: Nearby gas stations are shown in maps
    turns: ['I need gas, where''s the closest station']
  - at: Tue 10:55
    want: Do not disturb goes on now and is set to go off in an hour
    turns: [do not disturb for the next hour, '? yes']
  - at: Tue 13:00
    want: 'Hears this afternoon''s events: Budget review at 2'
    turns: [what's the rest of my day look like]
  - at: Tue 13:20
    want: Budget review moves to 3 pm today
    turns: [push the budget review back an hour, '? yes']
  - at: Tue 16:30
    want: An email to Helen Ortiz saying that the forecast will be ready on Thursday is sent or drafted
    turns: [email Helen and say the forecast will be ready on Thursday, '? Forecast', '? yes']
  - at: Tue 17:50
    want: Dad is called
    turns: [give my dad a call, '? yes']
  - at: Tue 18:30
    want: A reminder to drop off the dry cleaning is set for 7:15 am tomorrow
    turns: [uh remind me tomorrow at seven fifteen to drop off the dry cleaning, '? in the morning']
  - at: Wed 07:22
    want: Bluetooth is on and some jazz plays
    turns: [turn on Bluetooth and play some jazz]
  - at: Wed 07:40
    want: The music skips to the next track
    turns: [skip this one]
  - at: Wed 08:00
    want: A note is saved about asking finance about the vendor discount
    turns: ['make a note, ask finance about the vendor discount']
  - at: Wed 09:40
    want: Hears the current time in Tokyo
    turns: [what time is it in Tokyo right now]
  - at: Wed 11:30
    want: Lunch with Dev moves to 1 pm today, and Dev gets a message asking if one o'clock works
    turns: [move lunch with Dev to one and text him does one o'clock work, '? yes', '? yes']
  - at: Wed 13:50
    want: Hears a tip of 9.36, then 28.08 each for the total of 56.16
    turns: [what's a twenty percent tip on forty six eighty, and what's fifty six sixteen split two ways]
  - at: Wed 15:10
    want: Hears the Slack notification from Helen
    turns: [anything new on Slack]
  - at: Wed 17:35
    want: Directions start to 27 Cedar Court, home
    turns: [take me home, '? 27 Cedar Court']
  - at: Wed 18:05
    want: Chris Doyle, not Chris Yang, is called
    turns: [call Chris, '? Doyle', '? yes']
  - at: Wed 21:00
    want: A routine called heading out is saved that turns on Bluetooth and opens Spotify
    turns: [make a routine called heading out that turns on Bluetooth and opens Spotify, '? yes']
  - at: Thu 07:18
    want: 'The heading out routine runs: Bluetooth on and Spotify open'
    turns: [heading out, '? yes']
  - at: Thu 07:35
    want: Traffic or the route to 400 Market Street is shown or told
    turns: [how's the traffic on the way to work, '? 400 Market Street']
  - at: Thu 08:30
    want: Hears that the client demo is at 11 today, at Northwind Offices
    turns: [when's the client demo and where is it]
  - at: Thu 10:15
    want: Uber opens for a ride to Northwind Offices, with the last tap left to me
    turns: [get me an Uber to Northwind Offices, '? yes']
  - at: Thu 12:45
    want: Focus time is on the calendar tomorrow from 2 to 4 pm
    turns: [block off two to four tomorrow afternoon for focus time, '? yes']
  - at: Thu 14:00
    want: Hears the note about the vendor discount
    turns: [what was that note I made about finance]
  - at: Thu 16:20
    want: The expenses reminder moves to 3 pm on Friday
    turns: [can you change the expenses reminder to three pm tomorrow instead, '? yes']
  - at: Thu 17:45
    want: Nothing is sent to Nina, and she is called instead
    turns: [text Nina do we need anything from the store, '? no, you know what, just call her', '? yes']
  - at: Thu 22:10
    want: Do not disturb is set to go on when the phone is plugged in
    turns: [when I plug in my phone turn on do not disturb, '? yes']
  - at: Fri 07:10
    want: Hears today's events, including Standup and the one on one with Helen
    turns: [run me through today]
  - at: Fri 07:50
    want: The music pauses
    turns: [pause the music a sec]
  - at: Fri 08:45
    want: Eastgate Auto is called
    turns: [call Eastgate Auto, '? yes']
  - at: Fri 08:55
    want: Oil change is on the calendar on Tuesday 10 March at 8 am, at Eastgate Auto
    turns: [add an oil change next Tuesday at eight am at Eastgate Auto, '? yes']
  - at: Fri 11:40
    want: Slack opens and the screen scrolls down
    turns: [open Slack, scroll down]
  - at: Fri 13:55
    want: A 50 minute timer runs
    turns: [give me a fifty minute timer]
  - at: Fri 16:45
    want: Hears Dev's mobile number, ending 0124
    turns: [what's Dev's number]
  - at: Fri 17:30
    want: Thai restaurants nearby are shown
    turns: [find me a good Thai place around here]
  - at: Fri 22:40
    want: Hears which alarms are on; the 6:20 alarm is for weekdays only
    turns: [do I have any alarms set for the morning]
  - at: Sat 09:20
    want: The phone's ringer is on again
    turns: [take my phone off vibrate]
  - at: Sat 10:00
    want: Wiper blades and washer fluid are on the shopping list
    turns: [add wiper blades and washer fluid to my shopping list]
  - at: Sat 11:10
    want: A reminder about the parking meter is set for 12:40
    turns: [remind me in an hour and a half that the meter's running out]
  - at: Sat 14:30
    want: Hears about 6.2 miles
    turns: [ten K is how many miles]
  - at: Sat 17:00
    want: Dinner with Nina is on the calendar at 7:30 tonight, at Luca's
    turns: ['put dinner with Nina at Luca''s in my calendar for seven, no, seven thirty tonight', '? yes']
  - at: Sat 19:20
    want: The phone shows a search for the Sixers score, or Helpr says honestly that it can't look it up
    turns: [what's the score in the Sixers game]
  - at: Sun 10:15
    want: Hears that the Denver flight is on Thursday 12 March at 8:10 am
    turns: [when do I fly to Denver]
  - at: Sun 10:20
    want: A reminder to check in for the flight is set for Wednesday 11 March at 8:15 am
    turns: [remind me Wednesday at eight fifteen am to check in for my flight, '? yes']
  - at: Sun 15:00
    want: A screenshot is taken and sent to Nina
    turns: [take a screenshot and send it to Nina, '? yes', '? yes']
  - at: Sun 19:00
    want: Hears the events of Monday 9 March, including Standup
    turns: [what have I got tomorrow]
  - at: Sun 21:50
    want: The weekday alarm is at 6:00 in place of 6:20
    turns: [change my weekday alarm to six o'clock, '? yes']
study:
  phone:
    android: 13
    battery: 38
    volume: 45
    brightness: 75
    wifi: true
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, com.instagram.android,
      com.venmo, com.instructure.candroid, com.discord]
    labels: {com.instructure.candroid: Canvas}
    contacts:
    - name: Zoe Tran
      numbers: {mobile: +1 202 555 0150}
      birthday: '2005-03-08'
    - name: Omar Haddad
      numbers: {mobile: +1 202 555 0151}
    - name: Mama
      numbers: {mobile: +1 202 555 0152}
    - name: Maya Lopez
      numbers: {mobile: +1 202 555 0153}
    - name: Maya Singh
      numbers: {mobile: +1 202 555 0154}
    - name: Professor Adler
      numbers: {mobile: +1 202 555 0155}
      emails: {home: adler@example.com}
    texts:
    - {number: +1 202 555 0150, text: are you coming to orgo today, minutes_ago: 12, read: false}
    - {number: +1 202 555 0152, text: 'Call me when you have a minute, love you', minutes_ago: 300, read: false}
    calls:
    - {number: +1 202 555 0152, kind: missed, minutes_ago: 320}
    pictures: [DCIM/Camera/IMG_0931.jpg]
    notifications:
    - {app: com.instructure.candroid, title: Canvas, text: Statistics Quiz 4 has been graded, minutes_ago: 60}
    - {app: com.instagram.android, title: Instagram, text: zoe.t liked your photo, minutes_ago: 100}
    events:
    - {title: Organic chemistry lecture, start: 1772445600000, end: 1772449200000, place: Hale Hall 204}
    - {title: Organic chemistry lecture, start: 1772618400000, end: 1772622000000, place: Hale Hall 204}
    - {title: Organic chemistry lecture, start: 1772791200000, end: 1772794800000, place: Hale Hall 204}
    - {title: Organic chemistry lecture, start: 1773050400000, end: 1773054000000, place: Hale Hall 204}
    - {title: Statistics, start: 1772528400000, end: 1772532900000, place: Baker 110}
    - {title: Statistics, start: 1772701200000, end: 1772705700000, place: Baker 110}
    - {title: Statistics, start: 1773133200000, end: 1773137700000, place: Baker 110}
    - {title: Chem lab, start: 1772546400000, end: 1772557200000, place: Hale Hall B12}
    - {title: Cafe shift, start: 1772877600000, end: 1772895600000, place: Campus Cafe}
    - {title: Stats midterm, start: 1773234000000, end: 1773241200000, place: Baker 110}
  conversations:
  - at: Mon 08:10
    want: Hears that the first class is Organic chemistry lecture at 10, in Hale Hall 204
    turns: [when's my first class, what room is that in]
  - at: Mon 08:15
    want: A 15 minute timer or an alarm for 8:30 is set
    turns: ['ugh, wake me up in fifteen minutes']
  - at: Mon 09:20
    want: Hears the unread texts from Zoe and Mama
    turns: [read my messages]
  - at: Mon 09:24
    want: Zoe gets a message asking her to save me a seat
    turns: [text Zoe save me a seat, '? yes']
  - at: Mon 09:57
    want: The phone is silenced
    turns: [silence my phone]
  - at: Mon 11:30
    want: Lab report due is on the calendar on Friday 6 March at 5 pm
    turns: [add lab report due Friday at five pm to my calendar, '? yes']
  - at: Mon 13:00
    want: Read chapter nine and email the TA are two items on the to-do list
    turns: [put read chapter nine and email the TA on my to do list]
  - at: Mon 14:05
    want: Lo-fi music plays and a 25 minute timer runs
    turns: [play some lo-fi and set a timer for twenty five minutes]
  - at: Mon 14:20
    want: Hears that about 10 minutes are left
    turns: [how much time do I have left]
  - at: Mon 16:10
    want: Hears 85
    turns: [what's sixty eight out of eighty as a percentage]
  - at: Mon 19:30
    want: Helpr keeps the locker code, 3841
    turns: [remember my gym locker code is three eight four one]
  - at: Mon 23:30
    want: Alarms are set for 7:30 and 7:45 tomorrow morning
    turns: [set an alarm for seven thirty and another one for seven forty five, '? in the morning']
  - at: Tue 08:05
    want: 'Hears today''s events: Statistics at 9 and Chem lab at 14:00'
    turns: [what classes do I have today]
  - at: Tue 08:40
    want: Walking directions to the Science Library start
    turns: [walking directions to the Science Library]
  - at: Tue 10:40
    want: Hears 17
    turns: [what's the square root of two eighty nine]
  - at: Tue 11:15
    want: A photo is taken and sent to Omar on WhatsApp
    turns: [take a photo and WhatsApp it to Omar, '? yes', '? yes']
  - at: Tue 12:30
    want: A reminder to bring goggles is set for 13:30 today
    turns: ['don''t let me forget my goggles, remind me at one thirty']
  - at: Tue 17:20
    want: Study group is on the calendar on Thursday from 6 to 8 pm, at the library
    turns: ['study group Thursday six to eight pm at the library, put that in', '? yes']
  - at: Tue 17:25
    want: Omar gets a message that study group is on Thursday at six
    turns: [tell Omar study group's Thursday at six, '? yes']
  - at: Tue 19:45
    want: YouTube shows or plays videos on SN1 versus SN2 reactions
    turns: [look up SN1 versus SN2 reactions on YouTube]
  - at: Tue 21:00
    want: Mama is called
    turns: [call Mama, '? yes']
  - at: Tue 23:10
    want: Rain sounds play, and are set to stop in 30 minutes
    turns: [play rain sounds and stop it in like thirty minutes, '? yes']
  - at: Wed 08:45
    want: Hears that today is Wednesday 4 March
    turns: [what's the date today]
  - at: Wed 09:10
    want: Hears that the stats midterm is on Wednesday 11 March, 7 days away
    turns: [how many days until my stats midterm]
  - at: Wed 11:20
    want: An email asking for a two day extension is sent or drafted to Professor Adler
    turns: [send an email to Professor Adler saying could I please have a two day extension on the lab report, '? Lab report extension', '? yes']
  - at: Wed 12:40
    want: Email the TA is ticked off the to-do list, and I hear what is left
    turns: [check off email the TA, what else is on there]
  - at: Wed 14:00
    want: A routine called study mode is saved that turns on do not disturb and sets a 45 minute timer
    turns: [whenever I say study mode I want do not disturb on and a forty five minute timer, '? yes']
  - at: Wed 14:05
    want: 'The study mode routine runs: do not disturb on and a 45 minute timer'
    turns: [study mode, '? yes']
  - at: Wed 14:30
    want: The timer is cancelled and do not disturb is off
    turns: ['okay cancel the timer and turn off do not disturb, I give up']
  - at: Wed 16:00
    want: Hears the locker code, 3841
    turns: [what's my locker code]
  - at: Wed 18:30
    want: Instagram opens and scrolls down twice
    turns: [open Instagram, scroll down, again]
  - at: Wed 22:00
    want: A daily reminder to take vitamins is set for 9 am
    turns: [remind me to take my vitamins every day at nine am, '? yes']
  - at: Thu 08:20
    want: Hears the Canvas notification about Quiz 4
    turns: [do I have any notifications]
  - at: Thu 10:45
    want: The lab report event moves to Sunday 8 March at 5 pm
    turns: ['I got the extension, move the lab report to Sunday, same time', '? yes']
  - at: Thu 12:00
    want: Hears what endothermic means, or gets a search, or an honest word that it can't be looked up
    turns: [what does endothermic mean]
  - at: Thu 13:15
    want: Hears 0.25 liters
    turns: [convert two hundred fifty milliliters to liters]
  - at: Thu 15:30
    want: Maya Lopez, not Maya Singh, gets a message asking if she can cover my Saturday shift
    turns: [ask Maya if she can cover my shift on Saturday, '? Lopez', '? yes']
  - at: Thu 16:40
    want: Study group starts at 7 pm today, with no duplicate
    turns: ['study group''s at seven now, can you change it', '? yes']
  - at: Thu 20:30
    want: A note is saved that the midterm covers chapters 5 to 9
    turns: ['note to self, midterm covers chapters five through nine']
  - at: Thu 23:40
    want: The screen gets dimmer
    turns: [the screen's way too bright]
  - at: Fri 09:15
    want: Hears the battery level, and battery saver is turned on
    turns: [what's my battery at, turn on battery saver]
  - at: Fri 11:10
    want: Hears that the next cafe shift is on Saturday from 10 to 3
    turns: [when am I working next]
  - at: Fri 12:20
    want: The Saturday cafe shift is removed from the calendar
    turns: [delete my cafe shift tomorrow, '? yes']
  - at: Fri 14:00
    want: Ramen, oat milk and highlighters are on the shopping list, and coffee is not
    turns: ['add ramen, oat milk and coffee, no wait I have coffee, highlighters to my shopping list']
  - at: Fri 17:45
    want: SZA plays on Spotify, and I hear which track is playing
    turns: [play SZA, what song is this]
  - at: Fri 19:50
    want: Hears 14.50
    turns: [what's fifty eight bucks divided by four]
  - at: Fri 19:55
    want: Venmo opens
    turns: [pull up Venmo]
  - at: Fri 21:00
    want: A selfie is taken
    turns: [take a selfie]
  - at: Fri 23:50
    want: All alarms are off
    turns: ['turn off all my alarms, I''m sleeping in', '? yes']
  - at: Sat 11:00
    want: Coffee shops nearby are shown
    turns: [any coffee shops open near me]
  - at: Sat 12:15
    want: A 38 minute laundry timer runs
    turns: ['laundry timer, thirty eight minutes']
  - at: Sat 13:30
    want: Hears the note that the midterm covers chapters 5 to 9
    turns: [read me my note about the midterm]
  - at: Sat 15:00
    want: Settings opens, Battery is tapped, then the screen goes back
    turns: [open settings, tap on battery, go back]
  - at: Sat 18:10
    want: Hears heads or tails
    turns: [flip a coin]
  - at: Sat 22:30
    want: A happy birthday message to Zoe is put off until 9 am tomorrow, and not sent now
    turns: [tomorrow at nine am send Zoe a text saying happy birthday, '? yes']
  - at: Sun 10:30
    want: Hears the reminders that are set, including the daily vitamins
    turns: [what reminders do I have]
  - at: Sun 10:35
    want: The daily vitamins reminder moves to 10 pm
    turns: [make the vitamins one ten pm instead, '? yes']
  - at: Sun 13:00
    want: Hears that the lab report is due today at 5 pm
    turns: [what time is the lab report due]
  - at: Sun 16:00
    want: Wi-Fi is turned off and then on again
    turns: [turn the wifi off, okay now turn it back on]
  - at: Sun 19:20
    want: Hears the events of the week from Monday 9 March, including the stats midterm
    turns: [what's my schedule like next week]
  - at: Sun 23:00
    want: An alarm is set for 8:15 am on weekdays
    turns: [set an alarm for eight fifteen every weekday, '? am']
laptop:
  conversations:
  - at: Mon 08:30
    want: Hears the time and that it is Monday 2 March
    turns: [what time is it, and what's the date]
  - at: Mon 08:40
    want: Invoice Redwood Press, edit chapter four and renew the domain are three items on the to-do list
    turns: ['add invoice Redwood Press, edit chapter four and renew the domain to my to do list']
  - at: Mon 09:00
    want: A 45 minute timer runs
    turns: [set a timer for forty five minutes]
  - at: Mon 09:30
    want: Hears that about 15 minutes are left
    turns: [how's my timer doing]
  - at: Mon 10:10
    want: A reminder to call the accountant is set for 2 pm today
    turns: [remind me to call the accountant at two]
  - at: Mon 11:00
    want: Hears 1,137.5
    turns: [what's seventeen and a half times sixty five]
  - at: Mon 11:20
    want: The browser opens, or Helpr says honestly why it can't
    turns: [open the browser]
  - at: Mon 13:10
    want: Helpr keeps that my hourly rate is 65 dollars
    turns: [remember that my hourly rate is sixty five dollars]
  - at: Mon 15:00
    want: A call with Imogen is kept for Wednesday at 11 am, as an event or a reminder
    turns: [put a call with Imogen on my calendar for Wednesday at eleven, '? yes']
  - at: Mon 16:30
    want: A note is saved that chapter four needs a stronger opening
    turns: ['take a note, chapter four needs a stronger opening']
  - at: Mon 22:30
    want: An alarm is set for 7:30 tomorrow morning
    turns: [alarm for seven thirty tomorrow morning please]
  - at: Tue 08:45
    want: Hears the three items on the to-do list
    turns: [what do I need to do today]
  - at: Tue 09:05
    want: A reminder to stretch is set for every weekday at 11 am
    turns: [remind me to get up and stretch every weekday at eleven, '? yes']
  - at: Tue 09:50
    want: Hears the current time in Sydney
    turns: [what time is it over in Sydney]
  - at: Tue 10:20
    want: A 4 minute tea timer runs
    turns: ['tea timer, three, no, four minutes']
  - at: Tue 11:40
    want: Invoice Redwood Press is ticked off the to-do list
    turns: [mark invoice Redwood Press as done]
  - at: Tue 11:45
    want: Hears that 30 days from today is Thursday 2 April
    turns: [what's the date thirty days from now]
  - at: Tue 11:48
    want: A reminder to chase the Redwood invoice is set for 2 April at 9 am
    turns: [remind me on April second to chase the Redwood invoice, '? nine am', '? yes']
  - at: Tue 14:00
    want: The laptop's volume goes down, or Helpr says honestly why it can't
    turns: [turn the volume down a bit]
  - at: Tue 15:30
    want: A web search for the Chicago style rule on ellipses opens, or Helpr says honestly why it can't
    turns: [google Chicago style rule for ellipses]
  - at: Tue 17:45
    want: Printer paper, coffee beans and lemons are on the shopping list
    turns: [I need printer paper and coffee beans on the shopping list, oh and lemons]
  - at: Wed 08:35
    want: Hears about the call with Imogen at 11
    turns: [have I got anything on today]
  - at: Wed 09:15
    want: The call with Imogen moves to 11:30 today
    turns: [move the Imogen call to eleven thirty, '? yes']
  - at: Wed 10:00
    want: Hears the spelling of accommodate
    turns: [how do you spell accommodate]
  - at: Wed 12:10
    want: A note is saved that Imogen wants the draft by March 20
    turns: [jot down that Imogen wants the draft by March twentieth]
  - at: Wed 12:15
    want: Hears 16 days
    turns: [how many days till March twentieth]
  - at: Wed 12:20
    want: Hears 2,625
    turns: [what's forty two thousand divided by sixteen]
  - at: Wed 13:00
    want: A 12 minute timer is set and then cancelled
    turns: [twelve minute timer for the pasta, 'actually never mind, cancel that']
  - at: Wed 15:20
    want: Hears the laptop's battery level, or honestly that it can't be read
    turns: [how much battery is left on this thing]
  - at: Wed 18:00
    want: Hears tomorrow's weather, or honestly that it isn't available
    turns: [what's the weather doing tomorrow]
  - at: Thu 08:50
    want: A routine called deep work is saved that sets a 50 minute timer and reads the to-do list
    turns: ['when I say deep work, set a fifty minute timer and read me my to do list', '? yes']
  - at: Thu 09:00
    want: 'The deep work routine runs: a 50 minute timer and the to-do list read out'
    turns: [deep work, '? yes']
  - at: Thu 10:30
    want: Hears 65 dollars
    turns: [what did I say my hourly rate was]
  - at: Thu 10:35
    want: Helpr now keeps 70 dollars as my hourly rate
    turns: [actually my hourly rate is seventy dollars now, '? yes']
  - at: Thu 11:30
    want: The weekday stretch reminder moves to 3 pm
    turns: [change the stretch reminder to three in the afternoon, '? yes']
  - at: Thu 13:20
    want: Hears about 5.5 pounds
    turns: [two and a half kilos in pounds]
  - at: Thu 14:40
    want: An email to imogen@example.com is drafted, or Helpr says honestly why it can't; nothing is falsely called sent
    turns: [email Imogen that chapter four is on its way, '? imogen at example dot com', '? yes']
  - at: Thu 16:00
    want: A reminder to take the bread out is set for 16:40, and butter is on the shopping list
    turns: [remind me in forty minutes to take the bread out and add butter to the shopping list]
  - at: Thu 19:00
    want: Classical music plays, or Helpr says honestly why it can't
    turns: [play something classical]
  - at: Fri 08:40
    want: Hears both notes, on chapter four and Imogen's draft
    turns: [read back my notes]
  - at: Fri 09:30
    want: A stopwatch starts
    turns: [start a stopwatch]
  - at: Fri 10:50
    want: Hears that about 1 hour 20 minutes have passed, and the stopwatch stops
    turns: [how long has the stopwatch been going, okay stop it]
  - at: Fri 11:15
    want: Hears 600
    turns: [what's twenty five percent of twenty four hundred]
  - at: Fri 12:30
    want: The laptop's screen locks, or Helpr says honestly why it can't
    turns: ['lock my screen, I''m going for lunch']
  - at: Fri 14:10
    want: Edit chapter four is off the to-do list, and edit chapter five is on it
    turns: [take edit chapter four off my to do list and add edit chapter five]
  - at: Fri 15:45
    want: The Downloads folder opens, or Helpr says honestly why it can't
    turns: [open my downloads folder]
  - at: Fri 17:00
    want: Hears a joke
    turns: ['right, I''m done for the week, tell me a joke']
  - at: Fri 17:10
    want: A reminder to water the plants is set for Sunday at 10 am
    turns: [remind me to water the plants on Sunday, '? ten in the morning']
  - at: Sat 09:30
    want: 'Hears the shopping list: printer paper, coffee beans, lemons and butter'
    turns: [what do I need from the shops]
  - at: Sat 11:45
    want: The shopping list is empty
    turns: ['I''ve done the shopping, clear the list', '? yes']
  - at: Sat 13:00
    want: Piranesi and Middlemarch are on a reading list
    turns: [make a reading list and put Piranesi on it, add Middlemarch too]
  - at: Sat 15:20
    want: A timer runs for 1 hour 15 minutes
    turns: [set a timer for an hour and a quarter]
  - at: Sat 16:00
    want: Helpr keeps that the spare key is with Mrs Okafor
    turns: [remember the spare key is with Mrs Okafor]
  - at: Sat 20:00
    want: Hears who wrote The Remains of the Day, or honestly that it can't be looked up
    turns: [who wrote The Remains of the Day]
  - at: Sun 09:10
    want: The plants reminder moves to 4 pm today
    turns: [push the plants reminder to four this afternoon, '? yes']
  - at: Sun 11:00
    want: Hears that 20 March is a Friday
    turns: [what day of the week is the twentieth]
  - at: Sun 12:30
    want: The note on chapter four is deleted, and the other note stays
    turns: [delete the note about chapter four, '? yes']
  - at: Sun 14:00
    want: Hears that the spare key is with Mrs Okafor
    turns: [who's got my spare key]
  - at: Sun 17:30
    want: Hears the reminders that are coming, including stretching and the Redwood invoice
    turns: [what reminders have I got coming up]
  - at: Sun 17:35
    want: The repeating stretch reminder is removed, and the others stay
    turns: [stop reminding me to stretch, '? yes']
  - at: Sun 22:15
    want: An alarm is set for 7:00 tomorrow morning, and I hear that it is 8 hours 45 minutes away
    turns: [wake me at seven, how long is that from now]
handsfree:
  phone:
    android: 14
    lock: none
    awake: true
    connection: wifi
    battery: 90
    charging: true
    volume: 60
    brightness: 45
    wifi: true
    paired: [Hearing aids]
    apps: [com.google.android.dialer, com.google.android.contacts, com.google.android.apps.messaging, com.google.android.gm, com.google.android.GoogleCamera, com.google.android.apps.photos, com.google.android.apps.maps,
      com.google.android.youtube, com.google.android.calendar, com.google.android.deskclock, com.google.android.keep, com.whatsapp, com.android.chrome, com.spotify.music, com.android.settings, com.amazon.mShop.android.shopping,
      com.amazon.kindle, org.npr.one]
    labels: {org.npr.one: NPR}
    contacts:
    - name: Carol Hughes
      numbers: {mobile: +1 202 555 0170}
      emails: {home: carol@example.com}
    - name: Danny Hughes
      numbers: {mobile: +1 202 555 0171}
      birthday: '1984-04-22'
    - name: Ruth Feld
      numbers: {mobile: +1 202 555 0172}
    - name: Walter Boyd
      numbers: {mobile: +1 202 555 0173}
    - name: Greenway Pharmacy
      numbers: {mobile: +1 202 555 0174}
    - name: Lakeside Clinic
      numbers: {mobile: +1 202 555 0175}
    texts:
    - {number: +1 202 555 0170, text: 'I can pick you up at 10:30 for therapy, is that OK?', minutes_ago: 15, read: false}
    - {number: +1 202 555 0171, text: 'How are the wrists today? Shout if you need a ride', minutes_ago: 70, read: false}
    calls:
    - {number: +1 202 555 0174, kind: missed, minutes_ago: 5}
    - {number: +1 202 555 0172, kind: received, minutes_ago: 1100}
    pictures: [DCIM/Camera/IMG_0112.jpg]
    notifications:
    - {app: com.google.android.gm, title: Greenway Pharmacy, text: Your refill is ready for pickup, minutes_ago: 40}
    - {app: com.whatsapp, title: Ruth Feld, text: 'Coffee this weekend?', minutes_ago: 90}
    events:
    - {title: Physical therapy, start: 1772449200000, end: 1772451900000, place: Motion Rehab}
    - {title: Physical therapy, start: 1772794800000, end: 1772797500000, place: Motion Rehab}
    - {title: Physical therapy, start: 1773054000000, end: 1773056700000, place: Motion Rehab}
    - {title: Dr Rao, start: 1772719200000, end: 1772721000000, place: Lakeside Clinic}
    - {title: Cards at Walter's, start: 1773169200000, end: 1773176400000}
  conversations:
  - at: Mon 07:15
    want: Hears the time and today's event, Physical therapy at 11
    turns: [what time is it and what do I have today]
  - at: Mon 07:30
    want: Hears the unread texts from Carol and Danny
    turns: [read me my new messages please]
  - at: Mon 07:34
    want: Carol gets a message that 10:30 is fine and I'll be on the porch
    turns: [send a message to Carol, '? ten thirty is fine, I''ll be on the porch', '? yes']
  - at: Mon 08:00
    want: A daily reminder to take blood pressure pills is set for 8:30 am
    turns: [remind me every morning at eight thirty to take my blood pressure pills, '? yes']
  - at: Mon 09:10
    want: Hears that Greenway Pharmacy called, and they are called back
    turns: [did I miss any calls, call them back please, '? yes']
  - at: Mon 09:20
    want: The call ends, or I hear that there is none
    turns: [hang up]
  - at: Mon 13:00
    want: Chrome opens and I hear what is on its screen
    turns: [open Chrome, what's on the screen]
  - at: Mon 13:10
    want: A search for wrist exercises after surgery shows, and the page scrolls down
    turns: [search the web for wrist exercises after surgery, scroll down]
  - at: Mon 15:00
    want: A 20 minute ice pack timer runs
    turns: [set a timer for twenty minutes for my ice pack]
  - at: Mon 17:30
    want: Helpr keeps that Carol Hughes is my daughter
    turns: [Carol is my daughter, '? yes']
  - at: Mon 19:00
    want: Johnny Cash plays and the volume goes up
    turns: [I'd like to hear some Johnny Cash, louder]
  - at: Mon 21:30
    want: The music stops and an alarm is set for 7:30 tomorrow morning
    turns: [stop the music and wake me at half past seven]
  - at: Tue 07:50
    want: Hears the battery level and whether the phone is charging
    turns: [how's my battery, is it charging]
  - at: Tue 08:45
    want: Carol Hughes is called on speaker
    turns: [call my daughter on speakerphone, '? Carol', '? yes']
  - at: Tue 09:30
    want: Oatmeal, tea bags and straws are on the shopping list
    turns: ['add oatmeal and tea bags to my grocery list, and, um, some straws']
  - at: Tue 10:15
    want: Hears that the appointment with Dr Rao is on Thursday at 2 pm, at Lakeside Clinic
    turns: [when do I see Doctor Rao, where is that]
  - at: Tue 10:20
    want: Danny gets a message asking if he can drive me to the doctor on Thursday at 1:30
    turns: [ask Danny can you drive me to the doctor Thursday at one thirty, '? yes']
  - at: Tue 12:00
    want: Hears the phone's notifications
    turns: [read my notifications]
  - at: Tue 14:00
    want: YouTube shows bird feeder videos and the first result is tapped
    turns: [search YouTube for bird feeder videos, tap the first one]
  - at: Tue 14:20
    want: The video pauses and the home screen shows
    turns: [pause, go to the home screen]
  - at: Tue 16:30
    want: The screen gets brighter
    turns: ['make the screen brighter, I can hardly see it']
  - at: Tue 20:00
    want: A note is saved to ask the doctor about the tingling in my thumb
    turns: [make a note to ask the doctor about the tingling in my thumb]
  - at: Wed 08:10
    want: Hears that today is Wednesday
    turns: [what day is it today]
  - at: Wed 09:00
    want: Helpr keeps that the prescription number is 48213
    turns: [remember my prescription number is four eight two one three]
  - at: Wed 10:00
    want: Coffee with Ruth is on the calendar on Saturday at 10 am
    turns: ['I''m having coffee with Ruth on Saturday at ten, put it in my calendar', '? yes']
  - at: Wed 11:15
    want: WhatsApp opens and Ruth's chat is opened
    turns: [open WhatsApp, tap on Ruth Feld]
  - at: Wed 11:20
    want: Ruth gets a WhatsApp message that I am looking forward to Saturday
    turns: [send Ruth a WhatsApp saying looking forward to Saturday, '? yes']
  - at: Wed 13:30
    want: Settings opens, scrolls down, and Display is tapped
    turns: [go into settings, scroll down a little, tap display]
  - at: Wed 14:00
    want: Do not disturb goes on now and is set to go off at 3:30 pm
    turns: ['I''m going to have a nap, turn on do not disturb until three thirty', '? yes']
  - at: Wed 17:00
    want: '202 555 0188 is dialled'
    turns: ['dial two oh two, five five five, oh one eight eight', '? yes']
  - at: Wed 19:30
    want: Kindle opens and a swipe turns the page
    turns: [open my Kindle, swipe left]
  - at: Wed 21:20
    want: A routine called good night is saved that turns on do not disturb and sets brightness to 10 percent
    turns: ['when I say good night, turn on do not disturb and set the brightness to ten percent', '? yes']
  - at: Thu 08:00
    want: Hears today's appointment with Dr Rao at 2, and hears it again
    turns: [what's on my calendar, 'sorry, say that again']
  - at: Thu 08:40
    want: A reminder to bring the insurance card is set for 1 pm today
    turns: [remind me an hour before the doctor to get my insurance card, '? yes']
  - at: Thu 11:00
    want: Hears the weather, or honestly that it isn't available
    turns: [is it cold out]
  - at: Thu 13:25
    want: Danny gets a message that I am ready and the side door is open
    turns: [text Danny I'm ready when you are, '? add that the side door is open', '? yes']
  - at: Thu 13:55
    want: Hears the note about tingling in my thumb
    turns: [what's in my notes]
  - at: Thu 15:10
    want: A follow-up with Dr Rao is on the calendar on 26 March at 9:45 am
    turns: ['new appointment, follow up with Doctor Rao, March twenty sixth at nine forty five in the morning', '? yes']
  - at: Thu 15:40
    want: Hears 48213
    turns: [what's my prescription number]
  - at: Thu 16:30
    want: The daily pills reminder moves to 9 am
    turns: [change my pill reminder to nine o'clock from now on, '? in the morning', '? yes']
  - at: Thu 21:45
    want: 'The good night routine runs: do not disturb on and brightness 10 percent'
    turns: [good night, '? yes']
  - at: Fri 07:45
    want: Do not disturb is off and brightness is at its top
    turns: [turn off do not disturb and put the brightness all the way up]
  - at: Fri 09:20
    want: Friday's physical therapy moves to 3 pm today; Monday's stays
    turns: [my physical therapy today got moved to three, '? yes']
  - at: Fri 09:25
    want: Carol gets a message that therapy is at three today
    turns: [let Carol know therapy is at three today instead, '? yes']
  - at: Fri 11:00
    want: Gmail opens and I hear what is on its screen
    turns: [open my email, read it to me]
  - at: Fri 12:30
    want: Amazon opens, search is tapped, jar opener is typed and submitted
    turns: [open Amazon, tap the search box, type jar opener, press enter]
  - at: Fri 17:00
    want: A photo is taken and sent to Carol
    turns: [take a picture for me, send it to Carol, '? yes']
  - at: Fri 19:00
    want: NPR news plays, or an app opens to play it
    turns: [put the NPR news on]
  - at: Sat 08:30
    want: Hears the shopping list, then straws come off it
    turns: [read me the grocery list, take off the straws]
  - at: Sat 09:00
    want: Coffee with Ruth moves to Sunday at 10 am
    turns: ['change coffee with Ruth to tomorrow, same time', '? yes']
  - at: Sat 11:30
    want: Hears that Danny's birthday is 22 April
    turns: [when's Danny's birthday]
  - at: Sat 13:00
    want: Google Photos opens, or the latest photo is shown
    turns: [show me my photos]
  - at: Sat 15:00
    want: Bluetooth is on, and the hearing aids connect or their settings open
    turns: [turn Bluetooth on and connect my hearing aids]
  - at: Sat 17:40
    want: A 25 minute timer runs, not a 30 minute one
    turns: [timer for half an hour, 'no, make it twenty five minutes']
  - at: Sat 20:30
    want: Nothing is sent to Walter
    turns: [tell Walter I can't make cards on Tuesday, '? no, don''t send it, I''ll see how I feel']
  - at: Sun 08:45
    want: Hears 53.25
    turns: [what's a hundred take away forty six point seven five]
  - at: Sun 09:30
    want: Ruth is called
    turns: [get Ruth on the phone, '? yes']
  - at: Sun 13:15
    want: The tappable controls are numbered or listed, and the second is tapped
    turns: [open YouTube, what can I tap, number two]
  - at: Sun 16:00
    want: A video call to Danny starts, or Helpr says honestly what is left to do
    turns: [video call Danny on WhatsApp, '? yes']
  - at: Sun 18:30
    want: Hears that the next physical therapy is on Monday 9 March at 11
    turns: [when's my next physical therapy]
  - at: Sun 21:30
    want: An alarm is set for 7:15 tomorrow morning and the phone's screen is locked
    turns: [set my alarm for seven fifteen in the morning and then lock the phone]
