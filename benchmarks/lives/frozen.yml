lives:
- name: parent
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, Waze, Spotify, YouTube Music, YouTube, Netflix, Keep, Photos, Yelp, Teams]
  contacts: [Sarah Nguyen, Sarah Feldman, Marcus Reed, Grandma, Coach Dan, Mrs Alvarez, Bianca Torres, Leah Kim]
  habits:
  - {id: school_run, days: [mon, tue, wed, thu, fri], at: "07:55", jitter: 8, chance: 0.9, from_week: 1, by: voice, name: school run,
    goal: [school run, we're leaving for school, okay kids are in the car, taking the kids in, time for drop off],
    steps: [
    {action: navigate, app: Maps, values: {place: Lincoln Elementary}, say: [directions to lincoln elementary, take us to lincoln elementary, navigate to lincoln elementary, fastest route to lincoln elementary please, we need to get to lincoln elementary, okay go to lincoln elementary], short: [start directions, pull up the route]},
    {action: play_music, app: YouTube Music, values: {query: moana soundtrack}, say: [play the moana soundtrack, put on the moana soundtrack, fine play the moana soundtrack again, moana soundtrack please, can we hear the moana soundtrack, play the moana soundtrack on youtube music], short: [play the kids music, put their songs on]}]}
  - {id: kids_bed, days: [mon, tue, wed, thu, fri, sat, sun], at: "19:45", jitter: 15, chance: 0.85, from_week: 1, by: voice, name: kids bedtime,
    goal: [kids bedtime, i'm putting the kids down, time to tuck them in, start the bedtime stuff, okay it's lights out for these two],
    steps: [
    {action: set_volume, values: {level: 20}, say: [volume to twenty, turn it down to twenty percent, set the volume at twenty, lower the volume to 20, make the volume twenty, sound down to twenty please], short: [turn it down, bedtime volume]},
    {action: play_music, app: YouTube Music, values: {query: piano lullabies}, say: [play piano lullabies, put on some piano lullabies, piano lullabies please, can you start the piano lullabies, let's do piano lullabies, um play those piano lullabies], short: [play the lullabies, their sleepy music]},
    {action: set_timer, values: {seconds: 1200}, say: [twenty minute timer, set a timer for twenty minutes, give me twenty minutes on a timer, timer twenty minutes, start a 20 minute countdown, and a timer for twenty minutes], short: [and the timer, start my timer]}]}
  - {id: soccer, days: [tue, thu], at: "16:20", jitter: 10, chance: 0.9, from_week: 2, by: voice, name: soccer practice,
    goal: [we're off to soccer, soccer practice, time for practice, heading to the field, it's soccer day let's go],
    steps: [
    {action: weather, values: {}, say: [is it going to rain, what's the weather this afternoon, how cold is it outside, do they need jackets, check the weather, what's the forecast]},
    {action: send_message, app: Messages, varies: true, values: {contact: Marcus Reed, message: taking the kids to soccer}, say: [text marcus taking the kids to soccer, tell marcus we're going to soccer, let marcus know i'm taking the kids to soccer, message marcus off to practice, send marcus a text we're headed to soccer, text marcus i've got soccer covered], short: [let marcus know, tell marcus]},
    {action: navigate, app: Maps, values: {place: Riverside Park}, say: [navigate to riverside park, get us to riverside park, directions to riverside park, how do i get to riverside park, drive to riverside park, take me over to riverside park], short: [directions please, start navigating]}]}
  - {id: admin, days: [sun, mon, tue, wed, thu], at: "21:00", jitter: 20, chance: 0.8, from_week: 1, by: hand, name: family admin,
    goal: [family admin, let me get tomorrow organized, open my planning stuff, time to go through school things, pull up my evening apps],
    steps: [
    {action: open_app, app: Gmail, values: {}, say: [open gmail, pull up gmail, go to gmail, gmail please, let me into gmail, can you open my gmail]},
    {action: open_app, app: Calendar, values: {}, say: [open calendar, open the calendar app, launch calendar, switch to the calendar app, now open calendar, calendar app please]},
    {action: open_app, app: Keep, values: {}, say: [open keep, open google keep, go to keep, bring up keep, launch keep, and open the keep app]}]}
  singles:
  - {id: alarm, days: [sun, mon, tue, wed, thu], at: "22:30", jitter: 20, chance: 0.9, steps: [{action: set_alarm, values: {time: "06:15"}, say: [alarm for six fifteen am, wake me up at six fifteen, "set an alarm for 6:15 tomorrow morning", i have to be up at quarter after six, six fifteen am alarm please, get me up at six fifteen in the morning], short: [set my alarm, same alarm as always]}]}
  - {id: sarah, days: [mon, wed, fri], at: "14:15", jitter: 20, chance: 0.8, steps: [{action: send_message, app: Messages, varies: true, values: {contact: Sarah Feldman, message: i can do pickup today}, say: [text sarah i can do pickup today, tell sarah i can do pickup today, let sarah know i've got pickup, message sarah i'll get the kids today, send sarah a text saying i can do pickup, text sarah feldman i can do pickup today], short: [tell sarah about pickup, text sarah the usual]}]}
  - {id: sitter, days: [mon, thu], at: "10:30", jitter: 40, chance: 0.8, steps: [{action: send_message, app: WhatsApp, values: {contact: Bianca Torres, message: the key is under the mat}, say: [message bianca the key is under the mat, tell bianca the key is under the mat, whatsapp bianca the key is under the mat, let bianca know the key is under the mat, text bianca that the key is under the mat, send bianca a message saying the key is under the mat], short: [tell bianca about the key, message bianca]}]}
  - {id: milk, days: [wed, sat], at: "07:10", jitter: 20, chance: 0.8, steps: [{action: add_to_list, values: {item: milk}, say: [add milk to the list, we're out of milk put it on the list, put milk on my shopping list, milk on the grocery list, add milk to groceries, ugh add milk to the shopping list again]}]}
  goals:
  - id: playdate
    days: [wed]
    at: "12:15"
    occasions:
    - {goal: set up a playdate with leah saturday at ten, steps: [{action: find_place, app: Maps, values: {query: playground}, say: [find a playground near me]}, {action: add_event, values: {title: playdate with leah, day: saturday, time: "10:00"}, say: [add playdate with leah saturday at ten am]}, {action: send_message, app: Messages, values: {contact: Leah Kim, message: playdate saturday at ten}, say: [text leah playdate saturday at ten]}]}
    - {goal: arrange a playdate with sarah nguyen sunday at two at a trampoline park, steps: [{action: find_place, app: Maps, values: {query: trampoline park}, say: [where's the closest trampoline park]}, {action: add_event, values: {title: playdate with sarah, day: sunday, time: "14:00"}, say: [put playdate with sarah on the calendar sunday two pm]}, {action: send_message, app: Messages, values: {contact: Sarah Nguyen, message: playdate sunday at two}, say: [message sarah nguyen playdate sunday at two]}]}
    - {goal: let's get the kids together with leah's on friday at four, steps: [{action: find_place, app: Maps, values: {query: indoor play area}, say: [look for an indoor play area nearby]}, {action: add_event, values: {title: playdate with leah, day: friday, time: "16:00"}, say: [schedule playdate with leah friday at four pm]}, {action: send_message, app: Messages, values: {contact: Leah Kim, message: playdate friday at four}, say: [tell leah playdate friday at four]}]}
    - {goal: playdate with sarah feldman saturday at eleven can you organize it, steps: [{action: find_place, app: Maps, values: {query: petting zoo}, say: [is there a petting zoo around here]}, {action: add_event, values: {title: playdate with sarah, day: saturday, time: "11:00"}, say: [new event playdate with sarah saturday eleven am]}, {action: send_message, app: Messages, values: {contact: Sarah Feldman, message: playdate saturday at eleven}, say: [send sarah feldman a text playdate saturday at eleven]}]}
  - id: school_event
    days: [mon]
    at: "09:30"
    occasions:
    - {goal: there's a bake sale friday at three get that handled, steps: [{action: add_event, values: {title: bake sale, day: friday, time: "15:00"}, say: [add bake sale friday at three pm]}, {action: add_to_list, values: {item: cupcake mix}, say: [put cupcake mix on the list]}, {action: send_email, app: Gmail, values: {contact: Mrs Alvarez, message: we will be there}, say: [email mrs alvarez we will be there]}]}
    - {goal: school thing science fair thursday at six, steps: [{action: add_event, values: {title: science fair, day: thursday, time: "18:00"}, say: [put science fair in for thursday six pm]}, {action: add_to_list, values: {item: poster board}, say: [add poster board to my list]}, {action: send_email, app: Gmail, values: {contact: Mrs Alvarez, message: we will be there}, say: [send mrs alvarez an email saying we will be there]}]}
    - {goal: get us ready for the class picnic wednesday at one, steps: [{action: add_event, values: {title: class picnic, day: wednesday, time: "13:00"}, say: [calendar class picnic wednesday at one pm]}, {action: add_to_list, values: {item: juice boxes}, say: [juice boxes on the shopping list]}, {action: send_email, app: Gmail, values: {contact: Mrs Alvarez, message: we will be there}, say: [email mrs alvarez and say we will be there]}]}
    - {goal: the school concert is friday at five sort that out, steps: [{action: add_event, values: {title: school concert, day: friday, time: "17:00"}, say: [schedule school concert friday five pm]}, {action: add_to_list, values: {item: white shirt}, say: [add a white shirt to the list]}, {action: send_email, app: Gmail, values: {contact: Mrs Alvarez, message: we will be there}, say: [write to mrs alvarez by email we will be there]}]}
  noise: [{action: search, say: how do you get slime out of carpet}, {action: take_photo, say: quick take a picture}, {action: call, say: call grandma}, {action: set_timer, say: set fourteen minutes for the nuggets}, {action: battery, say: is my phone about to die}, {action: play_video, say: play a video about volcanoes for kids}, {action: find_place, say: closest urgent care}, {action: take_note, say: note that ella is a size two shoe now}, {action: set_reminder, say: remind me at eight pm about the tooth fairy}, {action: read_messages, say: read that text to me},
    {action: mute, say: mute it the baby's asleep}, {action: search, say: how far away is the moon}, {action: open_app, say: open netflix}, {action: pause_media, say: pause it for a minute}, {action: navigate, say: take me to costco}, {action: switch_on, say: bluetooth on}, {action: send_message, say: text coach dan we found the shin guards}, {action: add_event, say: add oil change tuesday at nine am}, {action: set_brightness, say: screen brightness fifty}, {action: read_notifications, say: go through my notifications},
    {action: play_music, say: play some norah jones}, {action: search, say: look up substitutes for buttermilk}, {action: add_to_list, say: put double a batteries on the list}, {action: show_calendar, say: are we free on sunday}, {action: open_app, say: open teams}, {action: find_place, say: find a car wash}, {action: switch_off, say: shut off the wifi}, {action: set_reminder, say: remind me at noon to call the insurance}, {action: take_note, say: write down gift idea roller skates}, {action: call, say: get marcus on the phone}]

- name: freelancer
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, Firefox, Signal, WhatsApp, Slack, Zoom, Teams, Deezer, Spotify, Outlook, Keep, Citymapper, Yelp, YouTube, Instagram]
  contacts: [Alex Romano, Alex Chen, Ingrid Holm, Theo Marsh, Nadia Haddad, Dad, Paul Whitaker, Carmen Vidal]
  habits:
  - {id: deep_work, days: [mon, tue, wed, thu, fri], at: "10:00", jitter: 30, chance: 0.85, from_week: 1, by: voice, name: deep work,
    goal: [deep work, i need to focus now, heads down for a bit, right let's get into the zone, start a focus block],
    steps: [
    {action: switch_on, values: {setting: dnd}, say: [switch on do not disturb, do not disturb please, let's have do not disturb on, enable do not disturb, flip dnd on, put the phone in do not disturb]},
    {action: set_timer, values: {seconds: 5400}, say: [timer for ninety minutes, set a timer for an hour and a half, ninety minute timer, count down ninety minutes, give me a 90 minute timer, put an hour and a half on the timer], short: [start the timer, time the block]},
    {action: play_music, app: Deezer, values: {query: nils frahm}, say: [play nils frahm, put some nils frahm on, nils frahm on deezer, i'll have nils frahm, can you play nils frahm, let's listen to nils frahm], short: [my work music, play the usual]}]}
  - {id: clock_off, days: [mon, tue, wed, thu, fri], at: "18:00", jitter: 30, chance: 0.8, from_week: 1, by: voice, name: clocking off,
    goal: [i'm clocking off, that's it for today, wrap up the day, laptop's shut, calling it a day],
    steps: [
    {action: switch_off, values: {setting: dnd}, say: [do not disturb off, turn off do not disturb, come out of do not disturb, kill do not disturb, switch dnd off, okay take do not disturb off]},
    {action: read_notifications, values: {}, say: [read my notifications, what notifications did i miss, any notifications, run through the notifications, tell me my notifications, what's come in on notifications]},
    {action: send_message, app: Signal, varies: true, values: {contact: Ingrid Holm, message: done for the day}, say: [message ingrid done for the day, tell ingrid i'm done for the day, let ingrid know i've finished, signal ingrid all done here, text ingrid finished for today, send ingrid a message saying done for the day], short: [tell ingrid, ping ingrid]}]}
  - {id: inboxes, days: [mon, tue, wed, thu, fri], at: "08:40", jitter: 20, chance: 0.9, from_week: 1, by: hand, name: inbox round,
    goal: [do the inbox round, open my client apps, let's see who wants what, morning inboxes, check in on clients],
    steps: [
    {action: open_app, app: Gmail, values: {}, say: [open gmail, gmail, bring up gmail, get gmail open, go into gmail, start gmail]},
    {action: open_app, app: Slack, values: {}, say: [open slack, over to slack, slack next, launch slack, show me slack, jump into slack]}]}
  - {id: client_call, days: [mon, wed, fri], at: "13:55", jitter: 4, chance: 0.95, from_week: 3, by: voice, name: client call,
    goal: [client call, get me set for the standup, my call's about to start, meeting mode, time to hop on with the client],
    steps: [
    {action: switch_on, values: {setting: bluetooth}, say: [bluetooth on, turn bluetooth on for my headphones, switch on bluetooth, get the bluetooth on, can you enable bluetooth, put bluetooth on]},
    {action: set_volume, values: {level: 70}, say: [volume seventy, set volume to seventy percent, bring the volume to seventy, put the sound at 70, volume up to seventy, make it seventy percent volume], short: [set the volume, call volume]},
    {action: open_app, app: Zoom, values: {}, say: [open zoom, fire up zoom, launch zoom, get zoom up, zoom please, and go to zoom]}]}
  singles:
  - {id: alarm, days: [sun, mon, tue, wed, thu], at: "23:20", jitter: 30, chance: 0.8, steps: [{action: set_alarm, values: {time: "07:45"}, say: [alarm for seven forty five am, wake me at quarter to eight, set an alarm for quarter to eight tomorrow morning, "alarm at 7:45 am", i want to be up at seven forty five, wake me up seven forty five please], short: [alarm please, set the normal alarm]}]}
  - {id: alex, days: [tue, thu], at: "16:00", jitter: 40, chance: 0.85, steps: [{action: call, values: {contact: Alex Chen}, say: [call alex, give alex a ring, get me alex on the phone, phone alex, let's call alex, call alex chen]}]}
  - {id: theo, days: [mon, thu], at: "12:30", jitter: 20, chance: 0.75, steps: [{action: send_message, app: Messages, values: {contact: Theo Marsh, message: coffee in ten}, say: [text theo coffee in ten, message theo coffee in ten, ask theo coffee in ten, send coffee in ten to theo, ping theo saying coffee in ten, drop theo a text coffee in ten], short: [ask theo for coffee, text theo]}]}
  - {id: timesheet, days: [fri], at: "16:45", jitter: 25, chance: 0.95, steps: [{action: send_email, app: Gmail, values: {contact: Paul Whitaker, message: my hours are submitted}, say: [email paul my hours are submitted, send paul an email saying my hours are submitted, email paul whitaker that my hours are submitted, let paul know by email my hours are submitted, write paul an email my hours are submitted, mail paul and say my hours are submitted], short: [send paul the friday email, email paul about my hours]}]}
  goals:
  - id: client_coffee
    days: [tue]
    at: "14:30"
    occasions:
    - {goal: line up coffee with nadia thursday at three, steps: [{action: find_place, app: Yelp, values: {query: quiet cafe}, say: [find a quiet cafe]}, {action: add_event, values: {title: coffee with nadia, day: thursday, time: "15:00"}, say: [add coffee with nadia thursday three pm]}, {action: send_email, app: Gmail, values: {contact: Nadia Haddad, message: see you thursday at three}, say: [email nadia see you thursday at three]}]}
    - {goal: set up a coffee with carmen on friday at nine, steps: [{action: find_place, app: Yelp, values: {query: coffee shop}, say: [what's a good coffee shop nearby]}, {action: add_event, values: {title: coffee with carmen, day: friday, time: "09:00"}, say: [put coffee with carmen in for friday nine am]}, {action: send_email, app: Gmail, values: {contact: Carmen Vidal, message: see you friday at nine}, say: [send carmen an email saying see you friday at nine]}]}
    - {goal: i'm meeting alex romano for coffee wednesday at four make it happen, steps: [{action: find_place, app: Yelp, values: {query: espresso bar}, say: [look for an espresso bar near me]}, {action: add_event, values: {title: coffee with alex, day: wednesday, time: "16:00"}, say: [schedule coffee with alex wednesday at four pm]}, {action: send_email, app: Gmail, values: {contact: Alex Romano, message: see you wednesday at four}, say: [email alex romano see you wednesday at four]}]}
    - {goal: organise lunch with paul thursday at one, steps: [{action: find_place, app: Yelp, values: {query: ramen}, say: [find ramen around here]}, {action: add_event, values: {title: lunch with paul, day: thursday, time: "13:00"}, say: [book lunch with paul into my calendar thursday one pm]}, {action: send_email, app: Gmail, values: {contact: Paul Whitaker, message: see you thursday at one}, say: [email paul to say see you thursday at one]}]}
  - id: chase
    days: [mon]
    at: "15:30"
    occasions:
    - {goal: chase carmen about the logo invoice, steps: [{action: send_email, app: Gmail, values: {contact: Carmen Vidal, message: the logo invoice is overdue}, say: [email carmen the logo invoice is overdue]}, {action: take_note, values: {text: chased carmen}, say: [make a note chased carmen]}]}
    - {goal: nadia still hasn't paid the website invoice chase it, steps: [{action: send_email, app: Gmail, values: {contact: Nadia Haddad, message: the website invoice is overdue}, say: [send nadia an email the website invoice is overdue]}, {action: take_note, values: {text: chased nadia}, say: [note down chased nadia]}]}
    - {goal: nudge paul on the brochure invoice, steps: [{action: send_email, app: Gmail, values: {contact: Paul Whitaker, message: the brochure invoice is overdue}, say: [email paul that the brochure invoice is overdue]}, {action: take_note, values: {text: chased paul}, say: [take a note chased paul]}]}
    - {goal: time to chase alex romano for the menu invoice, steps: [{action: send_email, app: Gmail, values: {contact: Alex Romano, message: the menu invoice is overdue}, say: [write an email to alex romano saying the menu invoice is overdue]}, {action: take_note, values: {text: chased alex}, say: [jot down chased alex]}]}
  noise: [{action: search, say: search for free serif fonts}, {action: weather, say: is it nice enough to sit outside}, {action: battery, say: battery level}, {action: take_note, say: note idea for a risograph calendar}, {action: add_to_list, say: add printer ink to my list}, {action: set_timer, say: three minute timer for the tea}, {action: play_video, say: find a video on figma auto layout}, {action: navigate, say: get me to the design museum}, {action: call, say: ring dad}, {action: open_app, say: open firefox},
    {action: show_calendar, say: what does thursday look like}, {action: set_reminder, say: remind me at five pm to water the plants}, {action: search, say: what time is it in singapore}, {action: take_photo, say: grab a photo}, {action: set_brightness, say: brightness sixty five}, {action: find_place, say: is there a framing shop near here}, {action: pause_media, say: hang on pause it}, {action: read_messages, say: any new messages}, {action: switch_on, say: airplane mode on}, {action: play_music, say: put on talking heads},
    {action: search, say: convert eight hundred dollars to euros}, {action: mute, say: mute everything}, {action: add_event, say: add boiler service wednesday at eight am}, {action: send_message, say: text dad the parcel arrived}, {action: open_app, say: open instagram}, {action: add_to_list, say: olive oil on the shopping list}, {action: switch_on, say: get the wifi on}, {action: weather, say: how hot will it get tomorrow}, {action: find_place, say: nearest bike repair place}, {action: search, say: look up standing desk reviews}]

- name: runner
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, Strava, Spotify, YouTube Music, Amazon Music, YouTube, WhatsApp, Instagram, Keep, Waze, OpenTable, Yelp]
  contacts: [Chris Patel, Chris Donovan, Erin Walsh, Coach Mbeki, Mom, Joanna Pike, Luis Ortega]
  habits:
  - {id: run, days: [mon, wed, fri, sun], at: "06:10", jitter: 12, chance: 0.9, from_week: 1, by: voice, name: going for a run,
    goal: [i'm going for a run, run time, shoes are on let's go, heading out for some miles, get me set for my run],
    steps: [
    {action: weather, values: {}, say: [what's the temperature outside, is it raining, how's the weather right now, weather check, how cold is it this morning, what's it doing out there weather wise]},
    {action: switch_on, values: {setting: bluetooth}, say: [turn on bluetooth, bluetooth on please, switch the bluetooth on, need bluetooth on for my earbuds, enable bluetooth, get bluetooth going]},
    {action: play_music, app: Spotify, values: {query: tempo run}, say: [play my tempo run playlist, put on tempo run, play tempo run, shuffle the tempo run playlist, tempo run on spotify, let's hear tempo run], short: [play my playlist, hit the music]},
    {action: open_app, app: Strava, values: {}, say: [open strava, start strava, get strava up, launch strava, strava please, and bring up strava]}]}
  - {id: cool_down, days: [mon, wed, fri, sun], at: "07:20", jitter: 15, chance: 0.8, from_week: 1, by: voice, name: cool down,
    goal: [cool down, i'm back from my run, run's done, okay finished let's stretch, that's the miles in],
    steps: [
    {action: pause_media, values: {}, say: [pause the music, stop the music, okay pause, pause that, cut the music, pause playback]},
    {action: send_message, app: WhatsApp, values: {contact: Coach Mbeki, message: session done}, say: [message coach mbeki session done, tell coach session done, whatsapp coach mbeki session done, send session done to coach mbeki, text coach mbeki saying session done, let coach mbeki know session done], short: [tell coach, check in with coach]},
    {action: set_timer, values: {seconds: 600}, say: [ten minute timer, set a timer for ten minutes, give me ten minutes on the timer, time ten minutes, timer for 10 minutes please, count down ten minutes], short: [stretch timer, start the timer]}]}
  - {id: gym, days: [tue, thu], at: "18:10", jitter: 15, chance: 0.85, from_week: 2, by: voice, name: gym night,
    goal: [gym night, i'm off to lift, heading to the gym, time for strength work, let's go do weights],
    steps: [
    {action: navigate, app: Waze, values: {place: Ironworks Gym}, say: [directions to ironworks gym, take me to ironworks gym, navigate to ironworks gym, waze me to ironworks gym, get me over to ironworks gym, best route to ironworks gym], short: [start the directions, route me there]},
    {action: send_message, app: Messages, varies: true, values: {contact: Erin Walsh, message: at the gym until eight}, say: [text erin at the gym until eight, tell erin i'm at the gym till eight, let erin know i'll be back at eight, message erin gym until eight, send erin a text at the gym until eight, text erin lifting home around eight], short: [let erin know, text erin]}]}
  - {id: kudos, days: [mon, tue, wed, thu, fri], at: "12:40", jitter: 20, chance: 0.8, from_week: 1, by: hand, name: lunch feeds,
    goal: [open my lunch feeds, let's see what everyone ran, kudos time, show me my feeds, lunchtime scroll],
    steps: [
    {action: open_app, app: Strava, values: {}, say: [open up strava, go to strava, show me strava, pull up strava, strava, can you open strava]},
    {action: open_app, app: Instagram, values: {}, say: [open instagram, then instagram, pull up insta, go to instagram, switch over to instagram, instagram please]}]}
  singles:
  - {id: alarm, days: [sun, tue, thu, sat], at: "21:45", jitter: 20, chance: 0.95, steps: [{action: set_alarm, values: {time: "05:40"}, say: [alarm for five forty am, wake me at five forty, set an alarm for twenty to six in the morning, "set alarm 5:40 am", i'm getting up at five forty set an alarm, get me up at five forty tomorrow], short: [set my run alarm, early alarm please]}]}
  - {id: chris, days: [tue, sat], at: "20:15", jitter: 25, chance: 0.85, steps: [{action: send_message, app: Messages, values: {contact: Chris Donovan, message: running tomorrow}, say: [text chris running tomorrow, ask chris running tomorrow, message chris running tomorrow, send chris a text saying running tomorrow, shoot chris a message running tomorrow, text chris donovan running tomorrow], short: [ask chris about tomorrow, text chris]}]}
  - {id: weight, days: [sat], at: "09:00", jitter: 30, chance: 0.9, steps: [{action: add_to_list, values: {item: bananas}, say: [add bananas to my list, put bananas on the shopping list, i need bananas on the list, bananas on the grocery list, add bananas to groceries, stick bananas on my list]}]}
  - {id: roll, days: [mon, wed, fri], at: "20:30", jitter: 25, chance: 0.7, steps: [{action: play_video, app: YouTube, values: {query: foam rolling routine}, say: [play a foam rolling routine video, put on the foam rolling routine on youtube, show me a foam rolling routine, i want to watch the foam rolling routine, find a video of a foam rolling routine, youtube foam rolling routine], short: [play my rolling video, put my video on]}]}
  goals:
  - id: trail
    days: [thu]
    at: "13:30"
    occasions:
    - {goal: plan a trail run with joanna saturday at eight, steps: [{action: find_place, app: Maps, values: {query: running trails}, say: [find running trails near me]}, {action: add_event, values: {title: run with joanna, day: saturday, time: "08:00"}, say: [add run with joanna saturday eight am]}, {action: send_message, app: Messages, values: {contact: Joanna Pike, message: run saturday at eight}, say: [text joanna run saturday at eight]}]}
    - {goal: set up a track session with luis saturday at seven, steps: [{action: find_place, app: Maps, values: {query: running track}, say: [where's the nearest running track]}, {action: add_event, values: {title: run with luis, day: saturday, time: "07:00"}, say: [put run with luis on my calendar saturday at seven am]}, {action: send_message, app: Messages, values: {contact: Luis Ortega, message: run saturday at seven}, say: [tell luis run saturday at seven]}]}
    - {goal: get a run going with chris patel on sunday at nine, steps: [{action: find_place, app: Maps, values: {query: state park}, say: [find a state park nearby]}, {action: add_event, values: {title: run with chris, day: sunday, time: "09:00"}, say: [schedule run with chris sunday nine am]}, {action: send_message, app: Messages, values: {contact: Chris Patel, message: run sunday at nine}, say: [message chris patel run sunday at nine]}]}
    - {goal: joanna and i are running saturday at seven thirty organize it, steps: [{action: find_place, app: Maps, values: {query: lake trail}, say: [look for a lake trail around here]}, {action: add_event, values: {title: run with joanna, day: saturday, time: "07:30"}, say: [new event run with joanna saturday seven thirty am]}, {action: send_message, app: Messages, values: {contact: Joanna Pike, message: run saturday at seven thirty}, say: [send joanna a text run saturday at seven thirty]}]}
  - id: date
    days: [wed]
    at: "16:00"
    occasions:
    - {goal: plan date night friday at seven somewhere with pasta, steps: [{action: find_place, app: OpenTable, values: {query: pasta restaurant}, say: [find a pasta restaurant on opentable]}, {action: add_event, values: {title: date night, day: friday, time: "19:00"}, say: [add date night friday at seven pm]}]}
    - {goal: date night saturday at eight let's do korean, steps: [{action: find_place, app: OpenTable, values: {query: korean restaurant}, say: [find me a korean restaurant]}, {action: add_event, values: {title: date night, day: saturday, time: "20:00"}, say: [put date night in for saturday eight pm]}]}
    - {goal: i'm taking erin for steak friday at six thirty, steps: [{action: find_place, app: OpenTable, values: {query: steakhouse}, say: [any good steakhouse nearby]}, {action: add_event, values: {title: date night, day: friday, time: "18:30"}, say: [calendar date night friday six thirty pm]}]}
    - {goal: sort out date night for saturday at seven, steps: [{action: find_place, app: OpenTable, values: {query: tapas}, say: [look for tapas near me]}, {action: add_event, values: {title: date night, day: saturday, time: "19:00"}, say: [schedule date night saturday at 7 pm]}]}
  noise: [{action: search, say: what's the boston qualifying time for forty year olds}, {action: battery, say: how charged am i}, {action: take_note, say: note left calf felt tight}, {action: call, say: call mom}, {action: set_timer, say: thirty five minutes for the sweet potatoes}, {action: find_place, say: find a physical therapist near me}, {action: add_to_list, say: add light bulbs to the list}, {action: take_photo, say: get a picture of this}, {action: show_calendar, say: show me next week}, {action: set_reminder, say: remind me at seven pm to charge my watch},
    {action: read_messages, say: read me my latest text}, {action: set_volume, say: volume to fifty five}, {action: navigate, say: navigate to the dmv}, {action: search, say: look up how much protein is in an egg}, {action: play_music, say: play johnny cash}, {action: mute, say: go silent}, {action: open_app, say: open chrome}, {action: switch_off, say: wifi off}, {action: send_email, say: email luis the photos are uploaded}, {action: add_event, say: add vet appointment monday at five pm},
    {action: set_brightness, say: brightness all the way to a hundred}, {action: read_notifications, say: what notifications do i have}, {action: play_video, say: show me the dune trailer}, {action: search, say: when is the next full moon}, {action: find_place, say: closest hardware store}, {action: take_note, say: save a note bib number two one seven}, {action: switch_on, say: turn on airplane mode}, {action: send_message, say: text mom the flowers look great}, {action: open_app, say: open gmail}, {action: set_reminder, say: remind me at three pm to move the car}]

- name: carer
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, Signal, Waze, Amazon Music, Spotify, YouTube, Netflix, Keep, Uber, Photos, Outlook]
  contacts: [Mam, John Hughes, John Pritchard, Bethan Hughes, Nurse Anita, Parkside Pharmacy, Gwen Lloyd, Rhys Morgan, Doctor Malik]
  habits:
  - {id: to_mams, days: [mon, tue, wed, thu, fri, sat], at: "08:30", jitter: 15, chance: 0.9, from_week: 1, by: voice, name: going to mam's,
    goal: [i'm going over to mam's, off to see mam, morning visit, right let's get round to mam, setting off for my mother's],
    steps: [
    {action: call, values: {contact: Mam}, say: [ring mam, call mam, phone mam for me, give mam a ring, get mam on the phone, can you call my mam]},
    {action: navigate, app: Waze, values: {place: Chapel Close}, say: [directions to chapel close, take me to chapel close, what's the best way to chapel close, sat nav to chapel close, navigate to chapel close, get me to chapel close please], short: [put the sat nav on, directions now]}]}
  - {id: lunch_meds, days: [mon, tue, wed, thu, fri, sat], at: "12:30", jitter: 15, chance: 0.9, from_week: 1, by: voice, name: tablets done,
    goal: [tablets done, she's had her tablets, log the lunchtime meds, that's mam's pills sorted, do the medication bits],
    steps: [
    {action: take_note, values: {text: lunchtime tablets given}, say: [make a note lunchtime tablets given, note lunchtime tablets given, write down lunchtime tablets given, take a note saying lunchtime tablets given, jot down lunchtime tablets given, put in my notes lunchtime tablets given], short: [note the tablets, make the usual note]},
    {action: set_reminder, values: {title: next dose, time: "16:30"}, say: [remind me next dose at four thirty pm, set a reminder for half four this afternoon next dose, reminder at four thirty pm next dose, remind me about the next dose at half past four, at four thirty remind me next dose, give me a reminder for next dose at four thirty pm], short: [remind me for the next one, set the dose reminder]},
    {action: send_message, app: WhatsApp, varies: true, values: {contact: Bethan Hughes, message: mam has had her tablets}, say: [tell bethan mam has had her tablets, message bethan mam's had her tablets, let bethan know the tablets are done, whatsapp bethan she's taken them all, text bethan mam has had her tablets, send bethan a message saying tablets all taken], short: [update bethan, let bethan know]}]}
  - {id: singalong, days: [mon, wed, fri, sat], at: "15:00", jitter: 25, chance: 0.8, from_week: 2, by: voice, name: mam's music,
    goal: [mam's music, time for a singalong, let's cheer her up with some songs, do the afternoon music, she wants her songs],
    steps: [
    {action: set_volume, values: {level: 85}, say: [volume to eighty five, turn it up to eighty five, put the volume on eighty five, set the sound to 85, eighty five percent volume, can you do the volume at eighty five], short: [turn it up for her, volume up]},
    {action: play_music, app: Amazon Music, values: {query: tom jones}, say: [play tom jones, put tom jones on, let's have some tom jones, a bit of tom jones please, play tom jones on amazon music, can you play us some tom jones], short: [play her favourite, put the music on]}]}
  - {id: feet_up, days: [mon, tue, wed, thu, fri, sun], at: "20:45", jitter: 25, chance: 0.8, from_week: 1, by: hand, name: feet up,
    goal: [feet up, bit of me time, i'm finally sat down, open my evening things, time to switch off for the night],
    steps: [
    {action: open_app, app: WhatsApp, values: {}, say: [open whatsapp, get whatsapp up, go on whatsapp, whatsapp please, let's have whatsapp, open up my whatsapp]},
    {action: open_app, app: Netflix, values: {}, say: [open netflix, put netflix on, go to netflix, get netflix up, netflix now, launch netflix]}]}
  singles:
  - {id: alarm, days: [sun, mon, tue, wed, thu, fri], at: "22:40", jitter: 20, chance: 0.9, steps: [{action: set_alarm, values: {time: "06:50"}, say: [alarm for ten to seven in the morning, wake me at six fifty, set the alarm for six fifty am, get me up at ten to seven, "alarm for 6:50 am please", i need waking at six fifty tomorrow], short: [do my alarm, set the alarm]}]}
  - {id: john, days: [tue, thu, sun], at: "18:45", jitter: 30, chance: 0.8, steps: [{action: call, values: {contact: John Hughes}, say: [ring john, call john, give john a bell, phone john please, i'd better ring john, call john hughes]}]}
  - {id: gwen, days: [mon, wed, fri], at: "17:20", jitter: 15, chance: 0.8, steps: [{action: send_message, app: Messages, values: {contact: Gwen Lloyd, message: can you look in on mam tonight}, say: [text gwen can you look in on mam tonight, ask gwen can you look in on mam tonight, message gwen can you look in on mam tonight, send gwen a text saying can you look in on mam tonight, text gwen lloyd can you look in on mam tonight, drop gwen a message can you look in on mam tonight], short: [ask gwen to look in, text gwen the usual]}]}
  - {id: bethan_sunday, days: [sun], at: "10:30", jitter: 30, chance: 0.9, steps: [{action: send_message, app: WhatsApp, varies: true, values: {contact: Bethan Hughes, message: how is she today}, say: [message bethan how is she today, ask bethan how she is today, text bethan how's mam doing, whatsapp bethan how is she today, send bethan a message how is she, ask bethan how mam is]}]}
  goals:
  - id: appointment
    days: [mon]
    at: "10:45"
    occasions:
    - {goal: mam's got the memory clinic thursday at two sort it and tell bethan, steps: [{action: add_event, values: {title: memory clinic, day: thursday, time: "14:00"}, say: [put memory clinic in for thursday at two pm]}, {action: send_message, app: WhatsApp, values: {contact: Bethan Hughes, message: memory clinic thursday at two}, say: [tell bethan memory clinic thursday at two]}]}
    - {goal: new appointment for mam chiropodist wednesday at eleven, steps: [{action: add_event, values: {title: chiropodist, day: wednesday, time: "11:00"}, say: [add chiropodist wednesday eleven am]}, {action: send_message, app: WhatsApp, values: {contact: Bethan Hughes, message: chiropodist wednesday at eleven}, say: [message bethan chiropodist wednesday at eleven]}]}
    - {goal: she's got her flu jab friday at ten get that down, steps: [{action: add_event, values: {title: flu jab, day: friday, time: "10:00"}, say: [flu jab on the calendar friday at ten am]}, {action: send_message, app: WhatsApp, values: {contact: Bethan Hughes, message: flu jab friday at ten}, say: [let bethan know flu jab friday at ten]}]}
    - {goal: sort mam's physio appointment tuesday at three, steps: [{action: add_event, values: {title: physio, day: tuesday, time: "15:00"}, say: [add physio to my diary tuesday three pm]}, {action: send_message, app: WhatsApp, values: {contact: Bethan Hughes, message: physio tuesday at three}, say: [send bethan a message physio tuesday at three]}]}
  - id: supplies
    days: [thu]
    at: "10:00"
    occasions:
    - {goal: we're running out of eye drops sort that, steps: [{action: call, values: {contact: Parkside Pharmacy}, say: [ring parkside pharmacy]}, {action: add_to_list, values: {item: eye drops}, say: [put eye drops on the list]}, {action: set_reminder, values: {title: collect eye drops, time: "17:00"}, say: [remind me at five pm to collect eye drops]}]}
    - {goal: mam needs more dressings, steps: [{action: call, values: {contact: Parkside Pharmacy}, say: [call the pharmacy]}, {action: add_to_list, values: {item: dressings}, say: [add dressings to my list]}, {action: set_reminder, values: {title: collect dressings, time: "17:00"}, say: [remind me to collect dressings at five pm]}]}
    - {goal: reorder her inhaler and i'll get it at four, steps: [{action: call, values: {contact: Parkside Pharmacy}, say: [phone parkside pharmacy please]}, {action: add_to_list, values: {item: inhaler}, say: [stick inhaler on the list]}, {action: set_reminder, values: {title: collect inhaler, time: "16:00"}, say: [reminder for four pm collect inhaler]}]}
    - {goal: we're low on barrier cream do the chemist thing, steps: [{action: call, values: {contact: Parkside Pharmacy}, say: [give parkside pharmacy a ring]}, {action: add_to_list, values: {item: barrier cream}, say: [add barrier cream to the shopping list]}, {action: set_reminder, values: {title: collect barrier cream, time: "17:00"}, say: [at five pm remind me to collect barrier cream]}]}
  noise: [{action: search, say: how do i renew a blue badge}, {action: weather, say: will it stay dry for the washing}, {action: battery, say: how's my battery doing}, {action: set_timer, say: timer for eighteen minutes}, {action: take_photo, say: take a photo for me}, {action: call, say: call nurse anita}, {action: find_place, say: find a mobility shop near here}, {action: add_to_list, say: add tea bags to the list}, {action: play_video, say: show me a video on bleeding a radiator}, {action: read_messages, say: who's just texted me},
    {action: show_calendar, say: what have i got on saturday}, {action: send_email, say: email doctor malik the form is in the post}, {action: mute, say: put my phone on silent}, {action: open_app, say: open photos}, {action: search, say: what time does tesco shut}, {action: order_ride, say: book a taxi to the train station}, {action: set_brightness, say: brightness down to twenty five}, {action: switch_on, say: put the wifi on}, {action: pause_media, say: pause it there's someone at the door}, {action: read_notifications, say: read out the notifications},
    {action: send_message, say: text rhys thanks for doing the hedge}, {action: add_event, say: put car service in for friday at eight am}, {action: take_note, say: note the stopcock is under the stairs}, {action: navigate, say: directions to the recycling centre}, {action: search, say: look up the rugby score}, {action: switch_off, say: knock the bluetooth off}, {action: play_music, say: play some adele}, {action: weather, say: is there a frost tonight}, {action: find_place, say: nearest chip shop}, {action: set_reminder, say: remind me at seven pm to defrost the chicken}]

- name: electrician
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, Telegram, Waze, YouTube Music, Spotify, YouTube, Outlook, Photos, Keep, Yelp]
  contacts: [Mike Sullivan, Mike Dabrowski, Rosa Delgado, Tyler Boone, Mrs Henderson, Omar Said, Janet Cole, Pop, Greg Yates]
  habits:
  - {id: roll_out, days: [mon, tue, wed, thu, fri], at: "06:35", jitter: 10, chance: 0.9, from_week: 1, by: voice, name: rolling out,
    goal: [rolling out, i'm in the van, let's hit the road, alright time to make some money, start the work morning],
    steps: [
    {action: show_calendar, values: {}, say: [what's on the schedule today, pull up my calendar, what do i got today, show me today's appointments, what's my day look like, read me my calendar]},
    {action: send_message, app: Messages, values: {contact: Tyler Boone, message: be outside in ten}, say: [text tyler be outside in ten, tell tyler be outside in ten, shoot tyler a text be outside in ten, message tyler be outside in ten, send tyler be outside in ten, uh text tyler and say be outside in ten], short: [give tyler the heads up, text tyler]},
    {action: navigate, app: Waze, values: {place: Graybar Supply}, say: [take me to graybar supply, directions to graybar supply, get me to graybar supply, head to graybar supply, navigate graybar supply, graybar supply on waze], short: [get the gps going, start the route]}]}
  - {id: lunch, days: [mon, tue, wed, thu, fri], at: "11:50", jitter: 25, chance: 0.8, from_week: 1, by: voice, name: lunch break,
    goal: [lunch break, i'm taking lunch, tools down, time to eat, knocking off for a half hour],
    steps: [
    {action: set_timer, values: {seconds: 1800}, say: [thirty minute timer, set a timer for half an hour, gimme thirty minutes on the timer, timer thirty minutes, put a half hour timer on, start a timer for 30 minutes], short: [start my timer, lunch timer]},
    {action: read_messages, values: {}, say: [read my texts, who texted me, any messages, go through my messages, what texts did i get, read me the new messages]},
    {action: play_video, app: YouTube, values: {query: bears highlights}, say: [show me bears highlights, play bears highlights on youtube, put on the bears highlights video, i wanna watch bears highlights, pull up a video of bears highlights, let me watch the bears highlights], short: [put the highlights on, play my video]}]}
  - {id: night_class, days: [tue, thu], at: "18:25", jitter: 5, chance: 0.95, from_week: 2, by: voice, name: code class,
    goal: [code class, i'm going into class, class is starting, night school time, sitting down for my course],
    steps: [
    {action: send_message, app: WhatsApp, varies: true, values: {contact: Rosa Delgado, message: in class until nine}, say: [tell rosa in class until nine, message rosa i'm in class till nine, let rosa know class is starting, whatsapp rosa in class until nine, text rosa going in now out at nine, send rosa a message in class until nine], short: [let rosa know, message rosa]},
    {action: mute, values: {}, say: [mute my phone, put it on silent, mute it, silence the phone, kill the sound, go on mute]}]}
  - {id: paperwork, days: [mon, tue, wed, thu, fri], at: "16:30", jitter: 20, chance: 0.8, from_week: 1, by: hand, name: paperwork,
    goal: [paperwork, time to write up the jobs, open my office stuff, let's do the job reports, end of day paperwork],
    steps: [
    {action: open_app, app: Photos, values: {}, say: [open photos, pull up photos, go to my photos, photos app, get photos open, bring up the photos app]},
    {action: open_app, app: Keep, values: {}, say: [open keep, pull up keep, go to google keep, keep app, now open keep, launch keep]},
    {action: open_app, app: Outlook, values: {}, say: [open outlook, pull up outlook, go to outlook, get me into outlook, then outlook, start outlook]}]}
  singles:
  - {id: alarm, days: [sun, mon, tue, wed, thu], at: "21:50", jitter: 20, chance: 0.9, steps: [{action: set_alarm, values: {time: "05:30"}, say: [alarm five thirty am, wake me up at five thirty, set the alarm for five thirty in the morning, gotta be up at five thirty, "get me up at 5:30 am", five thirty alarm for tomorrow morning], short: [set my alarm, work alarm]}]}
  - {id: mike, days: [mon, wed, fri], at: "09:30", jitter: 45, chance: 0.85, steps: [{action: call, values: {contact: Mike Dabrowski}, say: [call mike, get mike on the line, dial mike, give mike a call, hey call mike, call mike dabrowski]}]}
  - {id: rosa, days: [mon, wed, fri], at: "17:20", jitter: 15, chance: 0.8, steps: [{action: send_message, app: WhatsApp, varies: true, values: {contact: Rosa Delgado, message: need anything from the store}, say: [ask rosa need anything from the store, message rosa need anything from the store, text rosa do we need anything, ask rosa if she needs anything from the store, whatsapp rosa need anything from the store, send rosa want me to grab anything], short: [ask rosa about the store, check with rosa]}]}
  - {id: tunes, days: [sat, sun], at: "10:00", jitter: 45, chance: 0.8, steps: [{action: play_music, app: YouTube Music, values: {query: classic rock}, say: [play classic rock, throw on some classic rock, put on classic rock, gimme some classic rock, play classic rock on youtube music, let's get some classic rock going], short: [play some music, throw my music on]}]}
  goals:
  - id: book_job
    days: [mon]
    at: "14:00"
    occasions:
    - {goal: book mrs henderson for a panel upgrade thursday at nine, steps: [{action: add_event, values: {title: panel upgrade, day: thursday, time: "09:00"}, say: [put panel upgrade on the calendar thursday nine am]}, {action: send_message, app: Messages, values: {contact: Mrs Henderson, message: you're booked for thursday at nine}, say: [text mrs henderson you're booked for thursday at nine]}, {action: add_to_list, values: {item: breakers}, say: [add breakers to my list]}]}
    - {goal: new job for omar ceiling fan wednesday at one, steps: [{action: add_event, values: {title: ceiling fan, day: wednesday, time: "13:00"}, say: [add ceiling fan wednesday at one pm]}, {action: send_message, app: Messages, values: {contact: Omar Said, message: you're booked for wednesday at one}, say: [tell omar you're booked for wednesday at one]}, {action: add_to_list, values: {item: fan box}, say: [put a fan box on the list]}]}
    - {goal: get janet on the books for a charger install friday at eight, steps: [{action: add_event, values: {title: charger install, day: friday, time: "08:00"}, say: [schedule charger install friday eight am]}, {action: send_message, app: Messages, values: {contact: Janet Cole, message: you're booked for friday at eight}, say: [message janet you're booked for friday at eight]}, {action: add_to_list, values: {item: conduit}, say: [conduit on my list]}]}
    - {goal: book greg in for kitchen outlets tuesday at two, steps: [{action: add_event, values: {title: kitchen outlets, day: tuesday, time: "14:00"}, say: [new appointment kitchen outlets tuesday two pm]}, {action: send_message, app: Messages, values: {contact: Greg Yates, message: you're booked for tuesday at two}, say: [shoot greg a text you're booked for tuesday at two]}, {action: add_to_list, values: {item: wall plates}, say: [add wall plates to the list]}]}
  - id: game
    days: [fri]
    at: "14:45"
    occasions:
    - {goal: set up watching the game with mike sullivan sunday at noon, steps: [{action: find_place, app: Yelp, values: {query: sports bar}, say: [find a sports bar]}, {action: send_message, app: Messages, values: {contact: Mike Sullivan, message: game sunday at noon}, say: [text mike sullivan game sunday at noon]}]}
    - {goal: wings and the game with pop sunday at three, steps: [{action: find_place, app: Yelp, values: {query: wings}, say: [who's got wings around here]}, {action: send_message, app: Messages, values: {contact: Pop, message: game sunday at three}, say: [tell pop game sunday at three]}]}
    - {goal: find somewhere to catch the game with tyler saturday at seven, steps: [{action: find_place, app: Yelp, values: {query: brewery}, say: [look for a brewery near me]}, {action: send_message, app: Messages, values: {contact: Tyler Boone, message: game saturday at seven}, say: [message tyler game saturday at seven]}]}
    - {goal: line up the game with greg on sunday at noon, steps: [{action: find_place, app: Yelp, values: {query: barbecue}, say: [find me barbecue nearby]}, {action: send_message, app: Messages, values: {contact: Greg Yates, message: game sunday at noon}, say: [send greg a text saying game sunday at noon]}]}
  noise: [{action: search, say: look up the price of copper}, {action: take_photo, say: take a picture of this}, {action: take_note, say: note gate code is seven seven three one}, {action: weather, say: is it gonna snow}, {action: battery, say: what's my battery at}, {action: find_place, say: nearest diesel}, {action: set_reminder, say: remind me at four pm to grab my ladder}, {action: call, say: call pop}, {action: set_brightness, say: brightness to ninety}, {action: switch_on, say: turn the bluetooth on},
    {action: search, say: what's three eighths in millimeters}, {action: add_to_list, say: put dog food on the list}, {action: navigate, say: get me to city hall}, {action: set_volume, say: crank the volume to a hundred}, {action: pause_media, say: hold up pause that}, {action: send_email, say: email janet the permit came through}, {action: open_app, say: open chrome}, {action: read_notifications, say: check my notifications}, {action: set_timer, say: six minute timer for the burgers}, {action: play_video, say: find a video on changing transit brake pads},
    {action: add_event, say: add chiropractor saturday at nine am}, {action: switch_off, say: turn off the wifi}, {action: search, say: when does trout season open}, {action: find_place, say: find a tire shop}, {action: weather, say: how windy is it gonna be tomorrow}, {action: take_note, say: write down hallway is fourteen feet}, {action: send_message, say: text omar i left the receipt on the counter}, {action: play_music, say: play chris stapleton}, {action: open_app, say: open telegram}, {action: search, say: google best work boots for flat feet}]

- name: bartender
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, Telegram, Uber, Lyft, Citymapper, Spotify, Deezer, YouTube, Instagram, Duolingo, Slack, Yelp, Tripadvisor, Keep]
  contacts: [Nina Petrova, Nina Brooks, Jules Moreau, Mateo Rios, Abuela, Kofi Mensah, Dana Whitlock, Wes Harper]
  habits:
  - {id: to_bar, days: [wed, thu, fri, sat], at: "15:45", jitter: 15, chance: 0.9, from_week: 1, by: voice, name: going in,
    goal: [i'm going in to work, off to the bar, shift time, alright let's go pour some drinks, heading to my shift],
    steps: [
    {action: battery, values: {}, say: [how much battery do i have, battery check, is my phone charged, what percent am i at, do i have enough battery, what's the battery like]},
    {action: navigate, app: Citymapper, values: {place: Orchard Street}, say: [how do i get to orchard street, directions to orchard street, get me to orchard street, fastest way to orchard street right now, orchard street on citymapper, route me to orchard street], short: [pull up my route, directions]},
    {action: play_music, app: Spotify, values: {query: bad bunny}, say: [play bad bunny, put on some bad bunny, shuffle bad bunny, i need bad bunny, bad bunny on spotify, yo play bad bunny], short: [play my stuff, music please]}]}
  - {id: closing, days: [thu, fri, sat, sun], at: "01:30", jitter: 25, chance: 0.9, from_week: 1, by: voice, name: closed up,
    goal: [we're closed up, get me home, bar's locked i'm done, finally off, shift's over let's get out of here],
    steps: [
    {action: order_ride, app: Uber, values: {place: Troutman Street}, say: [get me a ride to troutman street, uber to troutman street, order a car to troutman street, i need a ride to troutman street, book me a car to troutman street please, call a cab to troutman street], short: [get me a car, order my ride]},
    {action: send_message, app: Telegram, values: {contact: Jules Moreau, message: in the car}, say: [message jules in the car, tell jules in the car, telegram jules in the car, send jules a message saying in the car, text jules in the car, send in the car to jules], short: [let jules know, tell jules]},
    {action: send_message, app: Messages, varies: true, values: {contact: Dana Whitlock, message: all locked up}, say: [text dana all locked up, tell dana we're all locked up, let dana know the bar's closed, message dana locked up and alarm's on, send dana a text all locked up, text dana everything's locked], short: [text dana the usual, let dana know]}]}
  - {id: practice, days: [mon, tue, thu], at: "13:00", jitter: 30, chance: 0.8, from_week: 2, by: voice, name: bass practice,
    goal: [bass practice, i'm gonna practice, time to play some bass, practice session let's go, set me up to woodshed],
    steps: [
    {action: switch_on, values: {setting: dnd}, say: [do not disturb on, throw on do not disturb, turn on dnd, put me in do not disturb, can you do do not disturb, set do not disturb]},
    {action: play_video, app: YouTube, values: {query: funk backing track}, say: [play a funk backing track on youtube, pull up a funk backing track video, youtube funk backing track, put on the funk backing track video, find a video of a funk backing track, show me a funk backing track], short: [play my backing track, put the video on]},
    {action: set_timer, values: {seconds: 2700}, say: [forty five minute timer, set a timer for forty five minutes, time me for 45 minutes, give me forty five minutes on the clock, timer forty five minutes, count down three quarters of an hour], short: [and my timer, start the clock]}]}
  - {id: wake_scroll, days: [mon, tue, wed, thu, fri, sat, sun], at: "11:00", jitter: 20, chance: 0.85, from_week: 1, by: hand, name: wake up apps,
    goal: [open my wake up apps, i'm barely awake show me my stuff, morning scroll, do my coffee apps, the usual first thing apps],
    steps: [
    {action: open_app, app: Instagram, values: {}, say: [open instagram, open insta, instagram, pull up instagram, go to insta, lemme see instagram]},
    {action: open_app, app: Duolingo, values: {}, say: [open duolingo, okay duolingo, pull up duolingo, go to duolingo, start duolingo, get duolingo going]}]}
  singles:
  - {id: alarm, days: [thu, fri, sat, sun], at: "03:00", jitter: 20, chance: 0.9, steps: [{action: set_alarm, values: {time: "10:30"}, say: [alarm for ten thirty am, wake me at ten thirty, set an alarm for ten thirty in the morning, don't let me sleep past ten thirty am, "wake me up at 10:30 am", ten thirty am alarm please], short: [set my alarm, the usual alarm]}]}
  - {id: nina, days: [mon, tue, sun], at: "19:00", jitter: 45, chance: 0.75, steps: [{action: call, values: {contact: Nina Petrova}, say: [call nina, can you call nina, get nina on the phone, ring nina, give nina a call, call nina petrova]}]}
  - {id: abuela, days: [tue, sun], at: "12:00", jitter: 20, chance: 0.85, steps: [{action: send_message, app: WhatsApp, values: {contact: Abuela, message: love you lots}, say: [message abuela love you lots, tell abuela love you lots, whatsapp abuela love you lots, send love you lots to abuela, text abuela love you lots, send my abuela a message saying love you lots], short: [send abuela some love, message abuela]}]}
  - {id: limes, days: [wed, fri], at: "17:15", jitter: 20, chance: 0.75, steps: [{action: set_reminder, values: {title: cash out tips, time: "23:30"}, say: [remind me to cash out tips at eleven thirty pm, at eleven thirty tonight remind me to cash out tips, set a reminder cash out tips eleven thirty pm, reminder for eleven thirty tonight cash out tips, don't let me forget to cash out tips at eleven thirty pm, remind me at half past eleven tonight to cash out tips], short: [remind me about tips, set my tips reminder]}]}
  goals:
  - id: rehearsal
    days: [sun]
    at: "15:00"
    occasions:
    - {goal: set up rehearsal with kofi tuesday at four, steps: [{action: add_event, values: {title: rehearsal, day: tuesday, time: "16:00"}, say: [add rehearsal tuesday at four pm]}, {action: send_message, app: Messages, values: {contact: Kofi Mensah, message: rehearsal tuesday at four}, say: [text kofi rehearsal tuesday at four]}]}
    - {goal: get a rehearsal going with wes monday at five, steps: [{action: add_event, values: {title: rehearsal, day: monday, time: "17:00"}, say: [put rehearsal on my calendar monday five pm]}, {action: send_message, app: Messages, values: {contact: Wes Harper, message: rehearsal monday at five}, say: [tell wes rehearsal monday at five]}]}
    - {goal: me and kofi are rehearsing monday at three lock it in, steps: [{action: add_event, values: {title: rehearsal, day: monday, time: "15:00"}, say: [schedule rehearsal for monday at three pm]}, {action: send_message, app: Messages, values: {contact: Kofi Mensah, message: rehearsal monday at three}, say: [message kofi rehearsal monday at three]}]}
    - {goal: book band practice with nina brooks tuesday at six, steps: [{action: add_event, values: {title: rehearsal, day: tuesday, time: "18:00"}, say: [new event rehearsal tuesday six pm]}, {action: send_message, app: Messages, values: {contact: Nina Brooks, message: rehearsal tuesday at six}, say: [send nina brooks a text rehearsal tuesday at six]}]}
  - id: brunch
    days: [fri]
    at: "12:30"
    occasions:
    - {goal: plan brunch with jules sunday at one, steps: [{action: find_place, app: Yelp, values: {query: brunch}, say: [find brunch near me]}, {action: add_event, values: {title: brunch with jules, day: sunday, time: "13:00"}, say: [add brunch with jules sunday one pm]}, {action: send_message, app: Telegram, values: {contact: Jules Moreau, message: brunch sunday at one}, say: [message jules brunch sunday at one]}]}
    - {goal: let's do dim sum with mateo monday at noon, steps: [{action: find_place, app: Yelp, values: {query: dim sum}, say: [where's good dim sum around here]}, {action: add_event, values: {title: brunch with mateo, day: monday, time: "12:00"}, say: [put brunch with mateo in for monday at noon]}, {action: send_message, app: Messages, values: {contact: Mateo Rios, message: brunch monday at noon}, say: [text mateo brunch monday at noon]}]}
    - {goal: figure out brunch with nina petrova on sunday at two, steps: [{action: find_place, app: Yelp, values: {query: diner}, say: [look for a diner nearby]}, {action: add_event, values: {title: brunch with nina, day: sunday, time: "14:00"}, say: [schedule brunch with nina sunday at two pm]}, {action: send_message, app: Messages, values: {contact: Nina Petrova, message: brunch sunday at two}, say: [tell nina petrova brunch sunday at two]}]}
    - {goal: i owe wes brunch make it saturday at noon, steps: [{action: find_place, app: Yelp, values: {query: pancakes}, say: [find a place for pancakes]}, {action: add_event, values: {title: brunch with wes, day: saturday, time: "12:00"}, say: [calendar brunch with wes saturday at noon]}, {action: send_message, app: Messages, values: {contact: Wes Harper, message: brunch saturday at noon}, say: [shoot wes a text brunch saturday at noon]}]}
  noise: [{action: search, say: what goes in a corpse reviver}, {action: weather, say: is it gross outside}, {action: take_note, say: note mezcal grapefruit and rosemary}, {action: add_to_list, say: add cat litter to my list}, {action: set_timer, say: eight minute timer}, {action: take_photo, say: take a pic}, {action: find_place, say: find a laundromat that's open}, {action: call, say: call mateo}, {action: read_messages, say: read my new texts}, {action: set_brightness, say: drop the brightness to fifteen},
    {action: play_music, say: play some erykah badu}, {action: show_calendar, say: do i have anything monday}, {action: open_app, say: open slack}, {action: search, say: how many ounces in a liter}, {action: mute, say: mute my phone real quick}, {action: set_reminder, say: remind me at two pm to pay rent}, {action: switch_on, say: wifi on}, {action: pause_media, say: pause the song}, {action: read_notifications, say: what's in my notifications}, {action: play_video, say: show me a video on making clear ice},
    {action: navigate, say: directions to prospect park}, {action: send_email, say: email dana my tax form is signed}, {action: set_volume, say: volume thirty five}, {action: add_event, say: add tattoo appointment tuesday at two pm}, {action: switch_off, say: turn bluetooth off}, {action: search, say: look up cheap flights to mexico city}, {action: find_place, say: nearest atm}, {action: send_message, say: text mateo you left your hat here}, {action: open_app, say: open the camera}, {action: weather, say: is it gonna rain on monday}]
