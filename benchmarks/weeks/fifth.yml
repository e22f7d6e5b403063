# Model-written, without sight of the code or the training data.
household:
  phone:
    apps:
      - com.google.android.apps.messaging
      - com.google.android.dialer
      - com.google.android.contacts
      - com.google.android.calendar
      - com.google.android.deskclock
      - com.google.android.apps.maps
      - com.google.android.gm
      - com.google.android.keep
      - com.google.android.youtube
      - com.google.android.apps.photos
      - com.google.android.GoogleCamera
      - com.android.chrome
      - com.android.settings
      - com.whatsapp
      - com.spotify.music
      - com.instacart.client
      - com.pinterest
      - com.classdojo.android
    labels: {"com.classdojo.android": "ClassDojo"}
    contacts:
      - {name: Callum Whitlock, numbers: {mobile: +1 202 555 0111, work: +1 202 555 0112}}
      - {name: Mom, numbers: {mobile: +1 202 555 0113}, birthday: '1956-03-19', addresses: {home: 9 Quince Lane}}
      - {name: Bernadette Roux, numbers: {mobile: +1 202 555 0114}}
      - {name: Priyanka Rao, numbers: {mobile: +1 202 555 0115}}
      - {name: Freya Whitlock, numbers: {mobile: +1 202 555 0116}}
      - {name: Maple Pediatrics, numbers: {work: +1 202 555 0117}}
      - {name: Luigi's Pizza, numbers: {work: +1 202 555 0118}}
      - {name: Hank Dobbs, numbers: {mobile: +1 202 555 0119}}
    texts:
      - {number: +1 202 555 0114, text: 'Could I come at 3:30 on Thursday instead of 3?', minutes_ago: 420, read: false}
      - {number: +1 202 555 0115, text: 'Any chance you can drive to soccer on Saturday?', minutes_ago: 900, read: true}
    calls:
      - {number: +1 202 555 0113, kind: received, minutes_ago: 1000}
    notifications:
      - {app: com.classdojo.android, title: Ms. Tennant, text: Field trip permission slips are due Tuesday, minutes_ago: 600}
    events:
      - {title: Boiler service, start: 1772456400000, end: 1772460000000}
      - {title: Otto's swimming, start: 1772468100000, end: 1772470800000, place: Eastgate Pool}
      - {title: Freya's orthodontist, start: 1772619300000, end: 1772622000000, place: 215 Linden Avenue}
      - {title: Parent teacher conference, start: 1772728200000, end: 1772730000000, place: Riverside Elementary}
      - {title: Freya's soccer, start: 1772875800000, end: 1772881200000, place: Hollis Park}
      - {title: Arjun's birthday party, start: 1772892000000, end: 1772899200000, place: Jump Zone}
      - {title: Lunch at Mom's, start: 1772973000000, end: 1772980200000, place: 9 Quince Lane}
      - {title: Otto's swimming, start: 1773072900000, end: 1773075600000, place: Eastgate Pool}
      - {title: Book club, start: 1773257400000, end: 1773264600000}
    alarms: []
    battery: 88
    volume: 40
  conversations:
    - at: Mon 06:35
      want: "To hear today's events (the boiler service and Otto's swimming)"
      turns: ["morning, what have we got on today"]
    - at: Mon 06:42
      want: "To hear Bernadette's unread text about Thursday"
      turns: ["did anybody text me overnight"]
    - at: Mon 06:45
      want: "Bernadette gets a message that 3:30 on Thursday is fine"
      turns: ["tell Bernadette three thirty on Thursday is totally fine", "? yes"]
    - at: Mon 07:02
      want: "A 6 minute timer for the eggs"
      turns: ["six minutes for the eggs please"]
    - at: Mon 07:15
      want: "Milk, peanut butter and sandwich bags are on the shopping list"
      turns: ["we're out of milk, put it on the shopping list", "oh and peanut butter and sandwich bags"]
    - at: Mon 07:50
      want: "A reminder at 8 tonight to sign Freya's permission slip"
      turns: ["remind me tonight to sign Freya's permission slip, like around eight"]
    - at: Mon 09:20
      want: "A call to the pediatrician's office"
      turns: ["can you get me Maple Pediatrics on the phone", "? yes"]
    - at: Mon 09:34
      want: "Otto's checkup is in the calendar on 12 March at 3:45 pm"
      turns: ["okay put Otto's checkup in the calendar for March twelfth at three forty five", "? yes"]
    - at: Mon 13:40
      want: "Helpr keeps the furnace filter size"
      turns: ["remember that the furnace filter is sixteen by twenty five", "? yes"]
    - at: Mon 17:45
      want: "Two timers, rice 18 minutes and chicken 35"
      turns: ["set a rice timer for eighteen minutes and a chicken timer for thirty five"]
    - at: Mon 17:56
      want: "To hear that about 7 minutes are left on the rice"
      turns: ["how's the rice doing, how long left"]
    - at: Mon 21:50
      want: "An alarm at 6:20 am on every weekday"
      turns: ["I need an alarm for six twenty every weekday", "? morning"]
    - at: Tue 06:50
      want: "To hear that Freya's orthodontist is on Wednesday at 10:15, and where"
      turns: ["when's Freya's orthodontist appointment", "and where is that"]
    - at: Tue 07:25
      want: "Callum gets a message asking him to take the recycling out"
      turns: ["ask Callum if he can take the recycling out before he leaves", "? yeah send it"]
    - at: Tue 07:28
      want: "A weekly reminder on Mondays at 7 pm to put the bins out"
      turns: ["every Monday at seven p.m. remind me to put the bins out"]
    - at: Tue 09:10
      want: "Fleetwood Mac is playing"
      turns: ["put on some Fleetwood Mac"]
    - at: Tue 09:25
      want: "The next song, and louder"
      turns: ["skip this one", "and turn it up a bit"]
    - at: Tue 10:30
      want: "A reminder at 11:20 to move the laundry"
      turns: ["um, in fifty minutes remind me to move the laundry to the dryer"]
    - at: Tue 12:15
      want: "To hear the shopping list"
      turns: ["what do I have on the shopping list so far"]
    - at: Tue 12:18
      want: "Peanut butter is off the list and dish soap is on it"
      turns: ["take peanut butter off the shopping list, I found some, and add dish soap"]
    - at: Tue 15:05
      want: "Directions to Riverside Elementary"
      turns: ["directions to Riverside Elementary"]
    - at: Tue 17:30
      want: "To hear that a third of a cup is about 5.3 tablespoons"
      turns: ["how many tablespoons is a third of a cup"]
    - at: Tue 19:10
      want: "To hear that 7/8 of 96 is 84"
      turns: ["what's seven eighths of ninety six"]
    - at: Tue 20:40
      want: "Do not disturb is on and the brightness is at 20 percent"
      turns: ["turn on do not disturb and dim the screen to twenty percent"]
    - at: Wed 06:30
      want: "Do not disturb is off"
      turns: ["you can turn do not disturb back off"]
    - at: Wed 08:05
      want: "Priyanka gets a WhatsApp message offering to drive on Saturday"
      turns: ["send Priyanka a WhatsApp saying I can drive the girls on Saturday", "? yes please"]
    - at: Wed 09:45
      want: "Directions to the orthodontist's address, from the calendar"
      turns: ["take me to my next appointment"]
    - at: Wed 11:10
      want: "An orthodontist follow-up on 15 April at 9:30 am"
      turns: ["add orthodontist follow up on April fifteenth at nine, no sorry, nine thirty in the morning", "? yes"]
    - at: Wed 12:30
      want: "To hear that Mom's birthday is 19 March, 15 days away"
      turns: ["when's my mom's birthday", "how many days away is that"]
    - at: Wed 12:34
      want: "A reminder on Saturday at 10 am to buy a card for Mom"
      turns: ["remind me Saturday morning to get a card for Mom", "? ten o'clock"]
    - at: Wed 16:00
      want: "A 30 minute timer for Otto's screen time"
      turns: ["Otto gets half an hour on the tablet, start a timer"]
    - at: Wed 16:22
      want: "The running timer is 10 minutes longer"
      turns: ["oh go on, add ten more minutes to that timer"]
    - at: Wed 18:15
      want: "Callum gets a message that dinner is at seven, not six thirty"
      turns: ["text Callum dinner's at six thirty", "? no, make it dinner's at seven", "? yes"]
    - at: Wed 21:15
      want: "To hear whether Saturday afternoon is free (the birthday party is at 2)"
      turns: ["do we have anything Saturday afternoon"]
    - at: Thu 07:10
      want: "To hear the time"
      turns: ["what time is it, are we late"]
    - at: Thu 08:45
      want: "The parent teacher conference today starts at 5 pm"
      turns: ["the parent teacher conference got pushed to five, can you change it", "? yes"]
    - at: Thu 08:48
      want: "Callum gets a message that the conference is now at five"
      turns: ["let Callum know the conference is at five now", "? yep"]
    - at: Thu 10:20
      want: "To hear the furnace filter size told on Monday"
      turns: ["what size was the furnace filter again"]
    - at: Thu 10:40
      want: "A hardware list holds furnace filter, wood glue and light bulbs"
      turns: ["start a hardware store list", "? furnace filter", "add wood glue and light bulbs to it"]
    - at: Thu 13:00
      want: "To hear Bernadette's number"
      turns: ["what's Bernadette's phone number"]
    - at: Thu 15:15
      want: "A photo is taken and sent to Mom"
      turns: ["take a picture", "send that to Mom", "? yes"]
    - at: Thu 19:45
      want: "The flashlight goes on and then off"
      turns: ["I need the flashlight", "okay got it, turn it off"]
    - at: Thu 21:30
      want: "To hear which alarms are set"
      turns: ["what time's my alarm going off tomorrow"]
    - at: Fri 07:20
      want: "A reminder at 2:30 pm today to bring the library books"
      turns: ["don't let me forget the library books at two thirty", "? this afternoon"]
    - at: Fri 09:00
      want: "The library books reminder is at 3 pm in place of 2:30"
      turns: ["actually move the library books reminder to three"]
    - at: Fri 11:30
      want: "Helpr keeps a routine, dinner time, that turns on do not disturb and plays jazz"
      turns: ["when I say dinner time, turn on do not disturb and play some jazz", "? yes"]
    - at: Fri 16:50
      want: "A call to Luigi's Pizza"
      turns: ["call the pizza place", "? Luigi's", "? yes"]
    - at: Fri 18:10
      want: "Do not disturb is on and jazz is playing, by the routine"
      turns: ["dinner time", "? yes"]
    - at: Fri 19:05
      want: "The music is stopped and do not disturb is off"
      turns: ["stop the music and switch off do not disturb"]
    - at: Fri 22:00
      want: "An alarm for 7:45 tomorrow morning"
      turns: ["wake me at quarter to eight tomorrow"]
    - at: Sat 08:20
      want: "To hear when and where Freya's soccer is (9:30, Hollis Park)"
      turns: ["what time is soccer and where are they playing"]
    - at: Sat 11:15
      want: "To hear the shopping list, with milk then ticked off"
      turns: ["read me the shopping list", "okay I got the milk"]
    - at: Sat 11:40
      want: "To hear that 30 percent off 44 dollars leaves 30.80"
      turns: ["what's forty four dollars with thirty percent off"]
    - at: Sat 13:35
      want: "Priyanka gets a message that we'll be about ten minutes late"
      turns: ["message Priyanka, we're running about ten minutes late, sorry", "? send it"]
    - at: Sat 17:00
      want: "The shopping list is empty"
      turns: ["I've done the shopping, you can clear that list", "? yes"]
    - at: Sat 20:30
      want: "The music plays now and stops in 20 minutes"
      turns: ["play some lullabies and stop them after twenty minutes", "? yes"]
    - at: Sun 08:50
      want: "To hear that 180 Celsius is 356 Fahrenheit"
      turns: ["the recipe says a hundred and eighty Celsius, what's that in Fahrenheit"]
    - at: Sun 09:05
      want: "A muffin timer of 22 minutes, not 25"
      turns: ["timer for the muffins, twenty five minutes", "hmm, make that twenty two"]
    - at: Sun 10:30
      want: "Today's lunch at Mom's is off the calendar"
      turns: ["cancel lunch at Mom's today, she's got a cold", "? yes"]
    - at: Sun 15:00
      want: "A call to Mom, on speaker"
      turns: ["call Mom on speaker", "? yes"]
    - at: Sun 19:30
      want: "To hear next week's events, with Otto's checkup"
      turns: ["what does next week look like"]
    - at: Sun 20:15
      want: "Two reminders for tomorrow, gym clothes at 7 am and the plumber at 10 am"
      turns: ["remind me tomorrow at seven a.m. to pack Otto's gym clothes and at ten to call the plumber"]

commute:
  phone:
    apps:
      - com.google.android.apps.messaging
      - com.google.android.dialer
      - com.google.android.contacts
      - com.google.android.calendar
      - com.google.android.deskclock
      - com.google.android.apps.maps
      - com.google.android.gm
      - com.google.android.keep
      - com.google.android.youtube
      - com.google.android.apps.photos
      - com.google.android.GoogleCamera
      - com.android.chrome
      - com.android.settings
      - com.whatsapp
      - com.spotify.music
      - com.Slack
      - com.ubercab
      - com.yelp.android
      - com.thetransitapp.droid
    labels: {"com.thetransitapp.droid": "Transit"}
    contacts:
      - {name: Noor Siddiqui, numbers: {mobile: +1 202 555 0121}}
      - {name: Ingrid Solheim, numbers: {mobile: +1 202 555 0122}, emails: {work: ingrid@example.com}}
      - {name: Gideon Pratt, numbers: {mobile: +1 202 555 0123}, addresses: {home: 61 Foundry Road}}
      - {name: Daniel Osei, numbers: {mobile: +1 202 555 0124}}
      - {name: Daniel Varga, numbers: {mobile: +1 202 555 0125}}
      - {name: Wes Tanaka, numbers: {mobile: +1 202 555 0126}}
      - {name: Dad, numbers: {mobile: +1 202 555 0127, home: +1 202 555 0128}}
    texts:
      - {number: +1 202 555 0123, text: 'Climbing on Saturday at 10? Meet at mine', minutes_ago: 35, read: false}
      - {number: +1 202 555 0121, text: We need coffee filters, minutes_ago: 800, read: true}
    calls:
      - {number: +1 202 555 0123, kind: missed, minutes_ago: 40}
      - {number: +1 202 555 0127, kind: made, minutes_ago: 1300}
    notifications:
      - {app: com.Slack, title: Ingrid Solheim, text: 'Can you walk us through the roadmap at planning?', minutes_ago: 15}
      - {app: com.thetransitapp.droid, title: Blue Line, text: Delays of up to 15 minutes, minutes_ago: 8}
    events:
      - {title: Sprint planning, start: 1772443800000, end: 1772447400000, place: Room Cedar}
      - {title: Design review, start: 1772460000000, end: 1772463600000}
      - {title: Hiring panel, start: 1772535600000, end: 1772539200000}
      - {title: Vendor call, start: 1772546400000, end: 1772549100000}
      - {title: Client review, start: 1772622000000, end: 1772627400000, place: 'Lumen Health, 88 Canal Street'}
      - {title: One on one with Ingrid, start: 1772704800000, end: 1772706600000}
      - {title: Sprint demo, start: 1772805600000, end: 1772809200000}
      - {title: Flight to Chicago, start: 1773130800000, end: 1773138600000, place: Terminal 2}
    alarms: []
    bluetooth: false
    wifi: true
    paired: ["Jabra Elite", "Mazda"]
    battery: 64
    pictures: ["DCIM/Camera/whiteboard.jpg", "DCIM/Camera/sunset.jpg"]
  conversations:
    - at: Mon 06:50
      want: "To hear that the first meeting is the sprint planning at 9:30"
      turns: ["when's my first meeting"]
    - at: Mon 07:05
      want: "To hear that Gideon's call was missed"
      turns: ["who called me earlier"]
    - at: Mon 07:08
      want: "A call to Gideon"
      turns: ["call Gideon back", "? yes"]
    - at: Mon 07:30
      want: "Directions to the office by transit"
      turns: ["how do I get to 400 Harbor Street by train"]
    - at: Mon 07:42
      want: "Bluetooth is on and Spotify plays Khruangbin"
      turns: ["turn on Bluetooth and play Khruangbin on Spotify"]
    - at: Mon 07:55
      want: "To hear the Slack notification from Ingrid"
      turns: ["anything new on Slack"]
    - at: Mon 08:40
      want: "Ingrid gets a message that the train is stuck and I'll be 15 minutes late"
      turns: ["text Ingrid the train's stuck outside the station, I'll be about fifteen minutes late", "? yes"]
    - at: Mon 09:25
      want: "The phone is on vibrate"
      turns: ["put my phone on vibrate"]
    - at: Mon 12:10
      want: "A reminder at 4 pm to submit the expense report"
      turns: ["remind me at four to submit my expense report"]
    - at: Mon 17:35
      want: "Helpr keeps my home address"
      turns: ["my home address is 27 Alder Court", "? yes"]
    - at: Mon 17:37
      want: "Directions to 27 Alder Court"
      turns: ["okay take me home"]
    - at: Mon 17:50
      want: "Noor gets a WhatsApp message that I'll be home by 6:40"
      turns: ["WhatsApp Noor, on the train, home by six forty", "? yeah"]
    - at: Mon 22:40
      want: "Alarms at 6:15 and 6:30 tomorrow morning"
      turns: ["set an alarm for six fifteen and another one for six thirty", "? a.m."]
    - at: Tue 07:15
      want: "To hear the battery level"
      turns: ["how much battery have I got"]
    - at: Tue 07:35
      want: "Helpr keeps where I parked"
      turns: ["I parked on level three, row F, remember that", "? yes"]
    - at: Tue 07:48
      want: "The Planet Money podcast is playing"
      turns: ["play the latest episode of Planet Money"]
    - at: Tue 08:10
      want: "An alert in 25 minutes so as not to miss the stop"
      turns: ["I'm going to shut my eyes, wake me up in twenty five minutes"]
    - at: Tue 08:50
      want: "To hear today's afternoon events (the vendor call at 2)"
      turns: ["what've I got after lunch"]
    - at: Tue 10:55
      want: "Do not disturb is on, and goes off at noon"
      turns: ["do not disturb until noon", "? yes"]
    - at: Tue 12:30
      want: "Coffee with Wes is in the calendar on Thursday at 3 pm for 30 minutes"
      turns: ["book half an hour on Thursday at three for coffee with Wes", "? yes"]
    - at: Tue 13:45
      want: "To hear the time in Singapore"
      turns: ["what time is it in Singapore right now"]
    - at: Tue 18:05
      want: "To hear where I parked (level three, row F)"
      turns: ["where did I leave the car"]
    - at: Tue 18:12
      want: "Directions to a gas station"
      turns: ["find me a gas station near here"]
    - at: Tue 21:00
      want: "Rail pass and dry cleaning are on the to-do list"
      turns: ["add renew my rail pass to my to do list", "also pick up the dry cleaning"]
    - at: Wed 07:20
      want: "To hear where the client review is (Lumen Health, 88 Canal Street)"
      turns: ["where's the client review today"]
    - at: Wed 07:45
      want: "Daniel Osei, not Daniel Varga, gets a message to bring the adapter"
      turns: ["tell Daniel to bring the HDMI adapter", "? Osei", "? yes"]
    - at: Wed 08:05
      want: "Music plays, and I hear what is playing"
      turns: ["play something chill", "what's this song called"]
    - at: Wed 08:30
      want: "Ingrid gets an email, or a draft of one, that the slides are in the shared folder"
      turns: ["email Ingrid and say the slides are in the shared folder", "? yes", "? yes"]
    - at: Wed 10:15
      want: "Uber is opened for a ride to 88 Canal Street"
      turns: ["get me an Uber to 88 Canal Street", "? yes"]
    - at: Wed 13:10
      want: "To hear that 86 dollars plus 20 percent is 103.20, and 34.40 each"
      turns: ["what's eighty six dollars plus a twenty percent tip", "split that three ways"]
    - at: Wed 14:30
      want: "A note holds that Lumen wants the pilot by May"
      turns: ["make a note, Lumen wants the pilot live by May and they need single sign on"]
    - at: Wed 16:00
      want: "The one on one with Ingrid moves from Thursday to Friday at 11"
      turns: ["move my one on one with Ingrid to Friday at eleven", "? yes"]
    - at: Wed 17:55
      want: "A reminder at 7:30 pm to call Dad"
      turns: ["remind me to call Dad at, uh, seven, no, seven thirty tonight"]
    - at: Wed 19:32
      want: "A call to Dad's home number"
      turns: ["call Dad on his home number", "? yes"]
    - at: Wed 22:30
      want: "The only new alarm for tomorrow is at 5:50 am"
      turns: ["set my alarm for six tomorrow morning", "no wait, ten to six"]
    - at: Thu 06:55
      want: "To hear whether 4 pm today is free (it is)"
      turns: ["am I free at four today"]
    - at: Thu 07:40
      want: "Wi-Fi is off"
      turns: ["this train wifi is useless, turn wifi off"]
    - at: Thu 07:43
      want: "Wi-Fi goes back on at 9"
      turns: ["turn wifi back on at nine", "? yes"]
    - at: Thu 08:15
      want: "To hear Gideon's last text, about Saturday's climbing"
      turns: ["what was the last thing Gideon texted me"]
    - at: Thu 08:17
      want: "Gideon gets a message that I'm in for Saturday"
      turns: ["reply to Gideon, I'm in, see you at ten", "? yes"]
    - at: Thu 08:20
      want: "Climbing with Gideon is in the calendar on Saturday from 10 to 12"
      turns: ["and put climbing with Gideon on Saturday from ten to twelve", "? yes"]
    - at: Thu 12:45
      want: "To hear the to-do list"
      turns: ["what's left on my to do list"]
    - at: Thu 14:40
      want: "Today's coffee with Wes is cancelled and Wes is told"
      turns: ["cancel coffee with Wes and text him sorry, something came up, next week", "? yes", "? yes"]
    - at: Thu 17:30
      want: "Noor gets a message at 6 pm that I'm leaving"
      turns: ["at six send Noor a text saying leaving the office now", "? yes"]
    - at: Thu 18:45
      want: "The dry cleaning is ticked off the to-do list"
      turns: ["I picked up the dry cleaning, cross that off"]
    - at: Fri 07:10
      want: "To hear today's meetings, with the moved one on one"
      turns: ["how many meetings do I have today", "what's the last one"]
    - at: Fri 07:38
      want: "Helpr keeps a routine, train mode, for Bluetooth, volume 60 and music"
      turns: ["make a routine called train mode that turns on Bluetooth, sets the volume to sixty percent and plays Khruangbin", "? yes"]
    - at: Fri 07:44
      want: "The train mode routine runs"
      turns: ["train mode", "? yes"]
    - at: Fri 08:25
      want: "The music is paused"
      turns: ["pause that a sec"]
    - at: Fri 11:50
      want: "To hear what I noted about Lumen"
      turns: ["what did I write down about Lumen"]
    - at: Fri 15:20
      want: "To hear that two weeks from today is 20 March"
      turns: ["what's the date two weeks from today"]
    - at: Fri 16:45
      want: "A reminder on Monday 9 March at 9 am to send the Lumen proposal"
      turns: ["first thing Monday remind me to send the Lumen proposal", "? nine"]
    - at: Fri 17:40
      want: "No message goes to Daniel Varga"
      turns: ["text Daniel Varga are you coming for drinks", "? oh never mind, he's right here"]
    - at: Fri 23:10
      want: "No alarm is on for the morning"
      turns: ["turn off all my alarms, I'm sleeping in", "? yes"]
    - at: Sat 09:20
      want: "Directions to Gideon's address"
      turns: ["navigate to Gideon's place"]
    - at: Sat 12:30
      want: "A search for ramen nearby"
      turns: ["any good ramen around here"]
    - at: Sat 15:00
      want: "A reminder at 4:45 pm about the parking meter"
      turns: ["my parking runs out at five, remind me fifteen minutes before"]
    - at: Sat 18:20
      want: "Noor gets the latest photo on WhatsApp"
      turns: ["send my last photo to Noor on WhatsApp", "? yes"]
    - at: Sun 10:15
      want: "To hear when the flight to Chicago is (Tuesday 10 March, 8:20 am)"
      turns: ["when's my flight to Chicago"]
    - at: Sun 10:20
      want: "A packing list holds charger, badge and blue blazer"
      turns: ["put charger, badge and blue blazer on my packing list"]
    - at: Sun 17:00
      want: "To hear the pending reminders, with the Lumen proposal"
      turns: ["do I have any reminders for tomorrow"]
    - at: Sun 21:45
      want: "An alarm at 6:15 tomorrow, and do not disturb on"
      turns: ["alright, alarm for six fifteen and put it on do not disturb", "? in the morning"]

study:
  phone:
    apps:
      - com.google.android.apps.messaging
      - com.google.android.dialer
      - com.google.android.contacts
      - com.google.android.calendar
      - com.google.android.deskclock
      - com.google.android.apps.maps
      - com.google.android.gm
      - com.google.android.keep
      - com.google.android.youtube
      - com.google.android.apps.photos
      - com.google.android.GoogleCamera
      - com.android.chrome
      - com.android.settings
      - com.whatsapp
      - com.spotify.music
      - com.instructure.candroid
      - com.instagram.android
      - com.discord
      - com.ichi2.anki
      - com.venmo
    labels: {"com.instructure.candroid": "Canvas", "com.ichi2.anki": "AnkiDroid"}
    contacts:
      - {name: Yuki Hamada, numbers: {mobile: +1 202 555 0131}}
      - {name: Mateo Quiroga, numbers: {mobile: +1 202 555 0132}}
      - {name: Saskia Bloem, numbers: {mobile: +1 202 555 0133}, birthday: '2005-03-21', addresses: {home: 140 College Row}}
      - {name: Mum, numbers: {mobile: +1 202 555 0134}}
      - {name: Carla Benedetti, numbers: {mobile: +1 202 555 0135}}
      - {name: Professor Adeyemi, numbers: {work: +1 202 555 0136}, emails: {work: adeyemi@example.edu}}
    texts:
      - {number: +1 202 555 0131, text: can you bring your orgo notes to the library later, minutes_ago: 25, read: false}
      - {number: +1 202 555 0133, text: party at mine friday!!, minutes_ago: 500, read: false}
      - {number: +1 202 555 0134, text: Ring me when you get a minute x, minutes_ago: 1200, read: true}
    calls:
      - {number: +1 202 555 0134, kind: missed, minutes_ago: 1210}
    notifications:
      - {app: com.instructure.candroid, title: Statistics, text: Problem set 4 has been graded, minutes_ago: 90}
      - {app: com.discord, title: Chem study server, text: 'Has anyone started the lab report?', minutes_ago: 200}
    events:
      - {title: Organic chemistry, start: 1772445600000, end: 1772450100000, place: Baird Hall 204}
      - {title: Statistics, start: 1772535600000, end: 1772538000000, place: Moss Building 12}
      - {title: Chemistry lab, start: 1772546400000, end: 1772557200000, place: Baird Hall B10}
      - {title: Organic chemistry, start: 1772618400000, end: 1772622900000, place: Baird Hall 204}
      - {title: Work shift, start: 1772640000000, end: 1772654400000, place: Campus Cafe}
      - {title: Statistics, start: 1772708400000, end: 1772710800000, place: Moss Building 12}
      - {title: Organic chemistry, start: 1772791200000, end: 1772795700000, place: Baird Hall 204}
      - {title: Organic chemistry, start: 1773050400000, end: 1773054900000, place: Baird Hall 204}
      - {title: Statistics, start: 1773140400000, end: 1773142800000, place: Moss Building 12}
      - {title: Statistics midterm, start: 1773313200000, end: 1773320400000, place: Moss Building 12}
    alarms: []
    battery: 52
    brightness: 80
  conversations:
    - at: Mon 08:10
      want: "To hear when and where the first class is (organic chemistry, 10, Baird Hall 204)"
      turns: ["what time's my first class", "what room is it in"]
    - at: Mon 08:20
      want: "To hear the unread texts"
      turns: ["read my new messages"]
    - at: Mon 08:23
      want: "Yuki gets a message that I'll bring the notes"
      turns: ["text Yuki yeah I'll bring my notes to the library", "? yes"]
    - at: Mon 09:55
      want: "The phone is silenced"
      turns: ["silence my phone"]
    - at: Mon 11:25
      want: "The lab report is in the calendar on Friday at 5 pm"
      turns: ["add lab report due Friday at five p.m. to my calendar", "? yes"]
    - at: Mon 11:27
      want: "A reminder on Thursday at 7 pm to finish the lab report"
      turns: ["and remind me Thursday night to finish the lab report", "? seven"]
    - at: Mon 14:00
      want: "A 25 minute timer, with do not disturb on"
      turns: ["okay, do not disturb on and give me twenty five minutes on the clock"]
    - at: Mon 14:27
      want: "A 5 minute break timer"
      turns: ["five minute break timer"]
    - at: Mon 15:10
      want: "To hear that the square root of 0.0144 is 0.12"
      turns: ["what's the square root of zero point zero one four four"]
    - at: Mon 16:30
      want: "Lo-fi music plays on Spotify"
      turns: ["play some lofi on Spotify"]
    - at: Mon 19:00
      want: "Ramen, oat milk and highlighters are on the shopping list"
      turns: ["I need to buy ramen, oat milk and, um, highlighters", "? yes"]
    - at: Mon 23:40
      want: "An alarm for 8:30 tomorrow morning"
      turns: ["wake me up at eight thirty"]
    - at: Tue 08:45
      want: "To hear today's schedule"
      turns: ["what's my day look like"]
    - at: Tue 09:30
      want: "Helpr keeps my locker number"
      turns: ["remember my locker is number two seventeen", "? yes"]
    - at: Tue 10:40
      want: "To hear that the statistics midterm is on 12 March, 9 days away"
      turns: ["how many days until my stats midterm"]
    - at: Tue 12:15
      want: "Mateo gets a message asking about lunch"
      turns: ["ask Mateo if he wants to get lunch", "? yeah"]
    - at: Tue 12:50
      want: "Professor Adeyemi gets an email, or a draft, asking about office hours"
      turns: ["write an email to Professor Adeyemi", "? could I come to your office hours on Thursday to go over problem set four", "? yes"]
    - at: Tue 15:20
      want: "To hear that 250 microliters is 0.25 milliliters"
      turns: ["convert two hundred fifty microliters to milliliters"]
    - at: Tue 15:35
      want: "A 12 minute timer named centrifuge"
      turns: ["set a twelve minute timer called centrifuge"]
    - at: Tue 15:39
      want: "The centrifuge timer is cancelled"
      turns: ["ugh, cancel the centrifuge one"]
    - at: Tue 16:10
      want: "A photo is taken and goes to Yuki on WhatsApp"
      turns: ["snap a photo and send it to Yuki on WhatsApp", "? yes"]
    - at: Tue 20:00
      want: "A daily reminder at 9 pm to do flashcards"
      turns: ["remind me to do my flashcards every night at nine"]
    - at: Tue 22:30
      want: "The brightness is lower"
      turns: ["my screen's way too bright"]
    - at: Wed 08:50
      want: "To hear when today's shift starts and ends (4 to 8 pm)"
      turns: ["what time do I work today", "and when do I get off"]
    - at: Wed 09:15
      want: "Three things are on the to-do list"
      turns: ["add read chapter nine to my to do list", "and email the TA", "and print the lab handout"]
    - at: Wed 11:30
      want: "Study group is in the calendar on Thursday from 6 to 8 pm at the library"
      turns: ["schedule study group tomorrow six to eight p.m. at the library", "? yes"]
    - at: Wed 11:33
      want: "Yuki and Mateo both get a message about the study group"
      turns: ["text Yuki and Mateo study group is tomorrow at six in the library", "? yes", "? yes"]
    - at: Wed 13:00
      want: "To hear that 43 out of 52 is about 82.7 percent"
      turns: ["what percent is forty three out of fifty two"]
    - at: Wed 13:20
      want: "YouTube shows videos on SN2 reactions"
      turns: ["look up SN2 reactions on YouTube"]
    - at: Wed 14:30
      want: "An alarm or timer in 20 minutes"
      turns: ["I'm gonna take a twenty minute nap, wake me after"]
    - at: Wed 15:50
      want: "Carla gets a message that I'm five minutes away"
      turns: ["tell Carla I'm like five minutes away", "? yes"]
    - at: Wed 20:20
      want: "A call to Mum"
      turns: ["give my mum a ring", "? yes"]
    - at: Wed 23:55
      want: "An alarm for 7:15 tomorrow morning, called gym"
      turns: ["set an alarm for seven fifteen and call it gym"]
    - at: Thu 00:10
      want: "The gym alarm is at 8 in place of 7:15"
      turns: ["who am I kidding, change the gym alarm to eight"]
    - at: Thu 08:40
      want: "To hear my locker number (217)"
      turns: ["what's my locker number"]
    - at: Thu 10:05
      want: "To hear how to spell the word"
      turns: ["how do you spell stoichiometry"]
    - at: Thu 11:45
      want: "A note holds what the midterm covers"
      turns: ["note to self, the midterm covers chapters five through nine but not regression"]
    - at: Thu 13:10
      want: "To hear the to-do list, with the TA's email then ticked off"
      turns: ["what's on my to do list", "mark email the TA as done"]
    - at: Thu 15:00
      want: "The study group tonight starts at 6:30"
      turns: ["push study group back half an hour", "? yes"]
    - at: Thu 15:03
      want: "Yuki gets a message that it is 6:30 now"
      turns: ["let Yuki know we're starting at six thirty instead", "? sure"]
    - at: Thu 17:15
      want: "Helpr keeps a routine, focus time, for do not disturb and a 50 minute timer"
      turns: ["whenever I say focus time I want do not disturb on and a fifty minute timer", "? yes"]
    - at: Thu 21:10
      want: "Do not disturb is on and a 50 minute timer runs"
      turns: ["focus time", "? yes"]
    - at: Thu 21:42
      want: "To hear that about 18 minutes are left"
      turns: ["how much longer do I have"]
    - at: Fri 08:55
      want: "To hear that the lab report is due at 5 pm"
      turns: ["when's the lab report due again"]
    - at: Fri 11:15
      want: "To hear the average of the marks, 84.33"
      turns: ["what's the average of seventy eight, ninety one and eighty four"]
    - at: Fri 12:40
      want: "Canvas is open"
      turns: ["open up Canvas"]
    - at: Fri 14:00
      want: "A reminder at 4:30 pm to upload the report"
      turns: ["remind me to upload the report", "? half past four"]
    - at: Fri 15:30
      want: "The reminder to upload the report is gone"
      turns: ["I already uploaded it, get rid of that reminder", "? yes"]
    - at: Fri 18:10
      want: "Saskia gets a message that I'll come at nine and bring snacks"
      turns: ["text Saskia I'll come over at eight, actually no, nine, and I'll bring snacks", "? yes"]
    - at: Fri 20:40
      want: "Walking directions to Saskia's address"
      turns: ["walking directions to Saskia's"]
    - at: Fri 21:30
      want: "Charli XCX is playing at full volume"
      turns: ["play Charli XCX and turn it all the way up", "? yes"]
    - at: Sat 01:20
      want: "An alarm at 10:30 this morning"
      turns: ["don't let me sleep past ten thirty"]
    - at: Sat 11:00
      want: "To hear that 58 dollars among four is 14.50 each"
      turns: ["fifty eight bucks split between four people"]
    - at: Sat 11:05
      want: "Helpr keeps that I owe Mateo 14.50"
      turns: ["remember I owe Mateo fourteen fifty for pizza", "? yes"]
    - at: Sat 13:30
      want: "To hear whether oat milk is on the shopping list (it is)"
      turns: ["did I put oat milk on the shopping list"]
    - at: Sat 15:00
      want: "A coin toss"
      turns: ["flip a coin, heads I study"]
    - at: Sat 16:20
      want: "To hear Saskia's birthday (21 March)"
      turns: ["when is Saskia's birthday"]
    - at: Sun 11:10
      want: "To hear what I owe Mateo"
      turns: ["how much do I owe Mateo"]
    - at: Sun 13:00
      want: "To hear the note about the midterm"
      turns: ["read me my note about the midterm"]
    - at: Sun 14:15
      want: "Stats revision is in the calendar on Tuesday 10 March from 7 to 9 pm"
      turns: ["block out Tuesday evening from seven to nine for stats revision", "? yes"]
    - at: Sun 18:30
      want: "The nightly flashcards reminder is gone"
      turns: ["stop reminding me about flashcards", "? yes"]
    - at: Sun 22:50
      want: "To hear tomorrow's first event, and an alarm at 8:15"
      turns: ["what's my first thing tomorrow", "okay set an alarm for eight fifteen", "? a.m."]

laptop:
  conversations:
    - at: Mon 08:30
      want: "To hear today's date"
      turns: ["what's the date today"]
    - at: Mon 08:35
      want: "Three jobs are on the to-do list"
      turns: ["add finish the Brandt translation, invoice Halden Press and back up the laptop to my to do list"]
    - at: Mon 08:42
      want: "A reminder at 10:55 to join the call with Odile"
      turns: ["I've got a call with Odile at eleven, remind me five minutes before"]
    - at: Mon 09:00
      want: "A 45 minute timer"
      turns: ["let's do forty five minutes, start a timer"]
    - at: Mon 09:30
      want: "To hear that about 15 minutes are left"
      turns: ["how long have I got left"]
    - at: Mon 10:40
      want: "To hear the time in Paris"
      turns: ["what time is it for someone in Paris"]
    - at: Mon 11:45
      want: "Helpr keeps my rate for Halden"
      turns: ["remember that my rate for Halden is fourteen cents a word", "? yes"]
    - at: Mon 11:50
      want: "To hear that 8,400 times 0.14 is 1,176"
      turns: ["what's eight thousand four hundred times point one four"]
    - at: Mon 13:15
      want: "A note holds Odile's wish about spelling"
      turns: ["take a note, Odile wants British spelling throughout and no footnotes"]
    - at: Mon 15:30
      want: "A 4 minute tea timer"
      turns: ["tea timer, four minutes"]
    - at: Mon 16:10
      want: "The Brandt deadline is kept for Friday at noon, as an event or a reminder"
      turns: ["put the Brandt deadline on my calendar for Friday at noon", "? yes"]
    - at: Mon 18:00
      want: "Printer paper and coffee beans are on the shopping list"
      turns: ["stick printer paper and coffee beans on the shopping list"]
    - at: Tue 08:25
      want: "To hear the to-do list"
      turns: ["what do I need to get done today"]
    - at: Tue 08:40
      want: "A reminder at 3 pm on every weekday to stretch"
      turns: ["can you remind me to get up and stretch every weekday at three"]
    - at: Tue 09:15
      want: "The web browser is opened"
      turns: ["open the browser"]
    - at: Tue 09:50
      want: "A web search for the style guide's rule"
      turns: ["search the web for Chicago style block quotes"]
    - at: Tue 10:30
      want: "To hear that 12 miles is about 19.3 km, and 30 miles about 48.3"
      turns: ["how far is twelve miles in kilometers", "and thirty"]
    - at: Tue 11:20
      want: "To hear the spelling of the word"
      turns: ["spell accommodate for me"]
    - at: Tue 12:35
      want: "A soup timer of 12 minutes"
      turns: ["set a timer for ten, uh, make it twelve minutes for the soup"]
    - at: Tue 14:10
      want: "The backup is ticked off the to-do list"
      turns: ["I've backed up the laptop, tick that off"]
    - at: Tue 15:45
      want: "To hear that 30 days from today is 2 April"
      turns: ["what's thirty days from today"]
    - at: Tue 15:48
      want: "A reminder on 2 April at 9 am to chase the Halden invoice"
      turns: ["remind me on April second to chase the Halden invoice", "? nine in the morning"]
    - at: Tue 17:30
      want: "To hear what Helpr can do on the laptop"
      turns: ["so what can you actually do without my phone"]
    - at: Wed 08:15
      want: "To hear the pending reminders"
      turns: ["which reminders have I got set"]
    - at: Wed 09:05
      want: "Two timers, writing 50 minutes and laundry 70"
      turns: ["fifty minute writing timer, and a laundry timer for an hour and ten"]
    - at: Wed 09:20
      want: "Only the writing timer is paused"
      turns: ["pause the writing timer, someone's at the door"]
    - at: Wed 09:28
      want: "The writing timer runs again"
      turns: ["okay I'm back, resume the timer", "? the writing one"]
    - at: Wed 11:00
      want: "To hear the note about Odile"
      turns: ["what did I note down about Odile"]
    - at: Wed 12:10
      want: "To hear that 5 feet 9 is about 175 cm"
      turns: ["what's five foot nine in centimeters"]
    - at: Wed 13:30
      want: "A reading list holds two books"
      turns: ["make a new list called books to read", "? Stoner", "add Middlemarch to that list"]
    - at: Wed 14:45
      want: "A reminder tomorrow at 9:30 am to ring the accountant"
      turns: ["I have to ring the accountant tomorrow, remind me", "? half past nine in the morning"]
    - at: Wed 16:20
      want: "To hear that 6,300 divided by 3 is 2,100"
      turns: ["I've got sixty three hundred words left, what's that divided by three"]
    - at: Wed 18:40
      want: "Helpr keeps where the passport is"
      turns: ["remember my passport's in the grey filing box", "? yes"]
    - at: Thu 08:20
      want: "The accountant reminder is at 2 pm today in place of 9:30"
      turns: ["change the accountant reminder to two this afternoon"]
    - at: Thu 09:10
      want: "To hear my rate for Halden"
      turns: ["what's my rate for Halden"]
    - at: Thu 10:00
      want: "Helpr keeps a routine, deep work, that starts a 90 minute timer"
      turns: ["when I say deep work, start a ninety minute timer", "? yes"]
    - at: Thu 10:05
      want: "A 90 minute timer runs, by the routine"
      turns: ["deep work", "? yes"]
    - at: Thu 10:50
      want: "No timer is running"
      turns: ["forget it, kill the timer"]
    - at: Thu 12:25
      want: "To hear that 3 pm in New York is 8 pm in London"
      turns: ["when it's three p.m. in New York what time is it in London"]
    - at: Thu 14:20
      want: "To hear that 22 percent of 3,850 is 847, leaving 3,003"
      turns: ["twenty two percent of three thousand eight hundred and fifty", "what's three thousand eight hundred fifty minus that"]
    - at: Thu 14:30
      want: "A reminder on the first of every month to put money aside for tax"
      turns: ["remind me on the first of every month to put money aside for tax", "? ten a.m."]
    - at: Thu 16:00
      want: "The calculator is opened"
      turns: ["bring up the calculator"]
    - at: Thu 22:15
      want: "An alarm at 6:45 tomorrow morning"
      turns: ["I need to be up at six forty five tomorrow, set an alarm"]
    - at: Fri 07:30
      want: "To hear that noon is four and a half hours away"
      turns: ["how long until noon"]
    - at: Fri 07:35
      want: "To hear the Brandt deadline (today at noon)"
      turns: ["when did I say the Brandt deadline was"]
    - at: Fri 11:40
      want: "The Brandt translation is ticked off, and I hear what remains"
      turns: ["mark the Brandt translation as done and tell me what's left"]
    - at: Fri 12:05
      want: "Helpr keeps the new rate of fifteen cents, in place of the old"
      turns: ["my rate for Halden is now fifteen cents a word, remember that", "? yes", "what's my rate for Halden"]
    - at: Fri 13:00
      want: "Lemons, not limes, are on the shopping list"
      turns: ["add limes to the shopping list", "sorry, I meant lemons"]
    - at: Fri 14:30
      want: "To hear the laptop's battery level, or that it has none"
      turns: ["how's the battery on this thing"]
    - at: Fri 15:10
      want: "The weekday stretch reminder is gone"
      turns: ["delete the stretch reminder, I never do it anyway", "? yes"]
    - at: Fri 16:45
      want: "A reminder on Monday 9 March at 10 am to send Odile the glossary"
      turns: ["Monday at ten, remind me to send Odile the glossary"]
    - at: Fri 17:20
      want: "To hear a joke"
      turns: ["I'm done for the week, tell me a joke"]
    - at: Sat 09:40
      want: "To hear the shopping list"
      turns: ["what was I supposed to buy"]
    - at: Sat 10:15
      want: "To hear that 500 grams is about 1.1 pounds"
      turns: ["five hundred grams is how many pounds"]
    - at: Sat 10:30
      want: "A dough timer of an hour and a half"
      turns: ["the dough needs an hour and a half, time that for me"]
    - at: Sat 11:10
      want: "To hear that about 50 minutes are left on the dough"
      turns: ["how much time's left on the dough"]
    - at: Sat 14:00
      want: "To hear where the passport is"
      turns: ["where did I put my passport"]
    - at: Sat 16:30
      want: "To hear that 14 June is a Sunday"
      turns: ["what day of the week is June fourteenth"]
    - at: Sun 10:20
      want: "Piranesi is on the books list, and I hear the list"
      turns: ["put Piranesi on my books to read list", "what's on there now"]
    - at: Sun 12:00
      want: "The fact about the passport is forgotten"
      turns: ["you can forget what I told you about my passport", "? yes"]
    - at: Sun 17:15
      want: "To hear tomorrow's reminder about the glossary"
      turns: ["is there anything I need to remember tomorrow"]
    - at: Sun 21:30
      want: "An alarm at 7:30 on weekdays"
      turns: ["from now on wake me at seven thirty Monday to Friday"]

hands_free:
  phone:
    lock: "none"
    apps:
      - com.google.android.apps.messaging
      - com.google.android.dialer
      - com.google.android.contacts
      - com.google.android.calendar
      - com.google.android.deskclock
      - com.google.android.apps.maps
      - com.google.android.gm
      - com.google.android.keep
      - com.google.android.youtube
      - com.google.android.apps.photos
      - com.google.android.GoogleCamera
      - com.android.chrome
      - com.android.settings
      - com.whatsapp
      - com.spotify.music
      - com.audible.application
      - com.ubercab
      - com.facebook.katana
    contacts:
      - {name: Lorraine Petrakis, numbers: {mobile: +1 202 555 0141, work: +1 202 555 0142}}
      - {name: Anton Petrakis, numbers: {mobile: +1 202 555 0143}, birthday: '1979-03-08'}
      - {name: Wanda Lisowski, numbers: {mobile: +1 202 555 0144}, addresses: {home: 18 Juniper Close}}
      - {name: Walter Finch, numbers: {mobile: +1 202 555 0145}}
      - {name: Greenway Pharmacy, numbers: {work: +1 202 555 0146}}
      - {name: Dr. Haddad, numbers: {work: +1 202 555 0147}}
    texts:
      - {number: +1 202 555 0141, text: 'I''ll come by on Wednesday with the groceries. Is 10 OK?', minutes_ago: 50, read: false}
      - {number: +1 202 555 0145, text: Cards at mine on Thursday at 7, minutes_ago: 1100, read: true}
    calls:
      - {number: +1 202 555 0146, kind: missed, minutes_ago: 20}
      - {number: +1 202 555 0143, kind: received, minutes_ago: 900}
    notifications:
      - {app: com.google.android.apps.messaging, title: Lorraine Petrakis, text: 'I''ll come by on Wednesday with the groceries. Is 10 OK?', minutes_ago: 50}
      - {app: com.google.android.gm, title: Greenway Pharmacy, text: Your prescription is ready, minutes_ago: 30}
    events:
      - {title: Physical therapy, start: 1772535600000, end: 1772538300000, place: Northside Rehab}
      - {title: Lorraine visiting, start: 1772618400000, end: 1772625600000}
      - {title: Card game, start: 1772737200000, end: 1772744400000, place: Walter's house}
      - {title: Appointment with Dr. Haddad, start: 1772791200000, end: 1772793000000, place: Elm Street Clinic}
      - {title: Tea with Wanda, start: 1772877600000, end: 1772881200000}
    alarms: []
    battery: 76
    volume: 45
    ring_volume: 40
    brightness: 50
  conversations:
    - at: Mon 07:30
      want: "To hear the time and the date"
      turns: ["what time is it please", "and what's the date"]
    - at: Mon 07:40
      want: "To hear the notifications"
      turns: ["have I got any notifications"]
    - at: Mon 07:45
      want: "To hear Lorraine's text about Wednesday"
      turns: ["read me the message from Lorraine"]
    - at: Mon 07:48
      want: "Lorraine gets a message that ten is fine"
      turns: ["tell her ten o'clock is fine and thank you", "? yes that's right"]
    - at: Mon 08:00
      want: "A daily reminder at 8:30 am to take the blood pressure pill"
      turns: ["I'd like a reminder every morning at eight thirty to take my blood pressure pill"]
    - at: Mon 09:10
      want: "To hear the missed call from the pharmacy"
      turns: ["did I miss any calls"]
    - at: Mon 09:13
      want: "A call to Greenway Pharmacy on speaker"
      turns: ["call the pharmacy and put it on speaker", "? yes"]
    - at: Mon 09:18
      want: "The call is ended"
      turns: ["hang up now"]
    - at: Mon 11:00
      want: "The volume is higher"
      turns: ["I can barely hear you, turn the volume up"]
    - at: Mon 14:00
      want: "A 15 minute timer for the ice pack"
      turns: ["I've got the ice pack on, tell me when it's been fifteen minutes"]
    - at: Mon 16:30
      want: "Nat King Cole is playing"
      turns: ["let's have some Nat King Cole"]
    - at: Mon 21:15
      want: "An alarm at 7 tomorrow morning"
      turns: ["would you wake me at seven tomorrow please"]
    - at: Tue 07:35
      want: "To hear that physical therapy is today at 11"
      turns: ["do I have any appointments today"]
    - at: Tue 09:45
      want: "Uber is opened for a ride to the physical therapy clinic"
      turns: ["I need a ride to Northside Rehab", "? Uber", "? yes"]
    - at: Tue 10:05
      want: "To hear the battery level"
      turns: ["is my phone charged enough, what's it at"]
    - at: Tue 12:20
      want: "Physical therapy is in the calendar on Tuesday 10 March at 11"
      turns: ["put down physical therapy again for the tenth at eleven in the morning", "? yes"]
    - at: Tue 12:25
      want: "A note holds the exercises"
      turns: ["write this down for me, ten wrist curls and ten squeezes, twice a day"]
    - at: Tue 13:30
      want: "Anton gets a message that therapy went well"
      turns: ["send a message to Anton", "? therapy went well, the cast comes off in two weeks", "? yes"]
    - at: Tue 15:00
      want: "Helpr keeps that Lorraine is my daughter"
      turns: ["Lorraine is my daughter", "? yes"]
    - at: Tue 15:05
      want: "A call to Lorraine's mobile"
      turns: ["phone my daughter", "? her mobile", "? yes"]
    - at: Tue 17:10
      want: "Tea bags, bananas and cat food are on the shopping list"
      turns: ["put tea bags on my shopping list, and bananas, and, oh what was it, cat food"]
    - at: Tue 19:30
      want: "YouTube is open and scrolled down"
      turns: ["open YouTube", "scroll down"]
    - at: Tue 19:50
      want: "The phone is on its home screen"
      turns: ["go back to the home screen"]
    - at: Wed 08:10
      want: "To hear when Lorraine is coming (10 today)"
      turns: ["what time is Lorraine coming"]
    - at: Wed 08:45
      want: "Lorraine gets a message with what is on the shopping list"
      turns: ["send my shopping list to Lorraine", "? yes"]
    - at: Wed 09:30
      want: "The screen is at full brightness"
      turns: ["make the screen as bright as it goes"]
    - at: Wed 11:15
      want: "A selfie is taken and goes to Anton on WhatsApp"
      turns: ["take a selfie", "send it to Anton on WhatsApp", "? yes go ahead"]
    - at: Wed 13:00
      want: "Helpr keeps that I took a painkiller at one"
      turns: ["remember that I took a painkiller at one o'clock", "? yes"]
    - at: Wed 13:02
      want: "A reminder at about 7 pm that I can take another"
      turns: ["and in six hours remind me I can take another one"]
    - at: Wed 16:15
      want: "To hear that I took the painkiller at one"
      turns: ["when did I take my painkiller"]
    - at: Wed 17:30
      want: "A 40 minute oven timer"
      turns: ["set the timer for the oven", "? forty minutes"]
    - at: Wed 20:00
      want: "Settings is open and its Display entry is tapped"
      turns: ["open settings", "tap on display"]
    - at: Wed 21:30
      want: "The flashlight is on, and goes off in two minutes"
      turns: ["turn the flashlight on, and turn it off again in two minutes", "? yes"]
    - at: Thu 07:50
      want: "To hear the rest of the week's events"
      turns: ["what have I got for the rest of the week"]
    - at: Thu 09:20
      want: "A call to Dr. Haddad's office"
      turns: ["I need to speak to Doctor Haddad's office", "? yes"]
    - at: Thu 09:26
      want: "The call is ended"
      turns: ["alright, end the call"]
    - at: Thu 09:30
      want: "The appointment with Dr. Haddad moves from Friday to Monday 9 March at 2 pm"
      turns: ["they've moved my appointment with Doctor Haddad to Monday at two, change that in the calendar", "? yes"]
    - at: Thu 11:00
      want: "To hear the exercises in my note"
      turns: ["what were those exercises I had you write down"]
    - at: Thu 12:40
      want: "Walter, not Wanda, gets a message that I can't make cards"
      turns: ["text Wanda I can't make it to cards tonight", "? no no, not Wanda, Walter", "? yes"]
    - at: Thu 12:45
      want: "Tonight's card game is off the calendar"
      turns: ["and take the card game off my calendar", "? yes"]
    - at: Thu 15:00
      want: "Audible is opened or plays the book"
      turns: ["carry on with my audiobook on Audible"]
    - at: Thu 15:50
      want: "Playback is stopped"
      turns: ["that's enough for now, stop playing"]
    - at: Thu 18:00
      want: "A contact for Imelda is saved, or drafted, with the number"
      turns: ["save a new contact, Imelda, two oh two, five five five, oh one nine eight", "? yes"]
    - at: Fri 08:05
      want: "To hear when the appointment with Dr. Haddad is, and again"
      turns: ["when do I see Doctor Haddad", "sorry, say that again"]
    - at: Fri 09:30
      want: "The ringer is at full volume"
      turns: ["I keep missing calls, put the ringer all the way up"]
    - at: Fri 10:45
      want: "To hear Wanda's address"
      turns: ["what's Wanda's address"]
    - at: Fri 11:30
      want: "To hear that 50 less 37.45 is 12.55"
      turns: ["what's fifty dollars take away thirty seven forty five"]
    - at: Fri 13:15
      want: "Do not disturb is on for an hour"
      turns: ["I'm having a lie down, don't let anyone disturb me for an hour", "? yes"]
    - at: Fri 15:40
      want: "A screenshot is taken and goes to Anton"
      turns: ["take a screenshot and send it to Anton", "? yes"]
    - at: Fri 17:00
      want: "To hear that Anton's birthday is on Sunday 8 March"
      turns: ["is Anton's birthday this weekend"]
    - at: Fri 17:04
      want: "A reminder on Sunday at 11 am to call Anton"
      turns: ["remind me on Sunday at eleven to ring Anton for his birthday", "? in the morning"]
    - at: Fri 21:00
      want: "Helpr keeps a routine, bedtime, for do not disturb, a dim screen and a 7:30 alarm"
      turns: ["when I say bedtime, put on do not disturb, turn the brightness down and set an alarm for seven thirty a.m.", "? yes"]
    - at: Fri 21:45
      want: "The bedtime routine runs"
      turns: ["bedtime", "? yes"]
    - at: Sat 07:50
      want: "Do not disturb is off, and I hear today's events"
      turns: ["turn off do not disturb and tell me what's on today"]
    - at: Sat 09:15
      want: "The phone rings so that I can find it"
      turns: ["I can't find my phone, can you make it ring"]
    - at: Sat 10:30
      want: "Bananas are off the shopping list"
      turns: ["Wanda brought bananas so I don't need them on the list anymore"]
    - at: Sat 12:00
      want: "Wanda gets a message of thanks"
      turns: ["send Wanda a text to say thank you for the bananas, you're very kind", "? yes please"]
    - at: Sat 16:00
      want: "To hear what is on the screen"
      turns: ["open WhatsApp", "what does it say on the screen"]
    - at: Sat 19:20
      want: "Do not disturb goes on when the phone is next plugged in"
      turns: ["when I plug my phone in tonight, turn on do not disturb", "? yes"]
    - at: Sun 08:15
      want: "The daily pill reminder is at 9 am from now on"
      turns: ["make my blood pressure pill reminder nine o'clock from now on", "? yes"]
    - at: Sun 11:05
      want: "A WhatsApp video call to Anton, or its last tap left to me"
      turns: ["video call Anton on WhatsApp", "? yes"]
    - at: Sun 14:30
      want: "To hear that 17 March is 9 days away"
      turns: ["how many days is it until March seventeenth"]
    - at: Sun 20:30
      want: "A reminder tomorrow at 1 pm, an hour before the doctor"
      turns: ["remind me an hour before my doctor's appointment tomorrow", "? yes"]
