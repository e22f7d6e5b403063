# Model-written, without sight of the code or the training data.
household:
  phone:
    model: "Pixel 7"
    android: 14
    lock: "none"
    battery: 82
    volume: 50
    brightness: 60
    wifi: true
    apps: ["com.google.android.apps.messaging", "com.whatsapp", "com.google.android.gm", "com.google.android.dialer", "com.google.android.contacts", "com.google.android.deskclock", "com.google.android.calendar", "com.google.android.apps.maps", "com.google.android.GoogleCamera", "com.google.android.apps.photos", "com.google.android.youtube", "com.android.chrome", "com.android.settings", "com.spotify.music", "com.google.android.keep", "com.yelp.android", "com.netflix.mediaclient"]
    calendars: ["hannah@example.com"]
    contacts:
      - {"name": "Daniel Brooks", "numbers": {"mobile": "+1 202 555 0110", "work": "+1 202 555 0111"}}
      - {"name": "Mom", "numbers": {"mobile": "+1 202 555 0112"}, "birthday": "1957-03-14"}
      - {"name": "Carla Mendez", "numbers": {"mobile": "+1 202 555 0113"}}
      - {"name": "Beth Sullivan", "numbers": {"mobile": "+1 202 555 0114"}, "addresses": {"home": "48 Alder Lane"}}
      - {"name": "Maddie Cole", "numbers": {"mobile": "+1 202 555 0115"}}
      - {"name": "Lakeview Dentist", "numbers": {"work": "+1 202 555 0116"}}
      - {"name": "Oak Street Vet", "numbers": {"work": "+1 202 555 0117"}}
      - {"name": "Hillside Elementary", "numbers": {"work": "+1 202 555 0118"}}
    texts:
      - {"number": "+1 202 555 0113", "text": "Any chance you could take Theo after school on Wednesday?", "minutes_ago": 25, "read": false}
      - {"number": "+1 202 555 0112", "text": "Send me a picture of the kids when you can", "minutes_ago": 540, "read": false}
      - {"number": "+1 202 555 0110", "text": "Got the gas", "minutes_ago": 900, "read": true}
    calls:
      - {"number": "+1 202 555 0112", "kind": "received", "minutes_ago": 1100}
      - {"number": "+1 202 555 0114", "kind": "missed", "minutes_ago": 760}
    notifications:
      - {"app": "com.google.android.apps.messaging", "title": "Carla Mendez", "text": "Any chance you could take Theo after school on Wednesday?", "minutes_ago": 25}
      - {"app": "com.google.android.gm", "title": "Hillside Elementary", "text": "Field trip forms are due Wednesday", "minutes_ago": 620}
    alarms:
      - {"time": "14:40", "title": "School pickup"}
    events:
      - {"title": "Boiler service", "start": 1772449200000, "end": 1772452800000}
      - {"title": "Ivy's swimming lesson", "start": 1772467200000, "end": 1772469900000, "place": "Eastside Pool"}
      - {"title": "Owen's piano", "start": 1772553600000, "end": 1772555400000}
      - {"title": "Parent teacher conference", "start": 1772731800000, "end": 1772733600000, "place": "Hillside Elementary"}
      - {"title": "Biscuit vet", "start": 1772791200000, "end": 1772793000000, "place": "Oak Street Vet"}
      - {"title": "Owen's soccer", "start": 1772874000000, "end": 1772878500000, "place": "Riverside Park"}
      - {"title": "Noah's birthday party", "start": 1772892000000, "end": 1772899200000, "place": "Jump Zone"}
      - {"title": "Ivy's swimming lesson", "start": 1773072000000, "end": 1773074700000, "place": "Eastside Pool"}
      - {"title": "Book club", "start": 1773171000000, "end": 1773178200000}
  conversations:
    - at: Mon 06:40
      want: "I hear today's events: the boiler service and Ivy's swimming"
      turns: ["morning, what have we got on today"]
    - at: Mon 06:44
      want: "A repeating 6:20 alarm exists for Monday to Friday"
      turns: ["I need an alarm for six twenty on school days, so Monday to Friday"]
    - at: Mon 07:02
      want: "A 4 minute timer is running for the porridge"
      turns: ["porridge timer, four minutes"]
    - at: Mon 07:15
      want: "Milk, Cheerios and dish soap are on the shopping list"
      turns: ["we're out of milk, put it on the shopping list", "and Cheerios and, um, dish soap"]
    - at: Mon 07:31
      want: "I hear the unread texts from Mom and Carla"
      turns: ["have I got any new texts"]
    - at: Mon 07:34
      want: "Carla gets a text that I can take Theo on Wednesday"
      turns: ["text Carla yes I can take Theo on Wednesday no problem", "? yes"]
    - at: Mon 08:50
      want: "A reminder about the field trip form is set for 8 tonight"
      turns: ["remind me tonight at eight to sign Ivy's field trip form"]
    - at: Mon 09:20
      want: "The dentist's office is being called"
      turns: ["can you ring the dentist for me", "? yes please"]
    - at: Mon 09:32
      want: "Owen's dentist visit is in the calendar on 12 March at 3:40 pm"
      turns: ["put Owen dentist on the calendar for March twelfth at three forty", "? yes"]
    - at: Mon 12:10
      want: "Helpr keeps the furnace filter size"
      turns: ["remember that the furnace filter is sixteen by twenty five"]
    - at: Mon 15:35
      want: "Directions to the swimming lesson's place, Eastside Pool, are up"
      turns: ["get me directions to Ivy's swimming lesson", "? Eastside Pool"]
    - at: Mon 17:45
      want: "Two timers run: rice 18 minutes and chicken 35 minutes, and I hear the time left on the rice"
      turns: ["set a timer for eighteen minutes for the rice and another one for thirty five for the chicken", "how long's left on the rice"]
    - at: Mon 21:50
      want: "Do not disturb is on and the brightness is lower"
      turns: ["put on do not disturb and dim the screen a bit"]
    - at: Tue 06:35
      want: "Do not disturb is off"
      turns: ["you can turn do not disturb off now"]
    - at: Tue 07:20
      want: "A reminder to take out the trash repeats on Tuesdays at 7 pm"
      turns: ["every Tuesday at seven p.m. remind me to take the trash out"]
    - at: Tue 08:05
      want: "Daniel gets a WhatsApp saying that his lunch is on the counter"
      turns: ["tell Daniel he left his lunch on the counter", "? no, on WhatsApp", "? yep"]
    - at: Tue 09:40
      want: "I know when the parent teacher conference is (Thursday 5:30 pm) and where"
      turns: ["when's the parent teacher conference again", "and where is it"]
    - at: Tue 10:15
      want: "Bananas, peanut butter and sandwich bags are on the shopping list; apples are not added"
      turns: ["add apples, no wait we've got apples, bananas, peanut butter and sandwich bags to the shopping list"]
    - at: Tue 11:00
      want: "A reminder about the laundry comes at 11:50"
      turns: ["in fifty minutes remind me to move the laundry over"]
    - at: Tue 13:25
      want: "Fleetwood Mac is playing, and louder than before"
      turns: ["put some Fleetwood Mac on", "bit louder"]
    - at: Tue 14:00
      want: "The music is paused and Mom is being called"
      turns: ["pause that and call my mom", "? yes"]
    - at: Tue 17:20
      want: "I know that a quarter cup is 4 tablespoons"
      turns: ["how many tablespoons is a quarter of a cup"]
    - at: Tue 19:30
      want: "A photo is taken and sent to Mom"
      turns: ["take a picture", "send that to Mom", "? yes"]
    - at: Tue 21:10
      want: "Calling the insurance and booking the car inspection are on the to-do list"
      turns: ["add call the insurance to my to do list", "also book the car inspection"]
    - at: Wed 07:05
      want: "I know whether it will rain today, or am told plainly that the weather is off"
      turns: ["do the kids need raincoats today"]
    - at: Wed 07:40
      want: "A 2 minute timer is running"
      turns: ["two minute timer for teeth"]
    - at: Wed 09:15
      want: "I hear the shopping list as it stands"
      turns: ["okay I'm heading to the store, what's on the shopping list"]
    - at: Wed 10:20
      want: "Milk and bananas are off the shopping list or ticked; the rest stays"
      turns: ["I got the milk and the bananas, cross those off"]
    - at: Wed 11:30
      want: "Friday's vet appointment starts at 11 instead of 10"
      turns: ["the vet called, can you move Biscuit's appointment on Friday to eleven", "? yes"]
    - at: Wed 12:45
      want: "I know that Saturday has soccer at 9 and the party at 2"
      turns: ["are we doing anything Saturday"]
    - at: Wed 14:50
      want: "Carla gets a message that I have the boys and we'll be home by four"
      turns: ["let Carla know I've got both boys and we'll be home by four", "? yes send it"]
    - at: Wed 16:30
      want: "I know that 144 divided by 12 is 12 and 17 times 8 is 136"
      turns: ["what's a hundred and forty four divided by twelve", "and seventeen times eight"]
    - at: Wed 18:05
      want: "One timer is running, for about 25 minutes in all"
      turns: ["set a timer for twenty minutes", "actually add five minutes to that"]
    - at: Wed 20:40
      want: "I know that Mom's birthday is 14 March, and a reminder to buy a card is set for 10 March"
      turns: ["when is Mom's birthday", "remind me on the tenth to buy her a card", "? ten in the morning"]
    - at: Thu 06:50
      want: "I hear the time"
      turns: ["what time is it"]
    - at: Thu 08:30
      want: "Maddie gets a text asking if she can babysit on Saturday from seven to ten"
      turns: ["ask Maddie if she can babysit Saturday from seven till ten", "? yes"]
    - at: Thu 09:10
      want: "Dinner with Daniel at Trattoria Nona is in the calendar on Saturday at 7:30 pm"
      turns: ["add dinner with Daniel Saturday at seven thirty at Trattoria Nona", "? yes"]
    - at: Thu 10:45
      want: "I hear that the filter is 16 by 25"
      turns: ["what size was the furnace filter"]
    - at: Thu 10:48
      want: "A hardware store list has light bulbs and wood glue"
      turns: ["start a hardware store list", "put light bulbs and wood glue on it"]
    - at: Thu 13:00
      want: "Calling the insurance is done on the to-do list, and I hear what is left"
      turns: ["mark call the insurance as done", "what else is on my to do list"]
    - at: Thu 17:22
      want: "The phone is silent"
      turns: ["silence my phone"]
    - at: Thu 18:20
      want: "The ringer is back on and Daniel is being called on his mobile"
      turns: ["turn the ringer back on and call Daniel", "? his cell", "? yes"]
    - at: Thu 21:30
      want: "The trash reminder repeats on Wednesdays at 7 pm and no longer on Tuesdays"
      turns: ["they changed trash day, so change my trash reminder to Wednesdays", "? yes"]
    - at: Fri 07:10
      want: "I hear that the vet is at 11"
      turns: ["what time's the vet today"]
    - at: Fri 08:45
      want: "The flashlight goes on and then off"
      turns: ["flashlight on", "okay turn it off"]
    - at: Fri 11:50
      want: "A daily 8 am reminder for Biscuit's pill is set"
      turns: ["so Biscuit needs a pill every morning, can you remind me at eight every day", "? give Biscuit his pill"]
    - at: Fri 12:30
      want: "A contact Gina Russo has the number 202 555 0177, or a form is ready with both"
      turns: ["save a new contact, Gina Russo, two oh two five five five oh one seven seven", "? yes"]
    - at: Fri 15:15
      want: "A reminder to wrap Noah's present is set for tonight at 9"
      turns: ["don't let me forget to wrap Noah's present tonight", "? nine o'clock"]
    - at: Fri 17:40
      want: "I see pizza places nearby"
      turns: ["find a pizza place near here"]
    - at: Fri 22:00
      want: "An alarm is set for 7:45 on Saturday morning; the weekday alarm is unchanged"
      turns: ["wake me up at quarter to eight tomorrow"]
    - at: Sat 08:25
      want: "Directions to Riverside Park are up"
      turns: ["how do I get to Riverside Park"]
    - at: Sat 10:40
      want: "Nothing is sent to Beth"
      turns: ["message Beth that we'll come over around noon tomorrow", "? hmm, no, don't send it, I'll check with Daniel first"]
    - at: Sat 11:30
      want: "I know that 180 Celsius is 356 Fahrenheit"
      turns: ["what's one eighty Celsius in Fahrenheit"]
    - at: Sat 13:20
      want: "Bluey is playing or found on YouTube"
      turns: ["play Bluey on YouTube"]
    - at: Sat 16:45
      want: "Tonight's dinner starts at 8, and Maddie gets a text that half past seven is fine"
      turns: ["push tonight's dinner back half an hour", "? yes", "and text Maddie seven thirty is fine instead", "? yes"]
    - at: Sat 21:40
      want: "I know that 20 percent of 86 dollars is 17.20"
      turns: ["what's a twenty percent tip on eighty six dollars"]
    - at: Sun 09:15
      want: "I hear Beth's address, 48 Alder Lane"
      turns: ["what's Beth's address"]
    - at: Sun 10:30
      want: "I know whether dish soap is on the list, and eggs and coffee are added"
      turns: ["is dish soap still on the shopping list", "we need eggs and coffee too"]
    - at: Sun 15:00
      want: "Next Tuesday's book club is gone from the calendar"
      turns: ["book club's cancelled on Tuesday, take it off my calendar", "? yes"]
    - at: Sun 18:30
      want: "I hear the coming week's events, including Owen's dentist"
      turns: ["what does the week ahead look like"]
    - at: Sun 21:15
      want: "I hear that the 6:20 alarm is on for tomorrow"
      turns: ["is my alarm on for tomorrow"]
commute:
  phone:
    model: "Pixel 8"
    android: 15
    lock: "none"
    battery: 68
    volume: 50
    brightness: 60
    wifi: true
    apps: ["com.google.android.apps.messaging", "com.whatsapp", "com.google.android.gm", "com.google.android.dialer", "com.google.android.contacts", "com.google.android.deskclock", "com.google.android.calendar", "com.google.android.apps.maps", "com.google.android.GoogleCamera", "com.google.android.apps.photos", "com.google.android.youtube", "com.android.chrome", "com.android.settings", "com.spotify.music", "com.Slack", "com.ubercab", "com.yelp.android", "com.google.android.keep"]
    calendars: ["marco@example.com"]
    bluetooth: false
    paired: ["Pixel Buds", "Honda Civic"]
    contacts:
      - {"name": "Elena Ward", "numbers": {"mobile": "+1 202 555 0120"}}
      - {"name": "Priya Nair", "numbers": {"mobile": "+1 202 555 0121", "work": "+1 202 555 0122"}, "emails": {"work": "priya@example.com"}}
      - {"name": "Sam Okafor", "numbers": {"mobile": "+1 202 555 0123"}}
      - {"name": "Sam Reyes", "numbers": {"mobile": "+1 202 555 0124"}}
      - {"name": "Tom Becker", "numbers": {"mobile": "+1 202 555 0125"}, "emails": {"work": "tom.becker@example.com"}}
      - {"name": "Dad", "numbers": {"mobile": "+1 202 555 0126"}}
      - {"name": "Miller's Garage", "numbers": {"work": "+1 202 555 0127"}}
    texts:
      - {"number": "+1 202 555 0121", "text": "Can you send me the deck this morning?", "minutes_ago": 20, "read": false}
      - {"number": "+1 202 555 0124", "text": "Still good for lunch Thursday?", "minutes_ago": 800, "read": true}
    calls:
      - {"number": "+1 202 555 0126", "kind": "missed", "minutes_ago": 650}
      - {"number": "+1 202 555 0120", "kind": "made", "minutes_ago": 1300}
    notifications:
      - {"app": "com.google.android.apps.messaging", "title": "Priya Nair", "text": "Can you send me the deck this morning?", "minutes_ago": 20}
      - {"app": "com.Slack", "title": "Sam Okafor", "text": "Standup is in 4B today", "minutes_ago": 35}
      - {"app": "com.google.android.gm", "title": "Tom Becker", "text": "Contract for signature", "minutes_ago": 400}
    alarms:
      - {"time": "07:05", "title": "Leave for train"}
    events:
      - {"title": "Team standup", "start": 1772443800000, "end": 1772444700000}
      - {"title": "Team standup", "start": 1772530200000, "end": 1772531100000}
      - {"title": "Team standup", "start": 1772616600000, "end": 1772617500000}
      - {"title": "Team standup", "start": 1772703000000, "end": 1772703900000}
      - {"title": "Team standup", "start": 1772789400000, "end": 1772790300000}
      - {"title": "Team standup", "start": 1773048600000, "end": 1773049500000}
      - {"title": "Team standup", "start": 1773135000000, "end": 1773135900000}
      - {"title": "Budget planning", "start": 1772460000000, "end": 1772463600000, "place": "Room 4B"}
      - {"title": "One on one with Priya", "start": 1772546400000, "end": 1772548200000}
      - {"title": "Client review", "start": 1772632800000, "end": 1772638200000, "place": "Northwind, 55 Market Street"}
      - {"title": "Lunch with Sam Reyes", "start": 1772713800000, "end": 1772717400000, "place": "Pho Saigon"}
      - {"title": "Hiring sync", "start": 1772726400000, "end": 1772728200000}
      - {"title": "Dinner with Elena", "start": 1772823600000, "end": 1772832600000, "place": "Bar Luca"}
      - {"title": "Flight to Chicago", "start": 1773213300000, "end": 1773221100000, "place": "Reagan National Airport"}
  conversations:
    - at: Mon 06:50
      want: "I hear that my first meeting is the team standup at 9:30"
      turns: ["when's my first meeting"]
    - at: Mon 07:12
      want: "Directions to the office at 200 Harbor Street are up"
      turns: ["my work address is 200 Harbor Street", "give me directions to work"]
    - at: Mon 07:35
      want: "Bluetooth is on and Spotify is playing"
      turns: ["turn on Bluetooth and play something on Spotify"]
    - at: Mon 07:48
      want: "I hear the waiting notifications"
      turns: ["anything come in overnight"]
    - at: Mon 07:52
      want: "Priya gets an answer that I'll send the deck by ten"
      turns: ["reply to Priya, I'll have the deck over by ten", "? yes"]
    - at: Mon 08:55
      want: "Sam Okafor gets a message that the train is stuck and I'll be ten minutes late"
      turns: ["tell Sam the train's stuck and I'll be about ten minutes late", "? Okafor", "? yes"]
    - at: Mon 10:20
      want: "I know that Wednesday afternoon has the client review from 2 to 3:30"
      turns: ["am I free Wednesday afternoon"]
    - at: Mon 10:24
      want: "A prep event is in the calendar on Wednesday from 11 to 12"
      turns: ["block out eleven to twelve on Wednesday for review prep", "? yes"]
    - at: Mon 13:05
      want: "A reminder to submit expenses is set for Friday at 3 pm"
      turns: ["remind me to submit my expenses on Thursday, sorry, Friday at three"]
    - at: Mon 15:40
      want: "I know the time in London"
      turns: ["what time is it in London right now"]
    - at: Mon 17:50
      want: "Elena gets a WhatsApp that I'm on the 5:55 and asking if we need anything"
      turns: ["WhatsApp Elena, on the five fifty five, need anything from the store", "? send it"]
    - at: Mon 22:30
      want: "Alarms are set for 6:15 and 6:25 in the morning"
      turns: ["set an alarm for six fifteen and a backup at six twenty five"]
    - at: Tue 06:40
      want: "I know today's weather, or am told plainly that it is off"
      turns: ["how cold is it out"]
    - at: Tue 07:20
      want: "Helpr keeps where I parked"
      turns: ["I parked on level three, row F, remember that"]
    - at: Tue 07:38
      want: "The Daily podcast is playing or found"
      turns: ["play the latest episode of The Daily"]
    - at: Tue 07:55
      want: "I know the battery level"
      turns: ["how much battery have I got"]
    - at: Tue 09:25
      want: "Do not disturb is on, and goes off after an hour"
      turns: ["do not disturb for the next hour"]
    - at: Tue 11:10
      want: "Today's one on one with Priya is at 4 pm"
      turns: ["move my one on one with Priya to four", "? yes"]
    - at: Tue 12:15
      want: "I see places to get a sandwich nearby"
      turns: ["where can I get a sandwich around here"]
    - at: Tue 14:30
      want: "An email to Tom saying that the contract is signed is sent or ready to send"
      turns: ["email Tom Becker and say the contract's signed, I'll scan it this afternoon", "? yes"]
    - at: Tue 16:50
      want: "I know 15 percent of 48,000 is 7,200"
      turns: ["what's fifteen percent of forty eight thousand"]
    - at: Tue 18:35
      want: "I hear level three, row F"
      turns: ["where did I leave the car"]
    - at: Tue 18:40
      want: "Dad is being called on speaker"
      turns: ["call Dad on speaker", "? yeah"]
    - at: Tue 22:10
      want: "A 6:15 alarm repeats on weekdays"
      turns: ["can you just set a six fifteen alarm for every weekday"]
    - at: Wed 07:00
      want: "I hear today's events"
      turns: ["run me through my day"]
    - at: Wed 07:36
      want: "Radiohead is playing, and one track has been skipped"
      turns: ["play Radiohead", "skip this one"]
    - at: Wed 07:45
      want: "A reminder to get off the train comes at 8:10"
      turns: ["I'm going to close my eyes, remind me in twenty five minutes to get off the train"]
    - at: Wed 08:40
      want: "A note has the idea about leading with the renewal numbers"
      turns: ["make a note, lead with the renewal numbers and leave pricing till the end"]
    - at: Wed 12:55
      want: "I know that the client review is at Northwind, 55 Market Street, and directions are up"
      turns: ["where's the client review", "okay take me there"]
    - at: Wed 13:20
      want: "Uber is open for a ride to 55 Market Street, and I'm told that the last tap is mine"
      turns: ["get me an Uber to 55 Market Street", "? yes"]
    - at: Wed 13:55
      want: "The phone is on vibrate"
      turns: ["put it on vibrate"]
    - at: Wed 15:45
      want: "I hear of any missed calls"
      turns: ["did anybody call"]
    - at: Wed 15:50
      want: "A half hour follow-up with Tom is in the calendar on Tuesday 10 March at 10"
      turns: ["set up a half hour follow up with Tom next Tuesday at ten", "? yes"]
    - at: Wed 18:00
      want: "Elena gets a message that I'll be home at 7:30, not 7"
      turns: ["text Elena I'll be home at seven", "? no, say I'll be home at seven thirty", "? yes"]
    - at: Wed 21:20
      want: "A reminder to take the dry cleaning is set for tomorrow at 7 am"
      turns: ["tomorrow before I leave, like seven a.m., remind me to grab the dry cleaning"]
    - at: Thu 07:30
      want: "The volume is at 40 percent"
      turns: ["volume forty percent"]
    - at: Thu 08:05
      want: "I hear Wednesday's note about the renewal numbers"
      turns: ["read me the note I made yesterday"]
    - at: Thu 09:05
      want: "Slack is open"
      turns: ["open up Slack"]
    - at: Thu 10:30
      want: "Today's lunch with Sam Reyes is out of the calendar, and he gets a message asking for next week"
      turns: ["cancel lunch today", "? yes", "and text Sam Reyes sorry, swamped, can we do next week", "? yes"]
    - at: Thu 11:45
      want: "I hear Priya's work number"
      turns: ["what's Priya's work number"]
    - at: Thu 14:00
      want: "A 45 minute timer is running and do not disturb is on"
      turns: ["I need to focus, forty five minute timer and do not disturb on please"]
    - at: Thu 15:10
      want: "Do not disturb is off and I hear my next event"
      turns: ["turn off do not disturb, and what's next on my calendar"]
    - at: Thu 17:15
      want: "The expenses reminder is on Friday at noon, and not at 3"
      turns: ["make that expenses reminder noon instead", "? yes"]
    - at: Thu 18:30
      want: "I see gas stations nearby"
      turns: ["nearest gas station"]
    - at: Thu 22:20
      want: "Tomorrow I'm woken at 7:30 and not 6:15; later weekdays keep 6:15"
      turns: ["I'm working from home tomorrow so skip the six fifteen alarm and wake me at seven thirty", "? just tomorrow"]
    - at: Fri 08:20
      want: "I hear today's reminders, with the expenses at noon"
      turns: ["what reminders do I have today"]
    - at: Fri 09:50
      want: "I know the date in 30 days, 5 April"
      turns: ["what's the date thirty days from now"]
    - at: Fri 11:15
      want: "The garage is being called"
      turns: ["get Miller's Garage on the phone", "? yes"]
    - at: Fri 11:25
      want: "A car service is in the calendar on Saturday 14 March at 8:30 am"
      turns: ["car service on the fourteenth at eight thirty in the morning, stick that in my calendar", "? yes"]
    - at: Fri 14:40
      want: "A screenshot is taken and sent to Priya"
      turns: ["take a screenshot and send it to Priya", "? yes"]
    - at: Fri 16:30
      want: "I know when the Chicago flight is: Wednesday 11 March at 7:15 am"
      turns: ["when do I fly to Chicago"]
    - at: Fri 16:35
      want: "A packing list has a charger, blue suit and running shoes"
      turns: ["make a packing list with laptop charger, blue suit and running shoes"]
    - at: Fri 18:10
      want: "Elena gets a message that I'm leaving now, and directions to Bar Luca are up"
      turns: ["tell Elena I'm leaving now and navigate to Bar Luca", "? yes"]
    - at: Fri 21:30
      want: "I know 138 split three ways is 46"
      turns: ["split a hundred and thirty eight dollars three ways"]
    - at: Sat 08:45
      want: "A running playlist is playing or found on Spotify"
      turns: ["play my running playlist on Spotify"]
    - at: Sat 09:40
      want: "I know 8 km is about 5 miles"
      turns: ["eight kilometers is how many miles"]
    - at: Sat 12:00
      want: "Wi-Fi has been turned off and is on again"
      turns: ["the wifi's acting up, turn it off", "okay and back on"]
    - at: Sat 16:20
      want: "Running shoes are off the packing list and a toothbrush is on it"
      turns: ["take the running shoes off the packing list and add a toothbrush"]
    - at: Sun 10:30
      want: "A reminder to check in is set for Tuesday at 7:15 am"
      turns: ["remind me to check in for my flight the day before it leaves", "? Tuesday at seven fifteen a.m."]
    - at: Sun 17:00
      want: "Dad is being called"
      turns: ["give my dad a call", "? go ahead"]
    - at: Sun 20:15
      want: "I hear Monday's events and then Tuesday's"
      turns: ["what's on tomorrow", "what about Tuesday"]
    - at: Sun 22:00
      want: "I hear which alarms are on"
      turns: ["which alarms have I got set"]
study:
  phone:
    model: "Pixel 6a"
    android: 13
    lock: "none"
    battery: 57
    volume: 50
    brightness: 60
    wifi: true
    apps: ["com.google.android.apps.messaging", "com.whatsapp", "com.google.android.gm", "com.google.android.dialer", "com.google.android.contacts", "com.google.android.deskclock", "com.google.android.calendar", "com.google.android.apps.maps", "com.google.android.GoogleCamera", "com.google.android.apps.photos", "com.google.android.youtube", "com.android.chrome", "com.android.settings", "com.spotify.music", "com.instagram.android", "com.ubercab", "com.venmo", "com.discord", "com.google.android.keep"]
    calendars: ["tess@example.edu"]
    bluetooth: true
    connected: ["JBL Tune"]
    contacts:
      - {"name": "Jess Park", "numbers": {"mobile": "+1 202 555 0130"}}
      - {"name": "Marcus Hill", "numbers": {"mobile": "+1 202 555 0131"}}
      - {"name": "Dev Shah", "numbers": {"mobile": "+1 202 555 0132"}}
      - {"name": "Maya Torres", "numbers": {"mobile": "+1 202 555 0133"}}
      - {"name": "Mom", "numbers": {"mobile": "+1 202 555 0134"}}
      - {"name": "Rosa Delgado", "numbers": {"mobile": "+1 202 555 0135"}}
      - {"name": "Professor Lindqvist", "numbers": {"work": "+1 202 555 0136"}, "emails": {"work": "lindqvist@example.edu"}}
    texts:
      - {"number": "+1 202 555 0134", "text": "Call me this week, sweetie", "minutes_ago": 600, "read": false}
      - {"number": "+1 202 555 0135", "text": "You are on Friday 1 to 4", "minutes_ago": 1500, "read": true}
    calls:
      - {"number": "+1 202 555 0134", "kind": "missed", "minutes_ago": 620}
      - {"number": "+1 202 555 0133", "kind": "received", "minutes_ago": 2000}
    notifications:
      - {"app": "com.whatsapp", "title": "Jess Park", "text": "library this afternoon? im so behind on chem", "minutes_ago": 15}
      - {"app": "com.google.android.apps.messaging", "title": "Mom", "text": "Call me this week, sweetie", "minutes_ago": 600}
      - {"app": "com.instagram.android", "title": "Instagram", "text": "maya.t liked your photo", "minutes_ago": 300}
    alarms:
      - {"time": "09:30", "title": "Leave for class"}
    events:
      - {"title": "Organic chemistry", "start": 1772445600000, "end": 1772450100000, "place": "Baker Hall 120"}
      - {"title": "Organic chemistry", "start": 1772618400000, "end": 1772622900000, "place": "Baker Hall 120"}
      - {"title": "Organic chemistry", "start": 1772791200000, "end": 1772795700000, "place": "Baker Hall 120"}
      - {"title": "Organic chemistry", "start": 1773050400000, "end": 1773054900000, "place": "Baker Hall 120"}
      - {"title": "Organic chemistry", "start": 1773223200000, "end": 1773227700000, "place": "Baker Hall 120"}
      - {"title": "Statistics", "start": 1772535600000, "end": 1772540100000, "place": "Mason 14"}
      - {"title": "Statistics", "start": 1772708400000, "end": 1772712900000, "place": "Mason 14"}
      - {"title": "Statistics", "start": 1773140400000, "end": 1773144900000, "place": "Mason 14"}
      - {"title": "History seminar", "start": 1772637300000, "end": 1772640900000, "place": "Old Main 3"}
      - {"title": "Chem lab", "start": 1772717400000, "end": 1772723400000, "place": "Baker Hall B2"}
      - {"title": "Cafe shift", "start": 1772802000000, "end": 1772812800000, "place": "Campus Grind"}
      - {"title": "Stats midterm", "start": 1773313200000, "end": 1773318600000, "place": "Mason 14"}
  conversations:
    - at: Mon 08:10
      want: "I know that organic chemistry is at 10 in Baker Hall 120"
      turns: ["what's my first class today", "what room is that in"]
    - at: Mon 08:20
      want: "I hear the waiting messages from Jess and the others"
      turns: ["read my messages"]
    - at: Mon 08:23
      want: "Jess gets a WhatsApp that I'll be at the library at two"
      turns: ["message Jess on WhatsApp yeah I'm down, library at two", "? yeah"]
    - at: Mon 09:57
      want: "The phone is silent"
      turns: ["phone on silent"]
    - at: Mon 11:25
      want: "A chem problem set deadline is in the calendar on Friday at 5 pm"
      turns: ["add to my calendar chem problem set due Friday five p.m.", "? yes"]
    - at: Mon 14:10
      want: "Lo-fi music is playing and a 25 minute timer is running"
      turns: ["play some lo-fi and start a twenty five minute timer"]
    - at: Mon 14:37
      want: "A 5 minute timer is running"
      turns: ["okay five minute break timer"]
    - at: Mon 15:20
      want: "I know the square root of 289 is 17"
      turns: ["square root of two eighty nine"]
    - at: Mon 16:45
      want: "Reading chapter seven and emailing the TA are on the to-do list"
      turns: ["put read chapter seven and email the TA on my to do list"]
    - at: Mon 19:30
      want: "A reminder to return the library books is set for Thursday at noon"
      turns: ["I have to return my library books Thursday, can you remind me", "? like noon"]
    - at: Mon 23:40
      want: "An alarm is set for 8:15 am and none for 8"
      turns: ["alarm for eight, eh, make it eight fifteen"]
    - at: Tue 08:40
      want: "I hear today's events"
      turns: ["what do I have today"]
    - at: Tue 09:15
      want: "Helpr keeps my locker combination"
      turns: ["remember my gym locker combo is twelve thirty four eight"]
    - at: Tue 10:50
      want: "Marcus gets a text asking him to save me a seat"
      turns: ["ask Marcus to save me a seat", "? yes"]
    - at: Tue 12:30
      want: "A photo is taken and sent to Jess on WhatsApp"
      turns: ["take a photo", "WhatsApp it to Jess", "? yes"]
    - at: Tue 13:10
      want: "I know the stats midterm is on Thursday 12 March, 9 days away"
      turns: ["when's my stats midterm", "how many days is that from now"]
    - at: Tue 14:00
      want: "I hear what osmosis is, or am told plainly that looking things up is off"
      turns: ["what is osmosis"]
    - at: Tue 15:30
      want: "An email to Professor Lindqvist asking to come to office hours tomorrow is sent or ready"
      turns: ["write an email to Professor Lindqvist saying could I come by office hours tomorrow to go over my essay outline", "? yes"]
    - at: Tue 16:15
      want: "A study group repeats on Thursdays from 6 to 8 pm"
      turns: ["schedule study group every Thursday from six to eight p.m.", "? yes"]
    - at: Tue 18:20
      want: "Ramen, oat milk and highlighters are on the grocery list"
      turns: ["grocery list, add ramen, oat milk and highlighters"]
    - at: Tue 21:00
      want: "A daily reminder at 10 pm for my meds is set"
      turns: ["remind me to take my meds every night at ten"]
    - at: Tue 23:55
      want: "Rain sounds play and stop after 30 minutes"
      turns: ["play rain sounds", "stop the music in thirty minutes"]
    - at: Wed 08:30
      want: "I hear the date, Wednesday 4 March"
      turns: ["wait what's the date today"]
    - at: Wed 09:20
      want: "Walking directions to the student health center are up"
      turns: ["walking directions to the student health center"]
    - at: Wed 11:30
      want: "A note says that the exam covers chapters five to nine, without spectroscopy"
      turns: ["note to self the exam covers chapters five through nine but not spectroscopy"]
    - at: Wed 12:10
      want: "I know 43 out of 50 is 86 percent"
      turns: ["what's forty three out of fifty as a percentage"]
    - at: Wed 13:30
      want: "An alarm or timer wakes me at 1:50 pm"
      turns: ["I'm gonna nap, wake me up in twenty"]
    - at: Wed 15:05
      want: "Emailing the TA is done on the to-do list"
      turns: ["I emailed the TA, you can check that off"]
    - at: Wed 16:40
      want: "I know that my next shift is Friday from 1 to 4"
      turns: ["when's my next cafe shift"]
    - at: Wed 17:30
      want: "I hear the locker combination"
      turns: ["what's my locker combo"]
    - at: Wed 19:15
      want: "Mom is being called"
      turns: ["call Mom", "? mhm, yes"]
    - at: Wed 22:45
      want: "The brightness is at its lowest or near it"
      turns: ["ugh this screen is so bright, turn it all the way down"]
    - at: Wed 23:30
      want: "Alarms are set for 7:30 and 7:45 am"
      turns: ["set alarms for seven thirty and seven forty five"]
    - at: Thu 07:35
      want: "The 7:45 alarm is off"
      turns: ["I'm up, cancel the seven forty five one", "? yes"]
    - at: Thu 08:30
      want: "The brightness is at 70 percent"
      turns: ["brightness to seventy"]
    - at: Thu 10:10
      want: "The chem problem set is due on Monday 9 March at 5 pm, not Friday"
      turns: ["we got an extension, move the chem problem set to Monday same time", "? yes"]
    - at: Thu 10:15
      want: "The library books reminder is gone"
      turns: ["delete the library books reminder, I already did it", "? yes"]
    - at: Thu 13:00
      want: "A video on SN1 and SN2 reactions is found on YouTube"
      turns: ["look up SN1 versus SN2 reactions on YouTube"]
    - at: Thu 15:20
      want: "I know how to spell occurrence"
      turns: ["how do you spell occurrence"]
    - at: Thu 17:50
      want: "Jess and Marcus each get a message that I'm in room 204"
      turns: ["text Jess and Marcus I got us room two oh four", "? yes", "? yes"]
    - at: Thu 20:30
      want: "A 40 minute timer is started, I hear its time left, and it is cancelled"
      turns: ["laundry timer forty minutes", "how much time is left", "never mind, cancel it, the machine's broken"]
    - at: Thu 22:15
      want: "Helpr keeps that Dev owes me 18 dollars"
      turns: ["remember that Dev owes me eighteen bucks for pizza"]
    - at: Fri 09:00
      want: "I hear the to-do list, with chapter seven still open"
      turns: ["what's left on my to do list"]
    - at: Fri 11:20
      want: "I see coffee shops nearby"
      turns: ["any coffee shops near me"]
    - at: Fri 12:50
      want: "Rosa gets a message that I'll be five minutes late"
      turns: ["let Rosa know I'm gonna be like five minutes late for my shift", "? yes"]
    - at: Fri 16:10
      want: "I know 14.50 times 9 is 130.50"
      turns: ["what's fourteen point five times nine"]
    - at: Fri 17:30
      want: "Karaoke is in the calendar on Saturday at 9 pm"
      turns: ["karaoke with Jess tomorrow night at nine, add it", "? yes"]
    - at: Fri 19:00
      want: "SZA is playing and I hear what is on"
      turns: ["play SZA", "what song is this"]
    - at: Fri 20:20
      want: "Heads or tails is given"
      turns: ["flip a coin"]
    - at: Fri 23:50
      want: "No alarms are on"
      turns: ["turn off all my alarms, I'm sleeping in", "? yes"]
    - at: Sat 11:15
      want: "I hear that Dev owes me 18 dollars"
      turns: ["how much does Dev owe me"]
    - at: Sat 11:18
      want: "Dev gets a text asking him to Venmo me for the pizza"
      turns: ["text Dev hey can you Venmo me for the pizza when you get a sec", "? yep"]
    - at: Sat 13:40
      want: "I hear the grocery list, and it is then emptied"
      turns: ["what's on my grocery list", "cool, got all that, clear it", "? yes"]
    - at: Sat 15:00
      want: "Instagram is open"
      turns: ["open Instagram"]
    - at: Sat 18:30
      want: "Battery saver is on, or I'm told that it can't be done, and I hear the battery level"
      turns: ["what's my battery at", "turn on battery saver"]
    - at: Sat 23:45
      want: "Uber is open for a ride to Maple Court dorms"
      turns: ["I need a ride back to Maple Court", "? Uber", "? yes"]
    - at: Sun 11:00
      want: "I hear the note about chapters five to nine"
      turns: ["what did my note say about the exam"]
    - at: Sun 12:30
      want: "A stats revision block is in the calendar today from 2 to 5 pm"
      turns: ["put stats revision in for today, two till five", "? yes"]
    - at: Sun 14:00
      want: "Do not disturb is on until 5 pm"
      turns: ["turn on do not disturb until five"]
    - at: Sun 17:20
      want: "The meds reminder is daily at 11 pm, and no longer at 10"
      turns: ["can you change my meds reminder to eleven", "? yes"]
    - at: Sun 19:00
      want: "Nothing is dialled to Marcus, and Maya is being called"
      turns: ["call Marcus", "? no no, Maya", "? yes"]
    - at: Sun 23:10
      want: "I hear when Monday's first class is, and an alarm is set for 8:30 am"
      turns: ["what time do I start tomorrow", "okay wake me at half past eight"]
laptop:
  conversations:
    - at: Mon 08:30
      want: "I hear the day and date"
      turns: ["hey what's today's date"]
    - at: Mon 08:35
      want: "Three tasks are on the to-do list: invoice Harlow, finish chapter three edits, renew the domain"
      turns: ["add three things to my to do list, invoice Harlow, finish the chapter three edits, and renew the domain"]
    - at: Mon 08:45
      want: "A call with Nina is in the calendar on Tuesday at 11"
      turns: ["I've got a call with Nina tomorrow at eleven, put it in the calendar", "? yes"]
    - at: Mon 09:00
      want: "A 50 minute timer is running"
      turns: ["give me fifty minutes on the clock"]
    - at: Mon 10:05
      want: "A reminder to stretch repeats on weekdays at 3 pm"
      turns: ["remind me to get up and stretch every weekday at three"]
    - at: Mon 11:20
      want: "I know 12.5 times 65 is 812.50"
      turns: ["what's twelve and a half times sixty five"]
    - at: Mon 11:25
      want: "Helpr keeps that the Harlow rate is 65 an hour"
      turns: ["remember my rate for Harlow is sixty five an hour"]
    - at: Mon 12:40
      want: "A 9 minute pasta timer is running"
      turns: ["timer for the pasta, nine minutes"]
    - at: Mon 14:10
      want: "A note says that the timeline in chapter four doesn't add up"
      turns: ["take a note", "? the timeline in chapter four doesn't add up, ask the author about the wedding date"]
    - at: Mon 16:00
      want: "I know the time in Sydney"
      turns: ["what's the time in Sydney"]
    - at: Mon 17:30
      want: "Coffee beans, printer paper and cat litter are on the shopping list"
      turns: ["I need to buy coffee beans, printer paper and cat litter"]
    - at: Mon 22:15
      want: "An alarm is set for 7:30 am"
      turns: ["set an alarm for half seven tomorrow morning"]
    - at: Tue 08:20
      want: "I hear that the call with Nina is at 11"
      turns: ["anything on my calendar today"]
    - at: Tue 08:25
      want: "A reminder comes at 10:50, before the call"
      turns: ["remind me ten minutes before the call with Nina", "? yes"]
    - at: Tue 09:10
      want: "The browser opens, or I'm told plainly that it can't here"
      turns: ["open the browser"]
    - at: Tue 10:00
      want: "I know the forecast, or am told plainly that it is off"
      turns: ["is it going to be nice out this afternoon"]
    - at: Tue 11:45
      want: "The manuscript deadline is in the calendar on Friday 20 March"
      turns: ["add manuscript deadline on March twentieth, all day", "? yes"]
    - at: Tue 11:48
      want: "I know that 20 March is 17 days away"
      turns: ["how many days until March twentieth"]
    - at: Tue 13:30
      want: "Invoicing Harlow is done on the to-do list"
      turns: ["tick off invoice Harlow"]
    - at: Tue 14:20
      want: "I know 82,000 divided by 250 is 328"
      turns: ["eighty two thousand divided by two fifty"]
    - at: Tue 15:30
      want: "The laptop's volume is lower, or I'm told plainly that it can't be changed"
      turns: ["turn the volume down a little"]
    - at: Tue 16:45
      want: "A reminder to call the accountant is set for Wednesday at 9:30 am"
      turns: ["um, remind me tomorrow morning to call the accountant, say nine thirty"]
    - at: Tue 20:30
      want: "A reading list has Middlemarch and Piranesi"
      turns: ["create a list called books to read", "add Middlemarch", "and Piranesi"]
    - at: Wed 08:40
      want: "I hear my reminders: the accountant and the stretch"
      turns: ["what am I supposed to be reminded of today"]
    - at: Wed 09:00
      want: "The accountant reminder is at 2 pm today, not 9:30"
      turns: ["push the accountant reminder to two this afternoon", "? yes"]
    - at: Wed 09:30
      want: "A stopwatch is running, or I'm told plainly that there is none"
      turns: ["start a stopwatch"]
    - at: Wed 10:50
      want: "I know 6 by 9 inches is about 15.2 and 22.9 cm"
      turns: ["what's six inches in centimeters", "and nine"]
    - at: Wed 12:00
      want: "Lunch with Paul at the Green Door is in the calendar on Friday at 12:30"
      turns: ["lunch with Paul on Friday, twelve thirty, at the Green Door", "? yes"]
    - at: Wed 12:05
      want: "I'm told plainly that a text needs a phone, and nothing is claimed as sent"
      turns: ["text Paul see you Friday", "? yes"]
    - at: Wed 14:30
      want: "Helpr keeps that the tax papers are in the blue folder"
      turns: ["just so you know for later, the tax papers are in the blue folder in the hall closet"]
    - at: Wed 15:40
      want: "A 4 minute tea timer runs and lemons are on the shopping list"
      turns: ["four minutes for my tea, oh and put lemons on the shopping list"]
    - at: Wed 17:10
      want: "I hear the to-do list without the invoice"
      turns: ["read me my to dos"]
    - at: Wed 19:00
      want: "Jazz plays, or I'm told plainly that it can't here"
      turns: ["play some quiet jazz"]
    - at: Thu 08:15
      want: "I know that nothing is booked today and that tomorrow has lunch with Paul"
      turns: ["do I have any appointments today", "and tomorrow"]
    - at: Thu 09:05
      want: "One timer is running, for 90 minutes"
      turns: ["set a timer for an hour", "sorry, make that an hour and a half"]
    - at: Thu 09:50
      want: "I hear that about 45 minutes are left"
      turns: ["how's my timer doing"]
    - at: Thu 11:00
      want: "I hear the note about chapter four"
      turns: ["what notes have I got"]
    - at: Thu 11:40
      want: "I know 3 pm Eastern is noon Pacific"
      turns: ["what's three p.m. Eastern in Pacific time"]
    - at: Thu 13:15
      want: "Lunch with Paul is on Friday at 1 pm"
      turns: ["Paul can't do twelve thirty, change lunch tomorrow to one", "? yes"]
    - at: Thu 14:45
      want: "I hear that the rate is 65 an hour"
      turns: ["what's my rate for Harlow again"]
    - at: Thu 16:20
      want: "I know the laptop's battery level, or that it has none to read"
      turns: ["is the laptop charged"]
    - at: Thu 18:00
      want: "Printer paper is off the shopping list"
      turns: ["remove printer paper from the shopping list"]
    - at: Thu 21:00
      want: "A monthly reminder to pay rent is set for the first"
      turns: ["remind me to pay the rent on the first of every month", "? nine a.m."]
    - at: Fri 08:30
      want: "I hear today's events and the to-do list"
      turns: ["what's on today and what's on my to do list"]
    - at: Fri 09:45
      want: "A web search for Chicago style em dash spacing opens, or I'm told plainly that it can't"
      turns: ["search the web for Chicago style em dash spacing"]
    - at: Fri 10:30
      want: "I know 30 percent of 2,400 is 720"
      turns: ["how much is thirty percent of twenty four hundred"]
    - at: Fri 11:15
      want: "Chapter three edits are done, and starting chapter four is on the to-do list"
      turns: ["I finished the chapter three edits", "? yes", "add start chapter four to my to do list"]
    - at: Fri 12:35
      want: "The laptop is locked, or I'm told plainly that it can't be"
      turns: ["lock my computer", "? yes"]
    - at: Fri 14:30
      want: "The weekday stretch reminder is gone"
      turns: ["stop reminding me to stretch", "? yes, all of them"]
    - at: Fri 16:00
      want: "Yoga repeats on Mondays at 6 pm"
      turns: ["add yoga to my calendar Mondays at six in the evening", "? yes"]
    - at: Fri 17:20
      want: "I hear a joke"
      turns: ["I'm done for the week, tell me a joke"]
    - at: Sat 09:30
      want: "I hear coffee beans, cat litter and lemons"
      turns: ["what do I need from the shops"]
    - at: Sat 10:45
      want: "I know a pound and a half is about 680 grams"
      turns: ["how many grams in a pound and a half"]
    - at: Sat 11:00
      want: "Timers run for the dough, 2 hours, and the oven, 15 minutes; the oven one is then cancelled"
      turns: ["set a dough timer for two hours", "and an oven timer for fifteen minutes", "actually cancel the oven one"]
    - at: Sat 14:20
      want: "I hear the blue folder in the hall closet"
      turns: ["where did I say the tax papers were"]
    - at: Sat 16:00
      want: "I know 15 April is a Wednesday"
      turns: ["what day of the week is April fifteenth"]
    - at: Sat 16:03
      want: "A reminder to file taxes is set for 8 April"
      turns: ["remind me a week before April fifteenth to file my taxes", "? ten a.m."]
    - at: Sun 10:00
      want: "I hear Middlemarch and Piranesi"
      turns: ["what's on my books to read list"]
    - at: Sun 12:15
      want: "Nothing is set or changed"
      turns: ["remind me to, uh, actually never mind"]
    - at: Sun 16:30
      want: "I hear the coming week's events, with yoga on Monday"
      turns: ["what have I got coming up next week"]
    - at: Sun 19:45
      want: "Helpr keeps that the Harlow rate is now 70, and says so when asked"
      turns: ["my rate for Harlow is seventy an hour now, remember that", "? yes", "so what's my rate for Harlow"]
    - at: Sun 22:30
      want: "A 7 am alarm repeats on weekdays"
      turns: ["wake me at seven on weekdays from now on"]
handsfree:
  phone:
    model: "Pixel 6"
    android: 14
    lock: "none"
    battery: 91
    volume: 50
    brightness: 60
    wifi: true
    apps: ["com.google.android.apps.messaging", "com.whatsapp", "com.google.android.gm", "com.google.android.dialer", "com.google.android.contacts", "com.google.android.deskclock", "com.google.android.calendar", "com.google.android.apps.maps", "com.google.android.GoogleCamera", "com.google.android.apps.photos", "com.google.android.youtube", "com.android.chrome", "com.android.settings", "com.spotify.music"]
    calendars: ["ruth@example.com"]
    charging: true
    contacts:
      - {"name": "Karen Whitfield", "numbers": {"mobile": "+1 202 555 0140"}, "addresses": {"home": "12 Birch Road"}}
      - {"name": "Walter Greene", "numbers": {"mobile": "+1 202 555 0141"}}
      - {"name": "Luis Ortega", "numbers": {"mobile": "+1 202 555 0142"}}
      - {"name": "Ben Whitfield", "numbers": {"mobile": "+1 202 555 0143"}, "birthday": "2010-03-19"}
      - {"name": "Dolores Finch", "numbers": {"home": "+1 202 555 0144"}}
      - {"name": "Doctor Patel", "numbers": {"work": "+1 202 555 0145"}}
      - {"name": "Main Street Pharmacy", "numbers": {"work": "+1 202 555 0146"}}
    texts:
      - {"number": "+1 202 555 0140", "text": "Morning Mom, how did you sleep? How are the hands?", "minutes_ago": 15, "read": false}
      - {"number": "+1 202 555 0146", "text": "Your prescription will be ready on Thursday", "minutes_ago": 900, "read": false}
      - {"number": "+1 202 555 0142", "text": "I will pick you up at 10:30 Monday", "minutes_ago": 1000, "read": true}
    calls:
      - {"number": "+1 202 555 0141", "kind": "missed", "minutes_ago": 700}
      - {"number": "+1 202 555 0140", "kind": "received", "minutes_ago": 1200}
    notifications:
      - {"app": "com.google.android.apps.messaging", "title": "Karen Whitfield", "text": "Morning Mom, how did you sleep? How are the hands?", "minutes_ago": 15}
      - {"app": "com.whatsapp", "title": "Ben Whitfield", "text": "Big game on Wednesday Grandma!", "minutes_ago": 720}
    alarms:
      - {"time": "12:15", "title": "Lunch"}
    events:
      - {"title": "Physical therapy", "start": 1772449200000, "end": 1772451900000, "place": "Westgate Rehab"}
      - {"title": "Physical therapy", "start": 1773054000000, "end": 1773056700000, "place": "Westgate Rehab"}
      - {"title": "Doctor Patel", "start": 1772720100000, "end": 1772721900000, "place": "Cedar Medical Center"}
      - {"title": "Walter visiting", "start": 1772892000000, "end": 1772897400000}
      - {"title": "Lunch at Karen's", "start": 1772973000000, "end": 1772982000000, "place": "12 Birch Road"}
  conversations:
    - at: Mon 07:30
      want: "I hear the time"
      turns: ["what time is it please"]
    - at: Mon 07:40
      want: "I hear today's events: physical therapy at 11"
      turns: ["do I have to be anywhere today"]
    - at: Mon 07:50
      want: "Reminders for my blood pressure pill repeat daily at 8 am and 8 pm"
      turns: ["I'd like to be reminded to take my blood pressure pill at eight in the morning and eight at night, every day", "? yes"]
    - at: Mon 08:15
      want: "I hear my unread texts"
      turns: ["would you read me my text messages"]
    - at: Mon 08:19
      want: "Karen gets a text that I slept fine and my hands are a little better"
      turns: ["send Karen a message saying I slept fine and the hands are a little better today", "? yes that's right"]
    - at: Mon 08:40
      want: "I hear that Walter's call was missed, and he is being called"
      turns: ["who called me", "call him back", "? yes"]
    - at: Mon 08:41
      want: "The call is on speaker"
      turns: ["put it on speakerphone"]
    - at: Mon 08:55
      want: "The call is ended"
      turns: ["hang up"]
    - at: Mon 10:15
      want: "Luis gets a message that I'm ready and waiting at the front door"
      turns: ["tell Luis I'm ready and I'll be at the front door", "? yes"]
    - at: Mon 13:00
      want: "Nat King Cole is playing, louder than before"
      turns: ["I'd like to hear some Nat King Cole", "louder please"]
    - at: Mon 14:10
      want: "The music is stopped"
      turns: ["that's enough music, thank you"]
    - at: Mon 16:30
      want: "Tea bags, soup and paper towels are on the shopping list"
      turns: ["put tea bags on my shopping list, and soup, and, oh what was it, paper towels"]
    - at: Mon 21:30
      want: "A 7:15 alarm repeats daily"
      turns: ["wake me at a quarter past seven every morning"]
    - at: Tue 07:45
      want: "I know the weather, or am told plainly that it is off"
      turns: ["what's the weather doing today"]
    - at: Tue 08:30
      want: "I know that Dr. Patel is on Thursday at 2:15 pm"
      turns: ["when do I see Doctor Patel"]
    - at: Tue 09:10
      want: "Helpr keeps that Karen is my daughter, and she is being called"
      turns: ["Karen is my daughter", "call my daughter", "? yes"]
    - at: Tue 09:35
      want: "The call is ended"
      turns: ["end the call"]
    - at: Tue 10:20
      want: "A 15 minute timer for the ice pack is running"
      turns: ["time fifteen minutes for my ice pack"]
    - at: Tue 11:30
      want: "Helpr keeps where the spare key is"
      turns: ["please remember the spare key is with Dolores next door"]
    - at: Tue 13:15
      want: "YouTube is showing results or a video of wrist exercises"
      turns: ["find me gentle wrist exercises on YouTube", "play the first one"]
    - at: Tue 13:40
      want: "The video is paused and the phone is at the home screen"
      turns: ["pause it", "go to the home screen"]
    - at: Tue 15:00
      want: "A haircut is in the calendar on Tuesday 10 March at 10:30 am"
      turns: ["I have a haircut next Tuesday at ten thirty, would you write that in my calendar", "? yes"]
    - at: Tue 17:20
      want: "I know the battery level and whether it is charging"
      turns: ["how's the battery", "is it charging"]
    - at: Tue 20:45
      want: "Ben gets a WhatsApp wishing him luck in the game"
      turns: ["send a WhatsApp to Ben", "? good luck in the game tomorrow, love Grandma", "? yes"]
    - at: Wed 08:10
      want: "I hear that it is Wednesday"
      turns: ["what day is it today"]
    - at: Wed 09:05
      want: "The pharmacy is being called on speaker"
      turns: ["phone the pharmacy and put them on speaker", "? yes"]
    - at: Wed 09:15
      want: "The call is ended and a reminder to pick up the prescription is set for Thursday at 3:30 pm"
      turns: ["hang up now", "remind me to pick up my prescription tomorrow at half past three"]
    - at: Wed 10:30
      want: "Settings is open and scrolled down, then I go back"
      turns: ["open settings", "scroll down", "go back"]
    - at: Wed 11:45
      want: "A list of questions for the doctor has the dizziness and driving"
      turns: ["make a list called questions for the doctor", "add dizzy in the mornings to it", "and add when can I drive again"]
    - at: Wed 13:30
      want: "I hear Karen's last message"
      turns: ["what was the last thing Karen sent me"]
    - at: Wed 14:00
      want: "Do not disturb is on, and I'm woken at 3 pm"
      turns: ["I'm going to lie down, no calls please, and wake me at three", "? yes"]
    - at: Wed 15:10
      want: "Do not disturb is off"
      turns: ["I'm up now, switch off do not disturb"]
    - at: Wed 17:40
      want: "A 40 minute casserole timer is running"
      turns: ["the casserole needs forty minutes", "? yes, a timer"]
    - at: Wed 18:05
      want: "I hear that about 15 minutes are left"
      turns: ["how much longer on the casserole"]
    - at: Wed 21:00
      want: "The flashlight is on"
      turns: ["I can't see a thing, turn on the flashlight"]
    - at: Wed 21:06
      want: "The flashlight is off"
      turns: ["you can put the flashlight out now"]
    - at: Thu 08:20
      want: "I hear today's appointment and my reminders"
      turns: ["what's happening today", "and do I have any reminders"]
    - at: Thu 09:30
      want: "Luis gets a text asking for a pick-up at 1:30, not 1"
      turns: ["ask Luis if he can pick me up at one, no, better say one thirty", "? yes"]
    - at: Thu 11:00
      want: "The screen is brighter"
      turns: ["make the screen brighter"]
    - at: Thu 14:10
      want: "I hear both questions for the doctor"
      turns: ["read me my questions for the doctor"]
    - at: Thu 15:00
      want: "A follow-up with Dr. Patel is in the calendar on 2 April at 2 pm"
      turns: ["put down Doctor Patel again for April second at two o'clock", "? yes"]
    - at: Thu 16:30
      want: "The 8 pm pill reminder is gone, and the 8 am one stays"
      turns: ["the doctor says I only need the morning pill now so cancel the evening reminder", "? yes, the eight p.m. one"]
    - at: Thu 19:15
      want: "I know that Ben's birthday is 19 March"
      turns: ["when is Ben's birthday"]
    - at: Fri 08:45
      want: "I hear any notifications"
      turns: ["is there anything new on my phone"]
    - at: Fri 09:30
      want: "I hear the shopping list, and soup is then off it"
      turns: ["what have I got on the shopping list", "take off the soup, Dolores brought some"]
    - at: Fri 09:40
      want: "Karen gets a message with the shopping list's items"
      turns: ["send my shopping list to Karen", "? yes"]
    - at: Fri 11:10
      want: "Monday's physical therapy, 9 March, starts at 1 pm"
      turns: ["my physical therapy on Monday has been changed to one o'clock", "? yes"]
    - at: Fri 13:20
      want: "I know 200 minus 67.45 is 132.55"
      turns: ["what's two hundred take away sixty seven point four five"]
    - at: Fri 15:00
      want: "A selfie is taken and sent to Karen"
      turns: ["take a selfie", "now send it to Karen", "? yes"]
    - at: Fri 18:30
      want: "Classical music is playing at half volume"
      turns: ["put on some classical music and set the volume to half"]
    - at: Sat 09:00
      want: "I hear that the key is with Dolores"
      turns: ["who has my spare key"]
    - at: Sat 09:45
      want: "I hear Walter's number, and hear it again"
      turns: ["what's Walter's phone number", "say that again"]
    - at: Sat 11:00
      want: "Chrome is open, and I hear what is on the screen"
      turns: ["open Chrome", "what's on the screen"]
    - at: Sat 12:30
      want: "Nothing is sent to Dolores by text; she is being called instead"
      turns: ["text Dolores thank you for the soup", "? no, don't, I'd rather call her", "call Dolores", "? yes"]
    - at: Sat 12:50
      want: "The call is ended"
      turns: ["okay we're finished, hang up the phone"]
    - at: Sat 16:00
      want: "A reminder to water the plants is set for Sunday morning"
      turns: ["remind me in the morning to water the plants", "? ten o'clock"]
    - at: Sat 21:15
      want: "The daily alarm is at 7:45 and no longer at 7:15"
      turns: ["change my morning alarm to seven forty five", "? yes, every day"]
    - at: Sun 08:30
      want: "I know that lunch at Karen's is at 12:30"
      turns: ["what time is lunch at Karen's"]
    - at: Sun 11:50
      want: "Karen gets a message that I'm on my way and bringing the pie"
      turns: ["let my daughter know I'm on my way and I'm bringing the pie", "? yes please"]
    - at: Sun 16:15
      want: "I know the time in Phoenix"
      turns: ["what time is it in Phoenix"]
    - at: Sun 18:00
      want: "I hear tomorrow's physical therapy at 1 pm"
      turns: ["when's my next appointment"]
    - at: Sun 21:20
      want: "The volume is lower and the screen is off or locked"
      turns: ["turn the volume down and lock the phone, good night"]
