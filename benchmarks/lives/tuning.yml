lives:
- name: commuter
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, Waze, Spotify, YouTube Music, YouTube, Slack, Outlook, Teams, Yelp, Keep, Uber]
  contacts: [Dave Miller, Dave Okoye, Mom, Priya Nair, Jess Carter, Tom Lindqvist, Angela Ruiz, Ben Carter]
  habits:
  - {id: leave_for_work, days: [mon, tue, wed, thu, fri], at: "07:40", jitter: 10, chance: 0.9, from_week: 1, by: voice, name: heading to work,
    goal: [i'm heading to work, off to the office, okay let's do the commute, time to go to work, leaving for work now],
    steps: [
    {action: switch_on, values: {setting: bluetooth}, say: [turn on bluetooth, bluetooth on, can you put the bluetooth on, switch bluetooth on please, uh enable bluetooth, i need bluetooth on for the car]},
    {action: navigate, app: Waze, values: {place: Market Street}, say: [get me directions to market street, navigate to market street, take me to market street, what's the fastest way to market street, okay drive to market street, market street on waze please], short: [start the navigation, get the directions up]},
    {action: play_music, app: Spotify, values: {query: morning drive}, say: [play morning drive, put on my morning drive playlist, let's have morning drive, can you play the morning drive playlist, play morning drive on spotify, um shuffle morning drive], short: [play my playlist, put the music on]}]}
  - {id: head_home, days: [mon, tue, wed, thu, fri], at: "17:35", jitter: 25, chance: 0.85, from_week: 1, by: voice, name: going home,
    goal: [i'm going home, done for the day let's go, heading back now, home time, get me out of here i'm finished with work],
    steps: [
    {action: send_message, app: WhatsApp, varies: true, values: {contact: Jess Carter, message: leaving now}, say: [tell jess i'm leaving now, message jess leaving now, let jess know i'm on my way, whatsapp jess that i'm just leaving, send jess a message saying leaving now, text jess heading out now], short: [let jess know, send jess the usual]},
    {action: navigate, app: Waze, values: {place: Alder Road}, say: [navigate to alder road, directions to alder road, get me back to alder road, take me to alder road please, find me a route to alder road, now drive to alder road], short: [and directions, start the route]}]}
  - {id: desk_check, days: [mon, tue, wed, thu, fri], at: "08:45", jitter: 10, chance: 0.85, from_week: 1, by: hand, name: work apps,
    goal: [open my work apps, i'm at my desk, bring up the work stuff, let's see what work wants, start my work day],
    steps: [
    {action: open_app, app: Outlook, values: {}, say: [open outlook, outlook please, bring up outlook, go to outlook, can you open up outlook, launch outlook]},
    {action: open_app, app: Slack, values: {}, say: [open slack, now slack, pull up slack, switch to slack, let me see slack, get slack open]}]}
  - {id: wind_down, days: [sun, mon, tue, wed, thu], at: "22:40", jitter: 20, chance: 0.8, from_week: 2, by: voice, name: bedtime,
    goal: [i'm going to bed, bedtime, okay goodnight, i'm turning in, get the phone ready for the night],
    steps: [
    {action: switch_on, values: {setting: dnd}, say: [turn on do not disturb, do not disturb on, put it on do not disturb, go into do not disturb please, dnd on, can you switch on do not disturb]},
    {action: set_brightness, values: {level: 10}, say: [brightness to ten percent, dim the screen to ten, set brightness to 10, turn the brightness down to ten percent, screen at ten percent, make the brightness ten], short: [dim the screen, brightness down]},
    {action: play_music, app: Spotify, values: {query: rain sounds}, say: [play rain sounds, put some rain sounds on, rain sounds please, can i get rain sounds, play me those rain sounds, i want to listen to rain sounds], short: [play my sleep thing, put the sounds on]}]}
  singles:
  - {id: alarm, days: [sun, mon, tue, wed, thu], at: "21:30", jitter: 30, chance: 0.9, steps: [{action: set_alarm, values: {time: "06:30"}, say: [set an alarm for six thirty am, wake me at half past six, alarm for six thirty tomorrow morning, i need to be up at six thirty, "set my alarm for 6:30 am", get me up at six thirty please], short: [set my alarm, usual alarm please]}]}
  - {id: call_dave, days: [mon, wed, fri], at: "13:10", jitter: 40, chance: 0.75, steps: [{action: call, values: {contact: Dave Miller}, say: [call dave, ring dave, get dave on the phone, give dave a call, can you call dave for me, phone dave miller]}]}
  - {id: text_mom, days: [tue, sat], at: "19:30", jitter: 45, chance: 0.8, steps: [{action: send_message, app: Messages, varies: true, values: {contact: Mom, message: how was your day}, say: [text mom how was your day, ask mom how her day was, send mom a message saying how was your day, message mom how did today go, text my mom and say how was your day, shoot mom a text how's your day been]}]}
  - {id: lunch_jess, days: [tue, thu], at: "11:40", jitter: 20, chance: 0.8, steps: [{action: send_message, app: WhatsApp, values: {contact: Jess Carter, message: thinking of you}, say: [message jess thinking of you, tell jess thinking of you, text jess thinking of you, send thinking of you to jess, whatsapp jess thinking of you, drop jess a message saying thinking of you]}]}
  goals:
  - id: dinner
    days: [thu]
    at: "12:30"
    occasions:
    - {goal: sort out dinner with dave okoye on saturday at seven, steps: [{action: find_place, app: Yelp, values: {query: thai restaurant}, say: [find a thai restaurant, any good thai restaurants near me]}, {action: add_event, values: {title: dinner with dave, day: saturday, time: "19:00"}, say: [put dinner with dave in my calendar saturday at seven pm]}, {action: send_message, app: Messages, values: {contact: Dave Okoye, message: dinner saturday at seven}, say: [text dave okoye dinner saturday at seven]}]}
    - {goal: set up dinner with priya friday at eight, steps: [{action: find_place, app: Yelp, values: {query: sushi}, say: [find me sushi nearby]}, {action: add_event, values: {title: dinner with priya, day: friday, time: "20:00"}, say: [add dinner with priya on friday at eight pm]}, {action: send_message, app: Messages, values: {contact: Priya Nair, message: dinner friday at eight}, say: [message priya dinner friday at eight]}]}
    - {goal: i want to get dinner with tom on sunday at six somewhere italian, steps: [{action: find_place, app: Yelp, values: {query: italian restaurant}, say: [look for an italian restaurant]}, {action: add_event, values: {title: dinner with tom, day: sunday, time: "18:00"}, say: [schedule dinner with tom sunday at six in the evening]}, {action: send_message, app: Messages, values: {contact: Tom Lindqvist, message: dinner sunday at six}, say: [send tom a text saying dinner sunday at six]}]}
    - {goal: plan a taco dinner with ben saturday seven thirty, steps: [{action: find_place, app: Yelp, values: {query: tacos}, say: [where can i get tacos around here]}, {action: add_event, values: {title: dinner with ben, day: saturday, time: "19:30"}, say: [calendar dinner with ben saturday seven thirty pm]}, {action: send_message, app: Messages, values: {contact: Ben Carter, message: dinner saturday at seven thirty}, say: [tell ben dinner saturday at seven thirty]}]}
  - id: meeting
    days: [tue]
    at: "10:15"
    occasions:
    - {goal: set up a budget review with angela on thursday at two, steps: [{action: add_event, values: {title: budget review, day: thursday, time: "14:00"}, say: [add budget review thursday at two pm]}, {action: send_email, app: Outlook, values: {contact: Angela Ruiz, message: budget review is thursday at two}, say: [email angela budget review is thursday at two]}]}
    - {goal: arrange a catch up with priya wednesday at eleven, steps: [{action: add_event, values: {title: catch up, day: wednesday, time: "11:00"}, say: [put a catch up in for wednesday at eleven am]}, {action: send_email, app: Outlook, values: {contact: Priya Nair, message: catch up is wednesday at eleven}, say: [send priya an email saying catch up is wednesday at eleven]}]}
    - {goal: get a handover booked with dave miller friday at ten, steps: [{action: add_event, values: {title: handover, day: friday, time: "10:00"}, say: [schedule handover for friday ten am]}, {action: send_email, app: Outlook, values: {contact: Dave Miller, message: handover is friday at ten}, say: [email dave miller that handover is friday at ten]}]}
    - {goal: i need a planning meeting with angela friday at three, steps: [{action: add_event, values: {title: planning meeting, day: friday, time: "15:00"}, say: [new event planning meeting friday at three pm]}, {action: send_email, app: Outlook, values: {contact: Angela Ruiz, message: planning meeting is friday at three}, say: [write an email to angela saying planning meeting is friday at three]}]}
  noise: [{action: weather, say: is it going to rain later}, {action: battery, say: how much battery have i got}, {action: search, say: look up how to reset a tire pressure light}, {action: set_timer, say: timer for twelve minutes}, {action: add_to_list, say: add washer fluid to my list}, {action: take_note, say: make a note i parked on level four}, {action: find_place, say: where's the nearest gas station}, {action: take_photo, say: take a picture}, {action: call, say: call ben}, {action: play_video, say: show me a video on fixing a leaky faucet},
    {action: set_reminder, say: remind me at six pm to pay the water bill}, {action: read_messages, say: read my texts}, {action: show_calendar, say: what have i got on tomorrow}, {action: mute, say: mute the phone}, {action: search, say: who won the warriors game}, {action: play_music, say: play some fleetwood mac}, {action: set_volume, say: volume to forty}, {action: order_ride, say: get me a ride to the airport}, {action: open_app, say: open the camera}, {action: switch_off, say: turn the wifi off},
    {action: navigate, say: directions to home depot}, {action: pause_media, say: pause that a sec}, {action: read_notifications, say: any notifications}, {action: send_message, say: text tom happy birthday man}, {action: add_event, say: put dentist in for monday at four pm}, {action: search, say: google when daylight saving ends}, {action: add_to_list, say: we need coffee filters put them on the list}, {action: weather, say: how cold is it out}, {action: find_place, say: find a dry cleaner near me}, {action: set_timer, say: give me five minutes on the timer}]

- name: night_nurse
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, Uber, Lyft, Amazon Music, Spotify, YouTube, Netflix, Instagram, Keep, Yelp]
  contacts: [Maria Santos, Maria Kowalski, Dad, Andre Baptiste, Ward Seven, Colleen Shaw, Tita Luz, Kevin Tran]
  habits:
  - {id: to_shift, days: [mon, tue, fri], at: "18:15", jitter: 10, chance: 0.95, from_week: 1, by: voice, name: off to my shift,
    goal: [i'm off to my shift, time for work, got to get to the hospital, another night shift let's go, okay heading in],
    steps: [
    {action: order_ride, app: Lyft, values: {place: Mercy Hospital}, say: [get me a ride to mercy hospital, i need a car to mercy hospital, book a lyft to mercy hospital, order a ride to mercy hospital please, can you get me a cab to mercy hospital, ride to mercy hospital], short: [get my ride, book the car]},
    {action: send_message, app: Messages, values: {contact: Andre Baptiste, message: dinner is in the fridge}, say: [text andre dinner is in the fridge, tell andre dinner is in the fridge, let andre know dinner is in the fridge, message andre that dinner is in the fridge, send andre a text saying dinner is in the fridge, oh and tell andre that dinner is in the fridge], short: [text andre the usual, tell andre about dinner]}]}
  - {id: day_sleep, days: [tue, wed, sat], at: "08:30", jitter: 20, chance: 0.95, from_week: 1, by: voice, name: day sleep,
    goal: [i'm going to crash, shift's over i need to sleep, day sleep, i'm wiped put me to bed, time to sleep it off],
    steps: [
    {action: switch_on, values: {setting: dnd}, say: [do not disturb please, put do not disturb on, turn on do not disturb, i need do not disturb on, set the phone to do not disturb, ugh switch on dnd]},
    {action: set_alarm, values: {time: "15:00"}, say: [wake me up at three pm, alarm for three this afternoon, set an alarm for 3 pm, i need to be up by three pm, get me up at three in the afternoon, three pm alarm], short: [set the alarm, wake me the usual time]},
    {action: play_music, app: Amazon Music, values: {query: brown noise}, say: [play brown noise, put on brown noise, brown noise please, can you play some brown noise, play brown noise on amazon music, start the brown noise], short: [play my noise, put my sleep sound on]}]}
  - {id: get_up, days: [tue, wed, sat], at: "15:10", jitter: 10, chance: 0.85, from_week: 2, by: voice, name: i'm up,
    goal: [okay i'm up, i'm awake what did i miss, catch me up, back from the dead, just woke up],
    steps: [
    {action: switch_off, values: {setting: dnd}, say: [turn off do not disturb, do not disturb off, take it off do not disturb, you can switch do not disturb off now, disable dnd, end do not disturb]},
    {action: read_messages, values: {}, say: [read my messages, did anyone text me, any new texts, read me what came in on messages, check my messages, what messages have i got]},
    {action: weather, values: {}, say: [what's the weather, what's it like outside, is it cold out, how's the weather looking, do i need a jacket, weather please]}]}
  - {id: break, days: [tue, wed, sat], at: "02:15", jitter: 25, chance: 0.85, from_week: 1, by: hand, name: break time,
    goal: [i'm on my break, break time, finally sitting down open my stuff, open my break apps, taking my thirty],
    steps: [
    {action: open_app, app: WhatsApp, values: {}, say: [open whatsapp, go to whatsapp, whatsapp please, pull up whatsapp, let me see whatsapp, can you open whatsapp]},
    {action: open_app, app: Instagram, values: {}, say: [open instagram, open insta, now instagram, bring up instagram, take me to instagram, launch instagram]}]}
  singles:
  - {id: alarm, days: [wed, sat, sun], at: "23:00", jitter: 30, chance: 0.85, steps: [{action: set_alarm, values: {time: "09:00"}, say: [alarm for nine am, wake me at nine tomorrow, set an alarm for nine in the morning, don't let me sleep past nine am, get me up at 9 am, put an alarm on for nine tomorrow morning], short: [set my morning alarm, alarm for tomorrow]}]}
  - {id: call_maria, days: [thu, sun], at: "17:00", jitter: 45, chance: 0.85, steps: [{action: call, values: {contact: Maria Santos}, say: [call maria, phone maria, can you ring maria, i want to talk to maria, dial maria, call maria santos]}]}
  - {id: tita, days: [mon, thu, sat], at: "20:30", jitter: 20, chance: 0.75, steps: [{action: send_message, app: WhatsApp, values: {contact: Tita Luz, message: good morning from here}, say: [message tita luz good morning from here, tell tita luz good morning from here, send good morning from here to tita luz, whatsapp tita luz good morning from here, text tita good morning from here, send tita luz a message saying good morning from here], short: [say hi to tita, message tita luz]}]}
  - {id: dad_safe, days: [tue, wed, sat], at: "07:45", jitter: 10, chance: 0.8, steps: [{action: send_message, app: Messages, varies: true, values: {contact: Dad, message: home safe}, say: [text dad home safe, tell dad i'm home safe, let dad know i got home, message dad made it home, send dad a text saying home safe, text my dad i'm back safe], short: [let dad know, text dad]}]}
  goals:
  - id: swap
    days: [thu]
    at: "11:00"
    occasions:
    - {goal: i'm covering for colleen sunday at seven pm sort that out, steps: [{action: add_event, values: {title: cover for colleen, day: sunday, time: "19:00"}, say: [add cover for colleen on sunday at seven pm]}, {action: send_message, app: Messages, values: {contact: Colleen Shaw, message: i can cover sunday}, say: [text colleen i can cover sunday]}]}
    - {goal: set me up to cover kevin's shift saturday at seven pm, steps: [{action: add_event, values: {title: cover for kevin, day: saturday, time: "19:00"}, say: [put cover for kevin in the calendar saturday seven pm]}, {action: send_message, app: Messages, values: {contact: Kevin Tran, message: i can cover saturday}, say: [tell kevin i can cover saturday]}]}
    - {goal: i'll take maria kowalski's shift sunday at three, steps: [{action: add_event, values: {title: cover for maria, day: sunday, time: "15:00"}, say: [schedule cover for maria sunday three pm]}, {action: send_message, app: Messages, values: {contact: Maria Kowalski, message: i can cover sunday}, say: [message maria kowalski i can cover sunday]}]}
    - {goal: covering for colleen again wednesday at seven pm, steps: [{action: add_event, values: {title: cover for colleen, day: wednesday, time: "19:00"}, say: [new event cover for colleen wednesday at 7 pm]}, {action: send_message, app: Messages, values: {contact: Colleen Shaw, message: i can cover wednesday}, say: [let colleen know i can cover wednesday]}]}
  - id: cook
    days: [sun]
    at: "13:00"
    occasions:
    - {goal: i want to make chicken adobo this week, steps: [{action: search, values: {query: chicken adobo recipe}, say: [look up a chicken adobo recipe]}, {action: add_to_list, values: {item: chicken thighs}, say: [add chicken thighs to my shopping list]}, {action: set_reminder, values: {title: start cooking, time: "18:00"}, say: [remind me to start cooking at six pm]}]}
    - {goal: let's meal prep lentil soup, steps: [{action: search, values: {query: lentil soup recipe}, say: [search for a lentil soup recipe]}, {action: add_to_list, values: {item: red lentils}, say: [put red lentils on the list]}, {action: set_reminder, values: {title: start cooking, time: "18:00"}, say: [at six pm remind me to start cooking]}]}
    - {goal: help me get ready to make turkey chili, steps: [{action: search, values: {query: turkey chili recipe}, say: [google turkey chili recipe]}, {action: add_to_list, values: {item: ground turkey}, say: [ground turkey on the shopping list please]}, {action: set_reminder, values: {title: start cooking, time: "17:30"}, say: [remind me at five thirty pm to start cooking]}]}
    - {goal: this week's meal prep is baked ziti, steps: [{action: search, values: {query: baked ziti recipe}, say: [find me a baked ziti recipe]}, {action: add_to_list, values: {item: ricotta}, say: [add ricotta to the list]}, {action: set_reminder, values: {title: start cooking, time: "18:00"}, say: [set a reminder to start cooking at 6 pm]}]}
  noise: [{action: search, say: look up compression socks reviews}, {action: battery, say: am i about to run out of battery}, {action: set_timer, say: fifteen minute timer}, {action: take_note, say: note down locker code four four one nine}, {action: find_place, say: is there a pharmacy open near me}, {action: call, say: call ward seven}, {action: play_music, say: play some sza}, {action: play_video, say: find a video of lower back stretches}, {action: set_brightness, say: brightness to thirty}, {action: mute, say: silence my phone},
    {action: show_calendar, say: what's on my calendar friday}, {action: set_reminder, say: remind me at four pm to renew my license}, {action: add_to_list, say: add hand cream to my list}, {action: take_photo, say: snap a photo}, {action: open_app, say: open netflix}, {action: navigate, say: how do i get to the post office}, {action: switch_on, say: turn the wifi back on}, {action: read_notifications, say: read out my notifications}, {action: search, say: what's seventy kilos in pounds}, {action: send_email, say: email colleen i finished the training module},
    {action: pause_media, say: stop the music}, {action: set_volume, say: set the volume to sixty}, {action: find_place, say: find a nail salon}, {action: add_event, say: add eye exam thursday at two pm}, {action: switch_off, say: bluetooth off}, {action: send_message, say: text kevin you left your badge}, {action: set_timer, say: time forty minutes for the laundry}, {action: search, say: search flights to manila in march}, {action: take_note, say: jot down ask about vacation days}, {action: open_app, say: open gmail}]

- name: student
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, Telegram, Citymapper, Spotify, Deezer, YouTube, Instagram, Duolingo, Keep, Uber, Outlook, Netflix]
  contacts: [Sam Whitfield, Sam Adeyemi, Mum, Yuki Mori, Professor Hale, Niamh Doyle, Oscar Bell, Farah Aziz]
  habits:
  - {id: to_campus, days: [mon, tue, thu, fri], at: "09:15", jitter: 15, chance: 0.85, from_week: 1, by: voice, name: uni time,
    goal: [i'm off to uni, going to lectures, right campus let's go, get me to class, uni time],
    steps: [
    {action: show_calendar, values: {}, say: [what have i got today, show my calendar, what's on today, what's my schedule looking like, check my calendar, have i got anything on today]},
    {action: navigate, app: Citymapper, values: {place: Gower Street}, say: [how do i get to gower street, directions to gower street, get me to gower street, quickest way to gower street, citymapper to gower street, route to gower street please], short: [directions please, get my route up]},
    {action: play_music, app: Spotify, values: {query: discover weekly}, say: [play discover weekly, stick discover weekly on, put on my discover weekly, can i have discover weekly, erm play my discover weekly, shuffle discover weekly], short: [play my music, tunes please]}]}
  - {id: study, days: [mon, tue, wed, thu, sun], at: "15:00", jitter: 40, chance: 0.8, from_week: 1, by: voice, name: study mode,
    goal: [study mode, okay i need to lock in, time to revise, let's get some work done, i'm starting a study session],
    steps: [
    {action: switch_on, values: {setting: dnd}, say: [do not disturb on, put me on do not disturb, turn dnd on, stick do not disturb on, can you turn on do not disturb, activate do not disturb]},
    {action: play_music, app: Spotify, values: {query: lofi beats}, say: [play lofi beats, put some lofi beats on, lofi beats please, play like lofi beats, give me lofi beats, play lofi beats on spotify], short: [play my study music, music on]},
    {action: set_timer, values: {seconds: 1500}, say: [timer for twenty five minutes, set a 25 minute timer, twenty five minutes on the clock, count down twenty five minutes, start a timer for twenty five mins, time me for twenty five minutes], short: [start the timer, usual timer]}]}
  - {id: bed_scroll, days: [mon, tue, wed, thu, fri, sat, sun], at: "23:05", jitter: 20, chance: 0.85, from_week: 1, by: hand, name: night apps,
    goal: [open my night apps, streak and scroll, do my before bed apps, time for my streak and stuff, the usual late night apps],
    steps: [
    {action: open_app, app: Duolingo, values: {}, say: [open duolingo, duolingo, get duolingo up, go on duolingo, launch duolingo, open up duolingo quick]},
    {action: open_app, app: Instagram, values: {}, say: [open instagram, insta please, go on instagram, open insta, now open instagram, bring instagram up]}]}
  - {id: cafe_shift, days: [wed, sat], at: "10:30", jitter: 10, chance: 0.95, from_week: 3, by: voice, name: cafe shift,
    goal: [going to my cafe shift, i've got work, off to make coffees, cafe shift, heading to the cafe job],
    steps: [
    {action: navigate, app: Citymapper, values: {place: Exmouth Market}, say: [directions to exmouth market, get me to exmouth market, how do i get to exmouth market from here, take me to exmouth market, best way to exmouth market, navigate to exmouth market], short: [get the route, directions]},
    {action: send_message, app: Messages, varies: true, values: {contact: Farah Aziz, message: on my way}, say: [text farah on my way, tell farah i'm on my way, message farah just set off, let farah know i'm coming, send farah on my way, text farah be there soon], short: [tell farah, let farah know]}]}
  singles:
  - {id: alarm, days: [sun, mon, wed, thu], at: "23:45", jitter: 10, chance: 0.9, steps: [{action: set_alarm, values: {time: "08:15"}, say: [alarm for quarter past eight in the morning, wake me at eight fifteen, set an alarm for eight fifteen am, "alarm 8:15 am", i've got to be up at quarter past eight, can you wake me up at eight fifteen tomorrow], short: [set my alarm, alarm on]}]}
  - {id: sam_home, days: [mon, wed, fri], at: "18:20", jitter: 40, chance: 0.8, steps: [{action: send_message, app: Messages, values: {contact: Sam Adeyemi, message: are you home}, say: [text sam are you home, message sam are you home, ask sam are you home, send sam a text saying are you home, send are you home to sam, text sam adeyemi are you home]}]}
  - {id: yuki, days: [tue, thu], at: "12:15", jitter: 20, chance: 0.85, steps: [{action: send_message, app: Telegram, varies: true, values: {contact: Yuki Mori, message: want to get lunch}, say: [message yuki want to get lunch, ask yuki if she wants lunch, telegram yuki want to get lunch, text yuki fancy lunch, send yuki a message saying want to get lunch, message yuki lunch in a bit], short: [ask yuki about lunch, message yuki]}]}
  - {id: mum, days: [sun], at: "18:30", jitter: 45, chance: 0.9, steps: [{action: call, values: {contact: Mum}, say: [call mum, ring my mum, phone mum, give mum a ring, i should call mum, can you ring mum]}]}
  goals:
  - id: deadline
    days: [mon]
    at: "13:15"
    occasions:
    - {goal: my stats essay is due friday at noon get me organised, steps: [{action: add_event, values: {title: stats essay due, day: friday, time: "12:00"}, say: [add stats essay due friday at noon]}, {action: set_reminder, values: {title: start stats essay, time: "19:00"}, say: [remind me at seven pm to start stats essay]}]}
    - {goal: new deadline lab report thursday at four, steps: [{action: add_event, values: {title: lab report due, day: thursday, time: "16:00"}, say: [put lab report due in my calendar thursday four pm]}, {action: set_reminder, values: {title: start lab report, time: "19:00"}, say: [remind me to start lab report at seven tonight]}]}
    - {goal: i've got a problem set due wednesday at five, steps: [{action: add_event, values: {title: problem set due, day: wednesday, time: "17:00"}, say: [calendar problem set due wednesday at five pm]}, {action: set_reminder, values: {title: start problem set, time: "19:00"}, say: [reminder for seven pm start problem set]}]}
    - {goal: sort my poster deadline it's friday at ten, steps: [{action: add_event, values: {title: poster due, day: friday, time: "10:00"}, say: [add an event poster due friday ten am]}, {action: set_reminder, values: {title: start poster, time: "20:00"}, say: [remind me at eight pm to start poster]}]}
  - id: night_out
    days: [fri]
    at: "16:30"
    occasions:
    - {goal: organise drinks with niamh saturday at eight, steps: [{action: find_place, app: Maps, values: {query: cheap pubs}, say: [find cheap pubs near me]}, {action: add_event, values: {title: drinks with niamh, day: saturday, time: "20:00"}, say: [add drinks with niamh saturday eight pm]}, {action: send_message, app: Messages, values: {contact: Niamh Doyle, message: drinks saturday at eight}, say: [text niamh drinks saturday at eight]}]}
    - {goal: plan karaoke with yuki on saturday at nine, steps: [{action: find_place, app: Maps, values: {query: karaoke bar}, say: [is there a karaoke bar round here]}, {action: add_event, values: {title: karaoke with yuki, day: saturday, time: "21:00"}, say: [put karaoke with yuki in for saturday at nine pm]}, {action: send_message, app: Telegram, values: {contact: Yuki Mori, message: karaoke saturday at nine}, say: [message yuki karaoke saturday at nine]}]}
    - {goal: sort bowling with oscar sunday at seven, steps: [{action: find_place, app: Maps, values: {query: bowling alley}, say: [nearest bowling alley]}, {action: add_event, values: {title: bowling with oscar, day: sunday, time: "19:00"}, say: [schedule bowling with oscar sunday seven pm]}, {action: send_message, app: Messages, values: {contact: Oscar Bell, message: bowling sunday at seven}, say: [tell oscar bowling sunday at seven]}]}
    - {goal: let's do cocktails with sam whitfield saturday at eight, steps: [{action: find_place, app: Maps, values: {query: cocktail bar}, say: [find a cocktail bar]}, {action: add_event, values: {title: cocktails with sam, day: saturday, time: "20:00"}, say: [add cocktails with sam to my calendar saturday at 8 pm]}, {action: send_message, app: Messages, values: {contact: Sam Whitfield, message: cocktails saturday at eight}, say: [text sam whitfield cocktails saturday at eight]}]}
  noise: [{action: search, say: how do you cite a podcast in harvard style}, {action: weather, say: do i need an umbrella}, {action: battery, say: what's my battery on}, {action: set_timer, say: nine minutes for the pasta}, {action: add_to_list, say: add loo roll to the list}, {action: take_photo, say: take a selfie}, {action: play_video, say: play a video explaining eigenvectors}, {action: send_email, say: email professor hale i'll miss the seminar}, {action: order_ride, say: get me an uber to euston}, {action: find_place, say: nearest cash machine},
    {action: take_note, say: note that the exam is in room b twelve}, {action: open_app, say: open netflix}, {action: set_volume, say: volume eighty}, {action: mute, say: put it on mute}, {action: read_messages, say: has anyone messaged me}, {action: call, say: ring oscar}, {action: set_reminder, say: remind me at five pm to return my library books}, {action: switch_on, say: turn bluetooth on}, {action: search, say: look up railcard prices}, {action: play_music, say: play the new charli xcx album},
    {action: pause_media, say: pause}, {action: set_brightness, say: brightness to a hundred}, {action: read_notifications, say: what were those notifications}, {action: add_event, say: add haircut wednesday at five pm}, {action: switch_off, say: turn off wifi it's rubbish}, {action: search, say: can you freeze cooked rice}, {action: send_message, say: text niamh i've got your charger}, {action: find_place, say: find somewhere that does printing}, {action: open_app, say: open outlook}, {action: weather, say: what's the weather at the weekend}]

- name: retiree
  apps: [Phone, Messages, Clock, Calendar, Camera, Chrome, Maps, Gmail, WhatsApp, YouTube, YouTube Music, Amazon Music, Photos, Keep, Tripadvisor, Uber, Zoom]
  contacts: [Margaret Ellis, Margaret Boyd, Helen Price, Doctor Rao, Stuart Price, Lily Price, Alan Frost, Jean Cooper]
  habits:
  - {id: breakfast, days: [mon, tue, wed, thu, fri, sat, sun], at: "08:00", jitter: 20, chance: 0.9, from_week: 1, by: voice, name: good morning,
    goal: [good morning, let's start the day shall we, i'm up and about, do my morning things please, morning dear what's the day got for me],
    steps: [
    {action: weather, values: {}, say: [what's the weather doing today, is it going to be fine today, tell me the forecast please, will it rain today, what sort of weather are we having, could i have the weather]},
    {action: show_calendar, values: {}, say: [what's in my diary today, have i any appointments, show me my calendar please, what am i doing today, is there anything on the calendar, let me see today's appointments]},
    {action: play_music, app: Amazon Music, values: {query: vivaldi}, say: [play some vivaldi please, i'd like to hear vivaldi, could you put vivaldi on, let's have a bit of vivaldi, play vivaldi, some vivaldi would be nice], short: [put my music on, some music please]}]}
  - {id: exercises, days: [mon, wed, fri], at: "10:30", jitter: 20, chance: 0.85, from_week: 2, by: voice, name: my exercises,
    goal: [time for my exercises, i'd better do my stretches, let's do the yoga, exercise time, i'm ready for my keep fit],
    steps: [
    {action: set_volume, values: {level: 90}, say: [turn the volume up to ninety, volume ninety please, set the sound to ninety percent, put the volume at ninety, could you make the volume ninety, i want the volume on ninety], short: [turn it up, nice and loud please]},
    {action: play_video, app: YouTube, values: {query: chair yoga}, say: [play a chair yoga video, show me chair yoga on youtube, put the chair yoga video on, i'd like to watch chair yoga, find me a video of chair yoga, could i watch the chair yoga], short: [put my video on, play the usual video]}]}
  - {id: bridge, days: [tue, thu], at: "13:30", jitter: 10, chance: 0.9, from_week: 1, by: voice, name: bridge club,
    goal: [i'm off to bridge, it's bridge this afternoon, time for bridge club, get me ready for bridge, i'm going to play cards],
    steps: [
    {action: order_ride, app: Uber, values: {place: St Anne's Hall}, say: [get me a taxi to st anne's hall, i need a car to st anne's hall, would you book a ride to st anne's hall, order an uber to st anne's hall, a taxi to st anne's hall please, call me a cab to st anne's hall], short: [get my taxi, book the car please]},
    {action: send_message, app: Messages, values: {contact: Jean Cooper, message: save me a seat}, say: [text jean save me a seat, send a message to jean saying save me a seat, tell jean save me a seat, would you text jean and say save me a seat, message jean cooper save me a seat, a text to jean please save me a seat], short: [send jean the usual, let jean know]}]}
  - {id: family_pictures, days: [mon, tue, wed, thu, fri, sat, sun], at: "19:15", jitter: 25, chance: 0.75, from_week: 1, by: hand, name: family news,
    goal: [let me see the family news, any pictures of the grandchildren, open my family things, let's see what the family's been up to, family catch up],
    steps: [
    {action: open_app, app: WhatsApp, values: {}, say: [open whatsapp please, could you open whatsapp, i'd like whatsapp, go into whatsapp, show me whatsapp, open the whatsapp]},
    {action: open_app, app: Photos, values: {}, say: [open photos, open my photos please, now the photos app, go into photos, could you bring up photos, let me see photos]}]}
  singles:
  - {id: alarm, days: [sun, mon, tue, wed, thu, fri], at: "22:00", jitter: 20, chance: 0.85, steps: [{action: set_alarm, values: {time: "07:30"}, say: [wake me at half past seven please, set the alarm for seven thirty in the morning, i'd like an alarm at half seven tomorrow morning, alarm for seven thirty am, would you wake me at seven thirty, put the alarm on for half past seven in the morning], short: [set the alarm please, wake me as usual]}]}
  - {id: margaret, days: [mon, wed, sat], at: "16:00", jitter: 30, chance: 0.85, steps: [{action: call, values: {contact: Margaret Boyd}, say: [ring margaret, telephone margaret please, i'd like to speak to margaret, call margaret, would you phone margaret for me, ring margaret boyd]}]}
  - {id: helen, days: [mon, tue, wed, thu, fri], at: "09:20", jitter: 15, chance: 0.8, steps: [{action: send_message, app: WhatsApp, varies: true, values: {contact: Helen Price, message: all well here}, say: [tell helen all well here, message helen all well here, let helen know i'm fine, send helen a whatsapp saying all well here, send a message to helen all is well, text helen all fine this morning], short: [check in with helen, send helen my message]}]}
  - {id: tablets, days: [mon, tue, wed, thu, fri, sat, sun], at: "17:30", jitter: 25, chance: 0.7, steps: [{action: set_reminder, values: {title: take my tablets, time: "21:00"}, say: [remind me to take my tablets at nine tonight, at nine pm remind me to take my tablets, set a reminder for nine this evening to take my tablets, don't let me forget to take my tablets at nine pm, would you remind me at nine pm to take my tablets, reminder please take my tablets nine pm], short: [remind me about my tablets, the tablets reminder please]}]}
  goals:
  - id: outing
    days: [wed]
    at: "12:00"
    occasions:
    - {goal: arrange a trip to a garden centre with alan on saturday at eleven, steps: [{action: find_place, app: Tripadvisor, values: {query: garden centre}, say: [find a nice garden centre nearby]}, {action: add_event, values: {title: outing with alan, day: saturday, time: "11:00"}, say: [put outing with alan in the diary for saturday at eleven am]}, {action: call, values: {contact: Alan Frost}, say: [now ring alan]}]}
    - {goal: i'd like to take jean to a tea room on friday at three, steps: [{action: find_place, app: Tripadvisor, values: {query: tea room}, say: [is there a tea room near here]}, {action: add_event, values: {title: outing with jean, day: friday, time: "15:00"}, say: [add outing with jean friday at three pm]}, {action: call, values: {contact: Jean Cooper}, say: [telephone jean please]}]}
    - {goal: organise a museum outing with lily sunday at two, steps: [{action: find_place, app: Tripadvisor, values: {query: museums}, say: [what museums are nearby]}, {action: add_event, values: {title: outing with lily, day: sunday, time: "14:00"}, say: [put outing with lily on the calendar sunday at two pm]}, {action: call, values: {contact: Lily Price}, say: [call lily]}]}
    - {goal: plan an outing to a gallery with margaret ellis saturday at ten, steps: [{action: find_place, app: Tripadvisor, values: {query: art gallery}, say: [find me an art gallery]}, {action: add_event, values: {title: outing with margaret, day: saturday, time: "10:00"}, say: [add outing with margaret for saturday ten in the morning]}, {action: call, values: {contact: Margaret Ellis}, say: [ring margaret ellis]}]}
  - id: lift
    days: [mon]
    at: "14:30"
    occasions:
    - {goal: i've the optician on friday at nine and i'll need stuart to drive me, steps: [{action: add_event, values: {title: optician, day: friday, time: "09:00"}, say: [put optician in for friday at nine am]}, {action: send_message, app: Messages, values: {contact: Stuart Price, message: can you drive me friday at nine}, say: [text stuart can you drive me friday at nine]}]}
    - {goal: sort out a lift with stuart for my blood test thursday at ten, steps: [{action: add_event, values: {title: blood test, day: thursday, time: "10:00"}, say: [add blood test on thursday at ten am]}, {action: send_message, app: Messages, values: {contact: Stuart Price, message: can you drive me thursday at ten}, say: [send stuart a message saying can you drive me thursday at ten]}]}
    - {goal: dentist on wednesday at two see if helen can take me, steps: [{action: add_event, values: {title: dentist, day: wednesday, time: "14:00"}, say: [dentist in the diary wednesday two pm please]}, {action: send_message, app: WhatsApp, values: {contact: Helen Price, message: can you drive me wednesday at two}, say: [message helen can you drive me wednesday at two]}]}
    - {goal: i need a lift from stuart to the hearing clinic friday at four, steps: [{action: add_event, values: {title: hearing clinic, day: friday, time: "16:00"}, say: [add hearing clinic to my calendar friday at four pm]}, {action: send_message, app: Messages, values: {contact: Stuart Price, message: can you drive me friday at four}, say: [ask stuart can you drive me friday at four]}]}
  noise: [{action: search, say: when should one prune roses}, {action: set_timer, say: time four minutes for my egg}, {action: add_to_list, say: put marmalade on the shopping list}, {action: battery, say: does this phone need charging}, {action: call, say: ring doctor rao}, {action: take_photo, say: take a photograph please}, {action: take_note, say: make a note the spare key is with alan}, {action: read_messages, say: read me my messages}, {action: set_brightness, say: put the brightness up to eighty}, {action: find_place, say: where is the nearest post office},
    {action: search, say: look up how old david attenborough is}, {action: open_app, say: open zoom please}, {action: pause_media, say: oh do pause that}, {action: set_reminder, say: remind me at six pm to put the bins out}, {action: send_email, say: email stuart the boiler man has been}, {action: switch_on, say: switch the wifi on}, {action: play_video, say: show me a video of steam trains}, {action: mute, say: mute the telephone}, {action: read_notifications, say: read my notifications would you}, {action: navigate, say: directions to the library},
    {action: search, say: what's the capital of paraguay}, {action: add_to_list, say: add second class stamps to my list}, {action: play_music, say: play moon river}, {action: set_timer, say: set a timer for an hour}, {action: send_message, say: text lily good luck in your exam}, {action: switch_off, say: turn aeroplane mode off}, {action: add_event, say: put chimney sweep in for tuesday at ten am}, {action: take_note, say: write down the meter reading is five two eight one}, {action: find_place, say: find a shoe repairer}, {action: search, say: search for the price of a television licence}]
