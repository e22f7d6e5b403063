# Model-written, without sight of the code or the training data.
household:
  phone:
    android: 14
    lock: "none"
    battery: 71
    volume: 45
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.calendar"
      - "com.google.android.deskclock"
      - "com.google.android.apps.maps"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.gm"
      - "com.google.android.keep"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.whatsapp"
      - "com.spotify.music"
      - "com.bbc.sounds"
      - "com.tesco.grocery.view"
    calendars: ["bernie.whitlock@example.com"]
    contacts:
      - {name: "Declan Whitlock", numbers: {mobile: "+44 7700 900311"}, birthday: "1980-10-02"}
      - {name: "Mum", numbers: {mobile: "+44 7700 900312", home: "+44 113 496 0312"}, birthday: "1953-03-19"}
      - {name: "Jo Hartley", numbers: {mobile: "+44 7700 900313"}}
      - {name: "Jo Pemberton", numbers: {mobile: "+44 7700 900314"}}
      - {name: "Priti Nair", numbers: {mobile: "+44 7700 900315"}, emails: {work: "priti.nair@example.com"}}
      - {name: "Stuart Ogden", numbers: {mobile: "+44 7700 900316"}}
      - {name: "School Office", numbers: {work: "+44 113 496 0317"}}
      - {name: "Carys Bevan", numbers: {mobile: "+44 7700 900318"}, addresses: {home: "27 Victoria Road, Headingley, Leeds"}}
      - {name: "Abbey Vets", numbers: {work: "+44 113 496 0319"}}
    texts:
      - {number: "+44 7700 900313", text: "Thanks for the lift, I owe you one", minutes_ago: 1500, read: true}
      - {number: "+44 7700 900312", text: "Is it still one o'clock on Sunday? Shall I bring a crumble?", minutes_ago: 480, read: false}
      - {number: "+44 113 496 0317", text: "Payment for the Year 6 trip is due by Wednesday.", minutes_ago: 25, read: false}
    calls:
      - {number: "+44 7700 900311", kind: "received", minutes_ago: 900}
    notifications:
      - {app: "com.whatsapp", title: "Carys Bevan", text: "Ours at half seven on Saturday, bring wine", minutes_ago: 540}
    events:
      - {title: "Boiler service", start: 1772445600000, end: 1772449200000}
      - {title: "Rufus swimming", start: 1772469000000, end: 1772471700000, place: "Armley Leisure Centre"}
      - {title: "Rufus football", start: 1772553600000, end: 1772557200000}
      - {title: "Parents' evening", start: 1772646000000, end: 1772647800000, place: "Kirkstall Primary School"}
      - {title: "Yoga", start: 1772652600000, end: 1772656200000}
      - {title: "Vet for Biscuit", start: 1772810100000, end: 1772811900000, place: "Abbey Vets"}
      - {title: "Dinner at Carys's", start: 1772911800000, end: 1772922600000, place: "27 Victoria Road, Headingley, Leeds"}
      - {title: "Sunday lunch with Mum", start: 1772974800000, end: 1772982000000}
      - {title: "Rufus dentist", start: 1773157800000, end: 1773159600000, place: "Burley Dental Practice"}
    alarms: []
  conversations:
    - at: Mon 06:50
      want: "Hear today's events: the boiler service at 10:00 and Rufus's swimming at 16:30"
      turns: ["morning, what have we got on today"]
    - at: Mon 06:54
      want: "Hear the unread texts, from the school and from Mum"
      turns: ["has anybody texted me overnight"]
    - at: Mon 06:57
      want: "Mum gets a text that Sunday at one is fine and she needn't bring anything"
      turns: ["text my mum and say Sunday at one's fine, don't bring anything", "? yes please"]
    - at: Mon 07:12
      want: "A 4 minute timer for the eggs"
      turns: ["do us a timer for the eggs, four minutes"]
    - at: Mon 07:25
      want: "Milk, Weetabix and bin bags are on the shopping list as three items"
      turns: ["we're out of milk, can you stick it on the shopping list", "oh and Weetabix and bin bags"]
    - at: Mon 08:05
      want: "A reminder at 20:00 today to pay for Isla's school trip"
      turns: ["remind me tonight about eight to pay for Isla's school trip"]
    - at: Mon 10:25
      want: "A call to Stuart Ogden, the boiler man"
      turns: ["ring Stuart Ogden for me would you", "? yes"]
    - at: Mon 11:40
      want: "Helpr keeps where the stopcock is"
      turns: ["just remember that the stopcock is behind the washing machine"]
    - at: Mon 13:10
      want: "Hear that parents' evening is on Wednesday at 17:40"
      turns: ["when's parents' evening again"]
    - at: Mon 16:05
      want: "Directions to Armley Leisure Centre"
      turns: ["take me to Armley Leisure Centre"]
    - at: Mon 21:45
      want: "An alarm at 06:40 on every weekday"
      turns: ["I need an alarm for twenty to seven every weekday"]
    - at: Tue 07:15
      want: "Fleetwood Mac plays, and then louder"
      turns: ["put a bit of Fleetwood Mac on", "bit louder"]
    - at: Tue 07:50
      want: "Declan gets a WhatsApp asking him to get Rufus from football at five"
      turns: ["WhatsApp Declan can you get Rufus from football at five", "? yep"]
    - at: Tue 09:20
      want: "An event for Rufus's haircut on Saturday at 11:30"
      turns: ["pop Rufus haircut in the diary for Saturday at eleven, no hang on, half eleven", "? yes"]
    - at: Tue 09:24
      want: "A reminder every Tuesday at 19:00 to put the bins out"
      turns: ["every Tuesday at seven in the evening remind me to put the bins out"]
    - at: Tue 12:30
      want: "Hear the shopping list"
      turns: ["what have I got on the shopping list so far"]
    - at: Tue 15:00
      want: "Hear that 8 ounces is about 227 grams"
      turns: ["what's eight ounces in grams"]
    - at: Tue 17:35
      want: "Two named timers: 12 minutes for pasta, 8 for garlic bread"
      turns: ["twelve minutes for the pasta and eight minutes for the garlic bread please"]
    - at: Tue 17:40
      want: "Hear that about 7 minutes are left on the pasta timer"
      turns: ["how long's the pasta got"]
    - at: Tue 20:30
      want: "Hear that Mum's birthday is on 19 March, and get a reminder on 16 March to post her card"
      turns: ["what date's Mum's birthday", "remind me on the sixteenth to post her card", "? nine in the morning"]
    - at: Wed 07:05
      want: "Hear the time"
      turns: ["what time is it now"]
    - at: Wed 07:48
      want: "A call to the school office"
      turns: ["Isla's been sick, phone the school office", "? yes"]
    - at: Wed 08:00
      want: "Priti gets a text that I'm working from home as Isla is poorly"
      turns: ["can you let Priti know I'm working from home today because Isla's poorly", "? yes send it"]
    - at: Wed 08:20
      want: "A reminder at 12:20 to give Isla more Calpol"
      turns: ["in four hours remind me to give Isla some more Calpol"]
    - at: Wed 10:10
      want: "The yoga event tonight is gone from the calendar"
      turns: ["I'm not going to make yoga tonight, take it out the calendar", "? yes"]
    - at: Wed 13:00
      want: "Do not disturb is on for an hour"
      turns: ["put do not disturb on for an hour, she's finally asleep"]
    - at: Wed 15:30
      want: "Milk is off the shopping list and Calpol is on it"
      turns: ["take milk off the shopping list, Declan's got some, and add Calpol"]
    - at: Wed 17:00
      want: "Hear that parents' evening is at Kirkstall Primary, and get directions there"
      turns: ["where is parents' evening", "right, get me directions there"]
    - at: Wed 21:10
      want: "Tomorrow at 07:15 a reminder about Rufus's World Book Day costume"
      turns: ["oh God, don't let me forget Rufus's World Book Day costume tomorrow morning, quarter past seven"]
    - at: Thu 08:10
      want: "A photo is taken and sent to Mum on WhatsApp"
      turns: ["quick, take a picture", "send that to Mum on WhatsApp", "? yes"]
    - at: Thu 09:30
      want: "Hear what is on tomorrow afternoon: the vet at 15:15"
      turns: ["have I got anything tomorrow afternoon"]
    - at: Thu 09:34
      want: "The vet appointment on Friday starts at 16:00"
      turns: ["the vet's just rung, can you move Biscuit's appointment tomorrow to four o'clock", "? yes"]
    - at: Thu 11:00
      want: "Hear Jo Hartley's mobile number"
      turns: ["what's Jo Hartley's number"]
    - at: Thu 12:45
      want: "Hear that it comes to 52.70"
      turns: ["what's sixty two pounds with fifteen percent off"]
    - at: Thu 14:20
      want: "Jo Hartley, not Jo Pemberton, gets a text asking if she can babysit on Saturday from seven"
      turns: ["text Jo, any chance you could babysit Saturday from seven", "? Hartley", "? yes"]
    - at: Thu 17:50
      want: "A timer that ends up at 30 minutes"
      turns: ["oven timer twenty five minutes", "actually give it another five"]
    - at: Thu 19:15
      want: "The torch comes on and goes off again"
      turns: ["torch on, I can't see a thing in this loft", "okay you can turn it off now"]
    - at: Thu 22:00
      want: "Hear that the alarm is at 06:40 tomorrow"
      turns: ["is my alarm on for the morning"]
    - at: Fri 07:30
      want: "Hear the battery level"
      turns: ["how much charge have I got left"]
    - at: Fri 09:10
      want: "A party list holds balloons, candles and party bags"
      turns: ["start a new list called party", "put balloons, candles and party bags on it"]
    - at: Fri 09:20
      want: "An event for Isla's party on Saturday 21 March from 14:00 to 16:00 at Jump Arena"
      turns: ["add Isla's party to the calendar, Saturday the twenty first, two till four at Jump Arena", "? yes"]
    - at: Fri 11:15
      want: "Hear that it is 15 days"
      turns: ["how many days is it till the twenty first of March"]
    - at: Fri 15:50
      want: "Declan gets a message that I'm at the vet's and to put the oven on at half five, not five"
      turns: ["message Declan I'm at the vet's, put the oven on at five", "? no, change it to I'm at the vet's, put the oven on at half five", "? yes"]
    - at: Fri 16:45
      want: "A reminder at 08:00 each day for the dog's tablet"
      turns: ["Biscuit's got to have a tablet every morning at eight so can you remind me"]
    - at: Fri 18:30
      want: "Hear that a quarter of 46.80 is 11.70"
      turns: ["what's forty six eighty split four ways"]
    - at: Fri 22:30
      want: "An alarm at 08:15 on Saturday, leaving the weekday one alone"
      turns: ["wake me at quarter past eight tomorrow"]
    - at: Sat 08:40
      want: "Hear the events of Saturday and Sunday"
      turns: ["so what's happening this weekend"]
    - at: Sat 09:05
      want: "A chicken, parsnips and double cream are on the shopping list, and no beef"
      turns: ["for the shopping list I need a joint of beef, no, a chicken, and parsnips and erm double cream"]
    - at: Sat 10:00
      want: "Hear that the stopcock is behind the washing machine"
      turns: ["where did I say the stopcock was"]
    - at: Sat 12:20
      want: "Hear whether bin bags are on the shopping list (they are)"
      turns: ["did I put bin bags on the list", "? the shopping list"]
    - at: Sat 13:30
      want: "The shopping list is empty"
      turns: ["right I've done the big shop, you can clear the shopping list", "? yes"]
    - at: Sat 15:00
      want: "A reminder at 15:50 to hang the washing out"
      turns: ["give me a shout in fifty minutes to hang the washing out"]
    - at: Sat 18:55
      want: "Directions to Carys's home address"
      turns: ["how do I get to Carys's house"]
    - at: Sat 22:40
      want: "Jo Hartley gets a text that we're leaving now and will be home in twenty minutes"
      turns: ["tell Jo Hartley we're just leaving, home in twenty minutes", "? yeah"]
    - at: Sun 10:50
      want: "Hear that 350 Fahrenheit is about 177 Celsius"
      turns: ["this recipe says three fifty Fahrenheit, what's that in Celsius"]
    - at: Sun 11:15
      want: "A 100 minute timer for the chicken, and a reminder at 12:00 to put the potatoes in"
      turns: ["set a chicken timer for an hour and forty and remind me at twelve to put the potatoes in"]
    - at: Sun 12:40
      want: "A call to Mum's mobile, on speaker"
      turns: ["call Mum's mobile on speaker, my hands are covered in flour", "? yes"]
    - at: Sun 13:10
      want: "Some jazz plays, and then stops"
      turns: ["play some nice quiet jazz", "oh no, turn that off"]
    - at: Sun 16:00
      want: "Hear the reminders that are still set"
      turns: ["what reminders have I still got"]
    - at: Sun 17:30
      want: "Hear that Rufus has the dentist on Tuesday 10 March at 15:50"
      turns: ["is it next week Rufus has got the dentist"]
    - at: Sun 20:15
      want: "Saying night night turns on do not disturb and dims the screen"
      turns: ["whenever I say night night, put do not disturb on and turn the brightness right down", "? yes", "night night"]
    - at: Sun 21:30
      want: "Monday's alarm rings at 06:15, and the other weekdays stay at 06:40"
      turns: ["just for tomorrow I need to be up at quarter past six instead", "? yes"]
commute:
  phone:
    android: 15
    lock: "none"
    battery: 58
    volume: 55
    bluetooth: false
    paired: ["Mazda CX-5", "Pixel Buds"]
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.calendar"
      - "com.google.android.deskclock"
      - "com.google.android.apps.maps"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.gm"
      - "com.google.android.keep"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.whatsapp"
      - "com.spotify.music"
      - "com.Slack"
      - "com.ubercab"
      - "com.united.mobile.android"
    calendars: ["marcus.oyelaran@example.com"]
    contacts:
      - {name: "Renata Silva", numbers: {mobile: "+1 312 555 0121"}, birthday: "1993-04-11"}
      - {name: "Curtis Boyd", numbers: {mobile: "+1 312 555 0122"}, emails: {work: "curtis.boyd@example.com"}}
      - {name: "Dad", numbers: {mobile: "+1 773 555 0123"}}
      - {name: "Mike Delgado", numbers: {mobile: "+1 312 555 0124", work: "+1 312 555 0125"}}
      - {name: "Mike Sorensen", numbers: {mobile: "+1 312 555 0126", work: "+1 312 555 0127"}}
      - {name: "Anjali Mehta", numbers: {mobile: "+1 312 555 0128"}, emails: {work: "anjali.mehta@example.com"}}
      - {name: "Tyrell Banks", numbers: {mobile: "+1 773 555 0129"}}
    texts:
      - {number: "+1 312 555 0122", text: "Can you get me the February numbers today?", minutes_ago: 35, read: false}
      - {number: "+1 312 555 0121", text: "Left early. Dog is fed.", minutes_ago: 15, read: false}
    calls:
      - {number: "+1 773 555 0129", kind: "made", minutes_ago: 1300}
      - {number: "+1 773 555 0123", kind: "missed", minutes_ago: 560}
    notifications:
      - {app: "com.Slack", title: "Anjali Mehta", text: "Deck is in the shared folder", minutes_ago: 50}
      - {app: "com.whatsapp", title: "Tyrell Banks", text: "Pickup game Saturday at 1, you in?", minutes_ago: 600}
    events:
      - {title: "Ops sync", start: 1772443800000, end: 1772445600000, place: "Conference Room A"}
      - {title: "One on one with Curtis", start: 1772460000000, end: 1772461800000}
      - {title: "Forecast review", start: 1772526600000, end: 1772530200000}
      - {title: "Lunch with Anjali", start: 1772627400000, end: 1772631000000, place: "Revival Food Hall"}
      - {title: "Warehouse call", start: 1772640000000, end: 1772642700000}
      - {title: "Vendor review", start: 1772719200000, end: 1772722800000, place: "Conference Room B"}
      - {title: "Team retro", start: 1772809200000, end: 1772812800000}
      - {title: "Oil change", start: 1772877600000, end: 1772880300000, place: "Elston Auto Care"}
      - {title: "Ops sync", start: 1773048600000, end: 1773050400000, place: "Conference Room A"}
      - {title: "Flight to Denver", start: 1773126300000, end: 1773135900000, place: "O'Hare Terminal 1"}
    alarms: []
  conversations:
    - at: Mon 06:35
      want: "Hear that the first meeting is the ops sync at 09:30"
      turns: ["first meeting today?"]
    - at: Mon 06:40
      want: "Hear the unread texts from Renata and Curtis"
      turns: ["read my texts"]
    - at: Mon 06:43
      want: "Curtis gets a text that I'll have the numbers by noon"
      turns: ["reply to Curtis, I'll have the numbers by noon", "? send"]
    - at: Mon 07:20
      want: "Helpr keeps the work address, and starts directions to it"
      turns: ["my work address is 222 West Adams Street", "navigate to work"]
    - at: Mon 07:23
      want: "Khruangbin plays on Spotify"
      turns: ["Khruangbin on Spotify"]
    - at: Mon 07:45
      want: "Hear that the missed call was from Dad"
      turns: ["who called me"]
    - at: Mon 08:50
      want: "Helpr keeps where the car is"
      turns: ["remember I parked on level four, row C"]
    - at: Mon 09:28
      want: "The ringer is on vibrate"
      turns: ["phone on vibrate"]
    - at: Mon 12:10
      want: "A reminder at 16:00 to file expenses"
      turns: ["four p.m. reminder, file expenses"]
    - at: Mon 17:35
      want: "Hear level four, row C"
      turns: ["where'd I park"]
    - at: Mon 17:42
      want: "Renata gets a text that I'm leaving now and home by 6:30"
      turns: ["text Renata leaving now home by six thirty", "? yep"]
    - at: Mon 22:20
      want: "An alarm at 05:45 tomorrow"
      turns: ["alarm five forty five"]
    - at: Tue 06:00
      want: "A 90 second timer"
      turns: ["ninety second timer"]
    - at: Tue 07:15
      want: "Bluetooth is on and directions to work start"
      turns: ["bluetooth on and get me to work"]
    - at: Tue 07:30
      want: "Music plays and skips to the next track"
      turns: ["play some Kendrick", "skip"]
    - at: Tue 08:20
      want: "Curtis gets a text that I'm 15 minutes late"
      turns: ["tell Curtis traffic's bad, I'll be ten, uh, fifteen minutes late", "? yes"]
    - at: Tue 10:05
      want: "Hear whether Thursday at 14:00 is free (the vendor review is then)"
      turns: ["am I free Thursday at two"]
    - at: Tue 10:08
      want: "A half hour budget check event on Thursday at 16:00"
      turns: ["book budget check Thursday at four, half an hour", "? yes"]
    - at: Tue 12:50
      want: "Hear that the tip is 7.70"
      turns: ["twenty percent tip on thirty eight fifty"]
    - at: Tue 15:00
      want: "Hear the time in London"
      turns: ["time in London"]
    - at: Tue 17:50
      want: "A call to Dad"
      turns: ["call Dad back", "? yes"]
    - at: Tue 18:25
      want: "Coffee filters and eggs are on the grocery list"
      turns: ["grocery list, add coffee filters and eggs"]
    - at: Tue 22:40
      want: "An alarm at 06:15 on Wednesday, Thursday and Friday"
      turns: ["set an alarm for six fifteen Wednesday Thursday and Friday"]
    - at: Wed 06:50
      want: "Hear today's events"
      turns: ["run me through today"]
    - at: Wed 07:25
      want: "Directions to a gas station"
      turns: ["need gas, find the closest station"]
    - at: Wed 07:50
      want: "A call to Mike Delgado's work number"
      turns: ["call Mike at work", "? Delgado", "? yes"]
    - at: Wed 09:00
      want: "Lunch with Anjali today starts at 13:00"
      turns: ["push lunch with Anjali back thirty minutes", "? yes"]
    - at: Wed 09:03
      want: "Anjali gets a text that lunch is at one now"
      turns: ["text Anjali lunch is at one now, sorry", "? send it"]
    - at: Wed 14:30
      want: "Do not disturb is on until 16:00"
      turns: ["do not disturb till four"]
    - at: Wed 17:30
      want: "A reminder to take the trash out, on getting home or at 18:30"
      turns: ["remind me to take the trash out when I get home", "? six thirty"]
    - at: Wed 17:45
      want: "No message goes to Renata"
      turns: ["text Renata want me to grab Thai", "? no, forget it"]
    - at: Wed 21:00
      want: "A reminder on the first of each month to pay the parking garage"
      turns: ["remind me the first of every month to pay the garage", "? nine a.m."]
    - at: Thu 06:45
      want: "Hear the battery level, and battery saver is on"
      turns: ["battery?", "turn on battery saver"]
    - at: Thu 07:20
      want: "Saying drive time turns on Bluetooth, sets the volume to 80 and starts directions to work"
      turns: ["when I say drive time turn on bluetooth, volume eighty percent, and navigate to work", "? yes", "drive time"]
    - at: Thu 07:40
      want: "The Planet Money podcast plays"
      turns: ["play the Planet Money podcast"]
    - at: Thu 08:10
      want: "A note holds the idea about freight rates"
      turns: ["note to self, ask the vendor about Q2 freight rates"]
    - at: Thu 11:30
      want: "Hear the next event and its place: vendor review, 14:00, Conference Room B"
      turns: ["what's next on my calendar", "where"]
    - at: Thu 13:55
      want: "Hear the note about freight rates"
      turns: ["read my last note"]
    - at: Thu 15:20
      want: "The budget check is gone from the calendar"
      turns: ["kill the four o'clock", "? yes"]
    - at: Thu 15:25
      want: "Curtis gets an email, or a ready draft, saying that the vendor agreed to net 45"
      turns: ["email Curtis, vendor agreed to net forty five", "? yes"]
    - at: Thu 18:00
      want: "Directions to Mariano's, and hear the grocery list"
      turns: ["directions to Mariano's and read me the grocery list"]
    - at: Thu 18:40
      want: "Eggs are off the grocery list"
      turns: ["check off eggs"]
    - at: Fri 07:18
      want: "The drive time routine runs"
      turns: ["drive time"]
    - at: Fri 07:35
      want: "The volume is at 40 percent"
      turns: ["too loud, volume forty"]
    - at: Fri 08:00
      want: "At 12:00 Dad gets a text wishing him luck at the doctor"
      turns: ["at noon text Dad good luck at the doctor", "? yes"]
    - at: Fri 10:15
      want: "Hear that it is 27,600"
      turns: ["twelve hundred times twenty three"]
    - at: Fri 11:00
      want: "Hear that the flight to Denver is on Tuesday 10 March at 07:05"
      turns: ["when's my Denver flight"]
    - at: Fri 11:04
      want: "A reminder on Monday at 07:05 to check in for the flight"
      turns: ["remind me Monday at seven oh five a.m. to check in for the flight"]
    - at: Fri 16:40
      want: "Slack is open"
      turns: ["pull up Slack"]
    - at: Fri 17:20
      want: "Tyrell gets a WhatsApp that I'm in for Saturday"
      turns: ["WhatsApp Tyrell, I'm in for Saturday", "? yup"]
    - at: Fri 19:00
      want: "Uber opens with a ride to the Green Mill ready to book"
      turns: ["get me an Uber to the Green Mill", "? yes"]
    - at: Fri 23:30
      want: "No alarms are on"
      turns: ["turn off all my alarms", "? yes"]
    - at: Sat 08:45
      want: "Hear that the oil change is at 10:00, and get directions to its place"
      turns: ["what time's the oil change", "take me there"]
    - at: Sat 10:50
      want: "A reminder on 7 September to get an oil change"
      turns: ["remind me in six months to get an oil change", "? ten a.m."]
    - at: Sat 13:30
      want: "A stopwatch is running"
      turns: ["start a stopwatch"]
    - at: Sat 15:10
      want: "Hear that 10 km is about 6.2 miles"
      turns: ["ten K in miles"]
    - at: Sat 17:00
      want: "Hear that Renata's birthday is on 11 April"
      turns: ["Renata's birthday, when is it"]
    - at: Sun 10:00
      want: "Charger, badge and headphones are on a packing list"
      turns: ["make a packing list. charger, badge, headphones"]
    - at: Sun 11:30
      want: "A weekly gym event on Wednesdays at 18:00"
      turns: ["put gym on my calendar every Wednesday six p.m.", "? yes"]
    - at: Sun 15:00
      want: "Mike Sorensen gets a text that I'm out Tuesday through Thursday"
      turns: ["text Mike Delgado, no, Mike Sorensen, I'm out Tuesday through Thursday", "? yes"]
    - at: Sun 19:00
      want: "Hear Monday's events and then Tuesday's"
      turns: ["what's tomorrow look like", "and Tuesday"]
    - at: Sun 21:45
      want: "Alarms at 06:15 on Monday and 04:30 on Tuesday"
      turns: ["alarm six fifteen tomorrow, and one for four thirty a.m. Tuesday"]
study:
  phone:
    android: 13
    lock: "swipe"
    battery: 34
    volume: 60
    brightness: 85
    alarm_volume: 50
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.calendar"
      - "com.google.android.deskclock"
      - "com.google.android.apps.maps"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.gm"
      - "com.google.android.keep"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.spotify.music"
      - "com.instagram.android"
      - "com.venmo"
      - "com.discord"
      - "com.instructure.candroid"
    calendars: ["josie.marchetti@example.edu"]
    contacts:
      - {name: "Mom", numbers: {mobile: "+1 608 555 0141"}}
      - {name: "Noor Haddad", numbers: {mobile: "+1 608 555 0142"}, birthday: "2005-11-23"}
      - {name: "Emeka Obi", numbers: {mobile: "+1 608 555 0143"}}
      - {name: "Maddie Kwon", numbers: {mobile: "+1 608 555 0144"}}
      - {name: "Maddie Russo", numbers: {mobile: "+1 608 555 0145"}}
      - {name: "Theo Brandt", numbers: {mobile: "+1 608 555 0146"}, addresses: {home: "418 Mifflin Street, Madison"}}
      - {name: "Gabe Fuentes", numbers: {mobile: "+1 608 555 0147"}}
      - {name: "Professor Lindqvist", numbers: {work: "+1 608 555 0148"}, emails: {work: "lindqvist@example.edu"}}
    texts:
      - {number: "+1 608 555 0141", text: "Good luck this week honey", minutes_ago: 700, read: true}
      - {number: "+1 608 555 0142", text: "we're out of oat milk, can you get some", minutes_ago: 20, read: false}
    calls:
      - {number: "+1 608 555 0141", kind: "received", minutes_ago: 1100}
    notifications:
      - {app: "com.instructure.candroid", title: "Organic Chemistry", text: "Lab report 4 is due Thursday at 11:59 PM", minutes_ago: 90}
      - {app: "com.venmo", title: "Maddie Russo", text: "requests $12.00 for pizza", minutes_ago: 500}
    events:
      - {title: "Organic chemistry", start: 1772445600000, end: 1772450100000, place: "Baker Hall 120"}
      - {title: "History seminar", start: 1772456400000, end: 1772460900000, place: "Humanities 204"}
      - {title: "Stats lecture", start: 1772528400000, end: 1772532900000, place: "Noland 132"}
      - {title: "Chem lab", start: 1772544600000, end: 1772555400000, place: "Baker Hall B12"}
      - {title: "Organic chemistry", start: 1772618400000, end: 1772622000000, place: "Baker Hall 120"}
      - {title: "Office hours", start: 1772632800000, end: 1772636400000, place: "Baker Hall 311"}
      - {title: "Stats lecture", start: 1772701200000, end: 1772705700000, place: "Noland 132"}
      - {title: "Stats midterm", start: 1772787600000, end: 1772793000000, place: "Noland 132"}
      - {title: "Party at Theo's", start: 1772829000000, end: 1772839800000}
      - {title: "Cafe shift", start: 1772877600000, end: 1772895600000, place: "Juniper Cafe"}
      - {title: "Organic chemistry", start: 1773050400000, end: 1773054900000, place: "Baker Hall 120"}
      - {title: "Spring break", start: 1773446400000, end: 1774224000000, all_day: true}
    alarms: []
  conversations:
    - at: Mon 08:10
      want: "Hear that organic chemistry is at 10:00 in Baker Hall 120"
      turns: ["ugh what time is my first class", "wait where is that"]
    - at: Mon 08:14
      want: "An alarm or timer for 08:34"
      turns: ["okay wake me up in like twenty minutes"]
    - at: Mon 08:45
      want: "Hear the notifications"
      turns: ["did I miss anything, like any notifications"]
    - at: Mon 08:50
      want: "Hear Noor's text, and she gets a reply that I'll grab some after class"
      turns: ["what did Noor text me", "tell her yeah I'll grab some after class", "? yeah"]
    - at: Mon 08:54
      want: "Oat milk and ramen are on the grocery list"
      turns: ["throw oat milk and ramen on my grocery list"]
    - at: Mon 09:57
      want: "The phone is silent"
      turns: ["silence my phone"]
    - at: Mon 11:20
      want: "A reminder on Thursday at 18:00 that the lab report is due at midnight"
      turns: ["can you remind me Thursday at six p.m. that my lab report's due at midnight"]
    - at: Mon 15:00
      want: "Do not disturb is on and a 25 minute timer runs"
      turns: ["okay I'm locking in, turn on do not disturb and give me twenty five minutes on the timer"]
    - at: Mon 15:28
      want: "A 5 minute timer"
      turns: ["five minute break timer"]
    - at: Mon 19:30
      want: "Do not disturb is off"
      turns: ["you can take me off do not disturb now"]
    - at: Mon 23:40
      want: "Alarms at 07:30 and 07:45"
      turns: ["set an alarm for seven thirty and then another one at seven forty five because I know myself"]
    - at: Tue 08:05
      want: "Hear today's events"
      turns: ["what do I have today"]
    - at: Tue 08:30
      want: "Chappell Roan plays"
      turns: ["can you put on some Chappell Roan"]
    - at: Tue 10:30
      want: "Hear that the stats midterm is on Friday at 09:00"
      turns: ["wait when is my stats midterm"]
    - at: Tue 10:35
      want: "A study group event on Wednesday from 19:00 to 21:00 at the library"
      turns: ["add study group tomorrow from like seven to nine p.m. at the library", "? yeah"]
    - at: Tue 10:38
      want: "Emeka gets a text about study group tomorrow at seven"
      turns: ["shoot Emeka a text saying study group's tomorrow at seven, bring your notes", "? yes"]
    - at: Tue 13:15
      want: "Hear that it is about 86 percent"
      turns: ["what's forty three out of fifty as a percent"]
    - at: Tue 14:10
      want: "Hear that 250 microliters is 0.25 milliliters"
      turns: ["how many milliliters is two hundred fifty microliters"]
    - at: Tue 16:50
      want: "Helpr keeps the locker combination"
      turns: ["remember my gym locker combo is eighteen thirty two seven"]
    - at: Tue 18:20
      want: "A call to Mom"
      turns: ["can you call my mom", "? yeah"]
    - at: Tue 21:00
      want: "Three tasks are on the to-do list"
      turns: ["add finish problem set to my to do list", "also email my advisor", "and laundry"]
    - at: Wed 00:20
      want: "An alarm at 08:30 this morning, Wednesday"
      turns: ["wake me up at eight, mm, no, eight thirty"]
    - at: Wed 09:15
      want: "Hear that office hours are today at 14:00"
      turns: ["do I have office hours today or is that tomorrow"]
    - at: Wed 11:10
      want: "Professor Lindqvist gets an email, or a ready draft, asking for an extension"
      turns: ["send an email to Professor Lindqvist saying could I please have one more day on the lab report", "? yes"]
    - at: Wed 12:30
      want: "Maddie Kwon gets a text asking if she wants lunch"
      turns: ["ask Maddie if she wants to get lunch", "? Kwon", "? yeah"]
    - at: Wed 13:20
      want: "Hear that it is 9.25 each"
      turns: ["what's twenty seven seventy five divided by three"]
    - at: Wed 13:23
      want: "Venmo is open"
      turns: ["open up Venmo real quick"]
    - at: Wed 16:00
      want: "Study group tonight starts at 20:00, and Emeka is told"
      turns: ["so move study group to eight and text Emeka we're starting at eight instead", "? yes", "? yes"]
    - at: Wed 20:20
      want: "Hear that the square root of 196 is 14"
      turns: ["um what's the square root of a hundred ninety six"]
    - at: Wed 21:45
      want: "A photo is taken and sent to Emeka"
      turns: ["take a pic of this", "okay now text it to Emeka", "? yep"]
    - at: Wed 23:15
      want: "Rain sounds play and stop after 30 minutes"
      turns: ["play rain sounds and shut it off in half an hour"]
    - at: Wed 23:18
      want: "An alarm at 07:45 tomorrow"
      turns: ["oh and alarm for seven forty five"]
    - at: Thu 08:15
      want: "Hear the to-do list"
      turns: ["what's still on my to do list"]
    - at: Thu 08:18
      want: "The problem set is off the to-do list"
      turns: ["I finished the problem set so cross that off"]
    - at: Thu 11:00
      want: "Saying study mode turns on do not disturb, plays lo-fi and starts a 50 minute timer"
      turns: ["make it so when I say study mode you turn on do not disturb, play lo-fi and start a fifty minute timer", "? yes"]
    - at: Thu 11:05
      want: "The study mode routine runs"
      turns: ["study mode"]
    - at: Thu 11:35
      want: "Hear that about 20 minutes are left"
      turns: ["how much longer do I have"]
    - at: Thu 11:40
      want: "The timer is cancelled and the music is paused"
      turns: ["okay I'm done, cancel the timer and pause the music"]
    - at: Thu 15:30
      want: "Hear the locker combination"
      turns: ["what's my locker combo again"]
    - at: Thu 17:00
      want: "The lab report reminder is on Friday at 18:00 instead of today"
      turns: ["I got the extension so change the lab report reminder to tomorrow, same time", "? yes"]
    - at: Thu 20:00
      want: "YouTube shows videos on confidence intervals"
      turns: ["look up confidence intervals explained on YouTube"]
    - at: Thu 23:00
      want: "An alarm at 07:00, with the alarm volume at its top"
      turns: ["I cannot oversleep, set an alarm for seven and turn the alarm volume all the way up"]
    - at: Fri 07:20
      want: "A reminder at 08:30 to bring the calculator"
      turns: ["remind me at eight thirty to bring my calculator"]
    - at: Fri 08:55
      want: "Airplane mode is on"
      turns: ["put my phone in airplane mode"]
    - at: Fri 10:40
      want: "Airplane mode and do not disturb are off"
      turns: ["okay airplane mode off, and do not disturb too"]
    - at: Fri 10:45
      want: "Mom gets a text that the midterm went okay"
      turns: ["text Mom I think it went okay, I'll call you Sunday", "? yes"]
    - at: Fri 10:48
      want: "A reminder on Sunday at 16:00 to call Mom"
      turns: ["and remind me to actually call Mom on Sunday", "? like four p.m."]
    - at: Fri 13:00
      want: "Hear that the cafe shift is on Saturday from 10:00 to 15:00"
      turns: ["when's my cafe shift this weekend", "and when does it end"]
    - at: Fri 18:30
      want: "A coin is flipped"
      turns: ["flip a coin"]
    - at: Fri 20:10
      want: "Directions to Theo's address, on foot"
      turns: ["get me walking directions to Theo's place"]
    - at: Fri 23:50
      want: "Noor gets a text that I'm heading home and not to lock the deadbolt"
      turns: ["let Noor know I'm heading home and please don't lock the deadbolt", "? yes"]
    - at: Sat 00:30
      want: "An alarm at 09:00 today, Saturday"
      turns: ["I need to be up by nine"]
    - at: Sat 09:50
      want: "Gabe gets a text that I'm five minutes late"
      turns: ["text Gabe omg so sorry running five minutes late", "? wait take out the omg", "? yes"]
    - at: Sat 15:15
      want: "Hear that it is 232.50"
      turns: ["if I worked fifteen hours at fifteen fifty an hour how much is that"]
    - at: Sat 16:00
      want: "Hear the grocery list"
      turns: ["what did I need from the grocery store"]
    - at: Sat 17:30
      want: "A 38 minute laundry timer"
      turns: ["laundry timer, thirty eight minutes"]
    - at: Sat 21:00
      want: "The screen is dimmer"
      turns: ["my screen is so bright, can you turn it down"]
    - at: Sun 11:30
      want: "Hear that spring break starts on 14 March, in 6 days"
      turns: ["how many days until spring break"]
    - at: Sun 13:00
      want: "An all-day event on 27 March for the history essay"
      turns: ["put history essay due on my calendar for March twenty seventh, all day", "? yes"]
    - at: Sun 14:30
      want: "The reminder to call Mom is gone"
      turns: ["I already talked to my mom so you can delete that reminder", "? yes"]
    - at: Sun 18:00
      want: "Hear a joke"
      turns: ["I'm so bored, tell me a joke"]
    - at: Sun 22:30
      want: "An alarm at 08:30 on Mondays and Wednesdays"
      turns: ["can I get an alarm for eight thirty just on Mondays and Wednesdays"]
laptop:
  conversations:
    - at: Mon 08:30
      want: "Hear that it is Monday 2 March"
      turns: ["Good morning. What's the date today?"]
    - at: Mon 08:35
      want: "Three tasks are on the to-do list"
      turns: ["Put the Hoffmann contract on my to-do list", "Add the VAT return as well", "And renew passport"]
    - at: Mon 08:45
      want: "A reminder at 11:00 to ring the accountant"
      turns: ["Would you remind me at eleven to ring the accountant"]
    - at: Mon 09:00
      want: "A 45 minute timer"
      turns: ["Time me for three quarters of an hour"]
    - at: Mon 10:15
      want: "Hear that it comes to 1,008"
      turns: ["What is eight thousand four hundred times nought point one two"]
    - at: Mon 11:20
      want: "An event on Wednesday at 14:30 for a call with Annika"
      turns: ["I have a call with Annika on Wednesday at half past two, put it in the diary please", "? Yes"]
    - at: Mon 12:00
      want: "Helpr keeps the customer number"
      turns: ["Remember that my customer number at the printer's is four four seven one nine"]
    - at: Mon 14:10
      want: "Hear the time in Tokyo"
      turns: ["What time is it in Tokyo at the moment"]
    - at: Mon 16:30
      want: "A note holds the query about clause nine"
      turns: ["Take a note. Clause nine is ambiguous, query with the client."]
    - at: Mon 17:45
      want: "A reminder on weekdays at 15:00 to stretch"
      turns: ["I'd like a reminder to get up and stretch at three every weekday afternoon"]
    - at: Tue 08:40
      want: "Hear the to-do list"
      turns: ["What's outstanding on my to-do list"]
    - at: Tue 09:05
      want: "Hear how to spell liaison"
      turns: ["How does one spell liaison"]
    - at: Tue 09:50
      want: "A 4 minute tea timer"
      turns: ["Tea timer, three minutes. No, make it four."]
    - at: Tue 10:30
      want: "Hear that it is 1,209.60"
      turns: ["What's one thousand and eight plus twenty per cent"]
    - at: Tue 11:15
      want: "Hear that it is Thursday 2 April"
      turns: ["What date is thirty days from today"]
    - at: Tue 11:18
      want: "A reminder on 2 April at 09:00 to chase the Hoffmann invoice"
      turns: ["Remind me on the second of April to chase the Hoffmann invoice", "? Nine in the morning"]
    - at: Tue 13:00
      want: "Printer ink, stamps and marmalade are on the shopping list"
      turns: ["Shopping list: printer ink, stamps and, er, marmalade"]
    - at: Tue 14:30
      want: "An event for lunch with Fenella on Friday at 12:45 at the Eagle"
      turns: ["Schedule lunch with Fenella on Friday at a quarter to one at the Eagle", "? Yes please"]
    - at: Tue 16:10
      want: "Hear that 340 square metres is about 3,660 square feet"
      turns: ["Convert three hundred and forty square metres to square feet"]
    - at: Tue 18:00
      want: "The Hoffmann contract is off the to-do list"
      turns: ["The Hoffmann contract is done, you can tick it off"]
    - at: Wed 08:30
      want: "Hear of the call with Annika at 14:30"
      turns: ["Is there anything in the diary for today"]
    - at: Wed 08:33
      want: "A reminder at 14:20 about the call"
      turns: ["Remind me ten minutes before the call with Annika"]
    - at: Wed 09:30
      want: "Hear the note about clause nine"
      turns: ["What was that note I made about clause nine"]
    - at: Wed 10:00
      want: "A 50 minute timer is running again after a pause"
      turns: ["Start a timer for fifty minutes", "Pause it a moment, there's someone at the door", "Right, carry on"]
    - at: Wed 10:30
      want: "Hear that about 20 minutes are left"
      turns: ["How long have I got left on that timer"]
    - at: Wed 12:15
      want: "Hear the battery level, or that the laptop has no battery"
      turns: ["How's the battery doing"]
    - at: Wed 13:40
      want: "Hear that it is 50 minutes"
      turns: ["How long is it until half past two"]
    - at: Wed 15:20
      want: "A note about Annika's manual, and a reminder on Monday at 09:00 to send her a quote"
      turns: ["Make a note that Annika's manual is twelve thousand words, and remind me on Monday at nine to send her a quote"]
    - at: Wed 15:25
      want: "Hear that it is 4.8"
      turns: ["Twelve thousand divided by two and a half thousand"]
    - at: Wed 21:30
      want: "An alarm at 06:50 tomorrow"
      turns: ["Set an alarm for ten to seven tomorrow morning, please"]
    - at: Thu 07:30
      want: "Hear the reminders that are set"
      turns: ["Which reminders do I have coming up"]
    - at: Thu 09:10
      want: "Lunch with Fenella on Friday starts at 13:15"
      turns: ["Fenella can't do a quarter to one. Move Friday's lunch to a quarter past one.", "? Yes"]
    - at: Thu 10:00
      want: "Hear the customer number, 44719"
      turns: ["What's my customer number at the printer's"]
    - at: Thu 11:00
      want: "Hear that it is 11:00 in New York"
      turns: ["When it's four in the afternoon in London, what time is it in New York"]
    - at: Thu 12:30
      want: "Stamps are off the shopping list and envelopes are on it"
      turns: ["I've bought the stamps, so take those off the shopping list and put envelopes on instead"]
    - at: Thu 14:00
      want: "The laptop's sound is muted, or hear plainly that it can't be"
      turns: ["Mute the sound, would you"]
    - at: Thu 15:05
      want: "The stretch reminder comes at 16:00 on weekdays instead"
      turns: ["Three is a bad time for that stretching reminder. Make it four from now on.", "? Yes"]
    - at: Thu 16:30
      want: "A weekly choir event on Tuesdays from 19:30 to 21:30"
      turns: ["Add choir to my calendar, every Tuesday evening from half past seven to half past nine", "? Yes"]
    - at: Thu 18:45
      want: "Timers of 18 minutes for the rice and 12 for the fish"
      turns: ["I need two timers, eighteen minutes for the rice and twelve for the fish"]
    - at: Thu 18:50
      want: "The fish timer is cancelled and the rice one runs on"
      turns: ["Cancel the fish one"]
    - at: Fri 08:45
      want: "Hear that lunch is at 13:15 at the Eagle"
      turns: ["What time am I meeting Fenella", "And where was it"]
    - at: Fri 09:00
      want: "A stopwatch is running"
      turns: ["Start the stopwatch, I'm billing this by the hour"]
    - at: Fri 10:40
      want: "Hear that the stopwatch reads about 1 hour 40, and it stops"
      turns: ["What does the stopwatch say", "Stop it there"]
    - at: Fri 11:00
      want: "Hear that it is 11.25"
      turns: ["What's a quarter of forty five"]
    - at: Fri 11:30
      want: "Hear that 14 May 2026 is a Thursday"
      turns: ["What day of the week does the fourteenth of May fall on"]
    - at: Fri 11:33
      want: "An all-day event on 14 May for the translators' conference"
      turns: ["Block out the whole of the fourteenth of May for the translators' conference", "? Yes"]
    - at: Fri 15:30
      want: "A reading list holds Austerlitz and Stoner"
      turns: ["Start a reading list and put Austerlitz on it", "Stoner too"]
    - at: Fri 16:15
      want: "Helpr keeps that Fenella's birthday is on 9 June"
      turns: ["Fenella's birthday is the ninth of June, do remember that"]
    - at: Fri 17:30
      want: "A reminder at 10:00 on Sunday, and none on Saturday, to back up the laptop"
      turns: ["Remind me tomorrow at ten to back up the laptop", "Sorry, I meant Sunday", "? Yes"]
    - at: Sat 09:15
      want: "Hear the shopping list"
      turns: ["Read me the shopping list, please"]
    - at: Sat 10:30
      want: "Hear that 1.5 pounds is about 680 grams"
      turns: ["How many grams in a pound and a half"]
    - at: Sat 10:45
      want: "A 90 minute timer for the dough"
      turns: ["The dough needs an hour and a half, let me know when that's up"]
    - at: Sat 13:00
      want: "Descaling the kettle is on the to-do list, and not on the shopping list"
      turns: ["Put descale the kettle on the shopping list", "No, sorry, that belongs on the to-do list", "? Yes"]
    - at: Sat 15:00
      want: "The web browser opens, or hear plainly that it can't"
      turns: ["Open the web browser"]
    - at: Sat 17:20
      want: "Hear that it is 68 years"
      turns: ["What's two thousand and twenty six minus nineteen fifty eight"]
    - at: Sat 22:00
      want: "Hear whether any alarm is set"
      turns: ["Have I got any alarms set"]
    - at: Sun 10:05
      want: "A reminder at 11:05 to back up the laptop"
      turns: ["I can't do the backup just now, remind me again in an hour"]
    - at: Sun 11:30
      want: "Hear 9 June"
      turns: ["When did I say Fenella's birthday was"]
    - at: Sun 14:00
      want: "Hear next week's events: choir on Tuesday"
      turns: ["What does the coming week look like"]
    - at: Sun 14:05
      want: "Choir on Tuesday 10 March is removed, and the later ones stay"
      turns: ["There's no choir this Tuesday, so cancel just that one", "? Yes"]
    - at: Sun 16:30
      want: "Helpr no longer keeps the customer number"
      turns: ["You can forget my customer number at the printer's, I've closed the account", "? Yes"]
    - at: Sun 19:00
      want: "Hear the reading list"
      turns: ["What have I got on my reading list"]
    - at: Sun 21:45
      want: "An alarm at 07:15 from Monday to Friday"
      turns: ["Wake me at a quarter past seven, Monday to Friday", "Thank you, good night"]
hands_free:
  phone:
    android: 12
    lock: "none"
    battery: 44
    volume: 50
    ring_volume: 80
    brightness: 45
    apps:
      - "com.google.android.apps.messaging"
      - "com.google.android.dialer"
      - "com.google.android.contacts"
      - "com.google.android.calendar"
      - "com.google.android.deskclock"
      - "com.google.android.apps.maps"
      - "com.google.android.GoogleCamera"
      - "com.google.android.apps.photos"
      - "com.google.android.gm"
      - "com.google.android.keep"
      - "com.google.android.youtube"
      - "com.android.chrome"
      - "com.android.settings"
      - "com.google.android.apps.youtube.music"
      - "com.facebook.katana"
      - "com.audible.application"
    calendars: ["opal.tibbets@example.com"]
    contacts:
      - {name: "Lorraine Tibbets", numbers: {mobile: "+1 206 555 0161"}, birthday: "1972-08-15"}
      - {name: "Walt Jessup", numbers: {mobile: "+1 614 555 0162"}}
      - {name: "Dolores Pruitt", numbers: {mobile: "+1 614 555 0163", home: "+1 614 555 0164"}, addresses: {home: "52 Sycamore Lane, Westerville"}}
      - {name: "Caleb Tibbets", numbers: {mobile: "+1 206 555 0165"}, birthday: "2007-03-07"}
      - {name: "Dr. Rao", numbers: {work: "+1 614 555 0166"}}
      - {name: "Hillcrest Pharmacy", numbers: {work: "+1 614 555 0167"}}
      - {name: "Pastor Whitfield", numbers: {mobile: "+1 614 555 0168"}}
    texts:
      - {number: "+1 614 555 0167", text: "Your prescription is ready for pickup.", minutes_ago: 800, read: false}
      - {number: "+1 206 555 0161", text: "Hi Mom, hope you sleep well. How is the hand?", minutes_ago: 420, read: false}
    calls:
      - {number: "+1 614 555 0163", kind: "made", minutes_ago: 1200}
      - {number: "+1 614 555 0162", kind: "missed", minutes_ago: 12}
    notifications:
      - {app: "com.facebook.katana", title: "Facebook", text: "Dolores Pruitt added a new photo", minutes_ago: 650}
    events:
      - {title: "Physical therapy", start: 1772546400000, end: 1772549100000, place: "Maple Street Rehab"}
      - {title: "Dr. Rao", start: 1772619300000, end: 1772621100000, place: "Riverside Medical Building"}
      - {title: "Bridge club", start: 1772717400000, end: 1772724600000, place: "Senior Center"}
      - {title: "Hair appointment", start: 1772796600000, end: 1772800200000, place: "Shear Delight"}
      - {title: "Church", start: 1772965800000, end: 1772970300000, place: "First Methodist"}
      - {title: "Eye exam", start: 1773394200000, end: 1773396900000, place: "Westerville Eye Care"}
    alarms: []
  conversations:
    - at: Mon 07:30
      want: "Hear the day and the date"
      turns: ["Good morning, dear, what day is it today"]
    - at: Mon 07:35
      want: "A reminder at 08:00 every day to take the blood pressure pill"
      turns: ["Now I need you to remind me to take my blood pressure pill every morning at eight o'clock"]
    - at: Mon 08:15
      want: "Hear the unread texts from Lorraine and the pharmacy"
      turns: ["Do I have any new messages? Would you read them to me"]
    - at: Mon 08:20
      want: "Lorraine gets a text that I slept fine and the hand is better"
      turns: ["Send a message to Lorraine and tell her I slept fine and my hand is a little better", "? Yes, that's right"]
    - at: Mon 09:10
      want: "Hear that the missed call was from Walt, and call him"
      turns: ["I thought I heard the phone ring earlier, who was that", "Well, call him back for me", "? Yes please"]
    - at: Mon 10:00
      want: "A call to Hillcrest Pharmacy"
      turns: ["I'd like to speak to Hillcrest Pharmacy, please", "? Yes"]
    - at: Mon 11:30
      want: "Hear that the appointment with Dr. Rao is on Wednesday at 10:15"
      turns: ["When is it that I see Doctor Rao"]
    - at: Mon 13:00
      want: "Patsy Cline plays"
      turns: ["I'd love to hear some Patsy Cline"]
    - at: Mon 13:04
      want: "The volume is higher"
      turns: ["I can hardly hear that, turn it up some"]
    - at: Mon 16:00
      want: "Helpr keeps that Lorraine is my daughter"
      turns: ["Lorraine Tibbets is my daughter, I want you to remember that", "? Yes"]
    - at: Mon 21:00
      want: "An alarm at 07:00 tomorrow"
      turns: ["Would you wake me up at seven tomorrow, please"]
    - at: Tue 07:40
      want: "Hear today's events: physical therapy at 14:00"
      turns: ["Do I have to be anywhere today"]
    - at: Tue 09:00
      want: "Oatmeal, bananas and hearing aid batteries are on the shopping list"
      turns: ["Let's see, put oatmeal on my shopping list, and bananas, and, oh, what was it, hearing aid batteries"]
    - at: Tue 10:20
      want: "A call to Lorraine, on speaker"
      turns: ["Call my daughter", "? Yes", "Put it on the speaker, please"]
    - at: Tue 10:35
      want: "The call is ended"
      turns: ["All right, we're all through, you can hang up now"]
    - at: Tue 11:00
      want: "Helpr keeps where the spare key is"
      turns: ["Remember that I put the spare key in the blue teapot"]
    - at: Tue 12:10
      want: "A 6 minute timer for the soup"
      turns: ["Tell me when it's been six minutes, I've got soup on"]
    - at: Tue 13:15
      want: "Walt gets a text asking if he can pick me up at 1:30"
      turns: ["Ask Walt if he can pick me up at one thirty", "? Yes"]
    - at: Tue 15:30
      want: "An event for physical therapy on Tuesday 10 March at 14:00"
      turns: ["They want me back for physical therapy on the tenth at two in the afternoon, so put that on my calendar", "? Yes"]
    - at: Tue 19:00
      want: "The screen is brighter"
      turns: ["Could you make the screen a little brighter, I can't make it out"]
    - at: Tue 21:15
      want: "Hear the battery level"
      turns: ["Does my phone need charging"]
    - at: Wed 07:45
      want: "Hear the time and place of the appointment with Dr. Rao"
      turns: ["What time is the doctor today", "And where is that"]
    - at: Wed 08:10
      want: "A note holds the question about dizziness"
      turns: ["Write this down for me, ask the doctor about the dizzy spells in the morning"]
    - at: Wed 08:15
      want: "A reminder at 09:30 to bring the insurance card"
      turns: ["At nine thirty remind me to put my insurance card in my purse"]
    - at: Wed 10:05
      want: "The ringer is silent"
      turns: ["I'm in the waiting room, can you turn the ringer off"]
    - at: Wed 10:25
      want: "Hear the note about the dizzy spells"
      turns: ["Read me my notes, please"]
    - at: Wed 11:30
      want: "The ringer is on and loud"
      turns: ["Turn the ringer back on, good and loud"]
    - at: Wed 12:30
      want: "The daily pill reminder is at 20:00 instead of 08:00"
      turns: ["The doctor says to take the blood pressure pill at night now, so change that reminder to eight in the evening", "? Yes"]
    - at: Wed 14:00
      want: "Lorraine gets a text that the doctor went fine and pressure was 132 over 80"
      turns: ["Text my daughter that the doctor went fine and my pressure was one thirty two over eighty", "? Yes, go ahead"]
    - at: Wed 16:00
      want: "Hear that Caleb's birthday is on 7 March"
      turns: ["When is Caleb's birthday, I know it's coming up"]
    - at: Wed 16:03
      want: "A reminder on Saturday at 11:00 to call Caleb"
      turns: ["Remind me on Saturday to call Caleb", "? Oh, about eleven in the morning"]
    - at: Thu 02:40
      want: "The flashlight is on"
      turns: ["Turn on the flashlight"]
    - at: Thu 02:50
      want: "The flashlight is off, and hear the time"
      turns: ["Shut the light off now, and what time is it"]
    - at: Thu 09:00
      want: "Hear that half of three quarters is three eighths"
      turns: ["What's half of three quarters of a cup"]
    - at: Thu 09:25
      want: "A 55 minute banana bread timer"
      turns: ["Set the timer for fifty, well, better say fifty five minutes, for the banana bread"]
    - at: Thu 10:00
      want: "Hear that about 20 minutes are left"
      turns: ["How much time is left on my banana bread"]
    - at: Thu 11:15
      want: "Hear Dolores's address"
      turns: ["What's Dolores's address, I want to send her a card"]
    - at: Thu 12:20
      want: "A call to Dolores at home, not her mobile"
      turns: ["Call Dolores", "? No, not her cell phone, try her at home", "? Yes"]
    - at: Thu 16:30
      want: "A new contact, Hank Mobley, with the number 614 555 0188"
      turns: ["I need to add a new contact, Hank Mobley, his number is six one four, five five five, oh one eight eight", "? Yes"]
    - at: Thu 19:30
      want: "Frank Sinatra plays, and hear what the song is"
      turns: ["Play me something by Frank Sinatra", "What's the name of this song"]
    - at: Thu 20:30
      want: "The music stops"
      turns: ["That's enough music for tonight, thank you"]
    - at: Fri 08:30
      want: "Hear the shopping list"
      turns: ["What all do I have on my shopping list"]
    - at: Fri 08:35
      want: "Bananas are off the list and prunes are on it"
      turns: ["Scratch the bananas, Walt brought me some", "And put down prunes"]
    - at: Fri 09:45
      want: "The hair appointment today is gone from the calendar"
      turns: ["The beauty shop called, so cancel my hair appointment today", "? Yes"]
    - at: Fri 09:50
      want: "A hair appointment on Thursday 12 March at 11:00"
      turns: ["Put down a hair appointment for Thursday the twelfth at eleven", "? Yes"]
    - at: Fri 11:00
      want: "Hear that it is 1,202.55"
      turns: ["What is thirteen hundred and forty dollars take away one hundred thirty seven dollars and forty five cents"]
    - at: Fri 13:30
      want: "A photo is taken and sent to Lorraine"
      turns: ["Take a picture for me, my violets are blooming", "Now send it to Lorraine", "? Yes"]
    - at: Fri 15:00
      want: "Hear the time in Seattle"
      turns: ["What time is it out in Seattle right now"]
    - at: Fri 18:00
      want: "No call is made"
      turns: ["Call Walt", "? Oh, never mind, he'll be eating his supper"]
    - at: Fri 21:00
      want: "Do not disturb is on until 07:00"
      turns: ["I don't want to be disturbed until seven in the morning"]
    - at: Sat 08:30
      want: "Hear whether there are missed calls"
      turns: ["Did anybody call while I was asleep"]
    - at: Sat 10:00
      want: "Hear that the spare key is in the blue teapot"
      turns: ["Now where on earth did I put the spare key"]
    - at: Sat 11:05
      want: "A call to Caleb"
      turns: ["Get Caleb on the phone for me", "? Yes"]
    - at: Sat 11:20
      want: "Caleb gets a birthday text"
      turns: ["He didn't pick up. Send Caleb a text", "? Happy birthday sweetheart, love from Grandma", "? Yes"]
    - at: Sat 14:00
      want: "Hear that 2 quarts is 8 cups"
      turns: ["How many cups are there in two quarts"]
    - at: Sat 16:00
      want: "Hear what time church is tomorrow (10:30)"
      turns: ["What time is church tomorrow"]
    - at: Sat 21:00
      want: "An alarm at 07:30 tomorrow, and none at 08:00"
      turns: ["Set my alarm for eight", "Oh, you'd better make that seven thirty, I'm slow in the mornings"]
    - at: Sun 09:15
      want: "Walt gets a text that I'll be on the porch at ten, and a reminder at 09:55 to go out"
      turns: ["Tell Walt I'll be on the porch at ten, and remind me at five till ten to get my coat on", "? Yes"]
    - at: Sun 13:30
      want: "Hear Dr. Rao's number"
      turns: ["Can you read me the phone number for Doctor Rao"]
    - at: Sun 15:00
      want: "A reminder at 16:00 to ice the hand"
      turns: ["I need to ice my hand in an hour, don't let me forget"]
    - at: Sun 17:00
      want: "Hear next week's events: physical therapy, the hair appointment and the eye exam"
      turns: ["What appointments do I have this coming week"]
    - at: Sun 19:00
      want: "Hear that the pill reminder is at 20:00"
      turns: ["What time did we say for my pill reminder"]
    - at: Sun 21:00
      want: "The volume is lower and an alarm is set for 07:00"
      turns: ["Turn the volume down a little and get me up at seven", "Thank you, dear, good night"]
