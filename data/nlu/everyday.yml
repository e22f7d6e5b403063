# Model-written requests for every action, worded apart from the topic files.
version: "3.1"

nlu:
  - intent: add_event
    examples: |
      - Please put [job interview](title) on my calendar for March 9 at 1:30 PM.
      - put [team meeting](title) in my calendar for friday at ten am
      - create a calendar event [eye test](title) march twentieth at nine forty am
      - Schedule [lunch](title) with [Zoe](contact) for Wednesday at noon.
      - add an appointment called [blood test](title) tomorrow at eight twenty am
      - New calendar event: [project review](title), today at 4 PM.
      - Could you schedule [one-on-one](title) with [Kwame Dubois](contact) for tomorrow at 4:30 PM?
      - schedule [haircut](title) tomorrow at eleven thirty am
      - Put [parents' evening](title) in my diary for March 12th at 6 pm.
      - Add [Hannah's birthday party](title) to my calendar on March 14th at 7:30 pm.
      - schedule [drinks](title) with [nick](contact) tonight at eight
      - book [physio](title) into my calendar on thursday at two fifteen pm
      - Create an event called [book club](title) on Thursday at 7 PM.
      - can you add [dinner](title) with [grandma](contact) to my calendar for sunday at six pm
      - Block out tomorrow at 2 pm for [deep work](title) on my calendar.
      - set up an event called [piano lesson](title) for wednesday at five pm
      - Add an event for Friday at 8 pm called [movie night](title).
      - Add to my calendar: [vet visit](title), Wednesday, 9:15 am.
      - add [dentist appointment](title) to my calendar tomorrow at three pm
      - stick [pub quiz](title) in the diary for thursday at eight in the evening
      - I've got [football practice](title) Saturday at 10 am, add it to my calendar.
      - On Thursday at 11 AM, add [boiler inspection](title) to my calendar.
      - Pencil in [coffee](title) with [Marcus](contact) for tomorrow at 10 a.m.
      - put [flight to denver](title) on the calendar friday at six am
      - calendar [budget call](title) for three this afternoon
      - make a calendar entry for [car service](title) on wednesday at eight am
      - add [yoga](title) to the calendar on saturday at nine in the morning

  - intent: battery
    examples: |
      - Check the battery percentage, please.

  - intent: brightness_down
    examples: |
      - Lower the brightness a little, please.
      - The screen's hurting my eyes, dim it.
      - my screen is way too bright
      - make the display darker

  - intent: brightness_up
    examples: |
      - I can't see the screen in this sun, turn the brightness up.
      - Can you brighten the display a bit?

  - intent: call
    examples: |
      - I need to speak to [Callum Khan](contact), call her.
      - Put me through to [Dina](contact).
      - I'd like to talk to [Mum](contact) on the phone.
      - dial [kwame khan](contact)
      - um call [marcus patel](contact) please
      - Ring [Mom](contact).
      - could you ring [ingrid rossi](contact)
      - Phone [Marcus](contact) now.
      - Get [Omar Novak](contact) on the line.
      - I haven't spoken to [Grandad](contact) all week, give her a ring.
      - Let's give [Arjun](contact) a call.
      - give [marcus larsen](contact) a bell
      - give [mom](contact) a call would you
      - Please phone [Kwame Patel](contact).
      - i want to call [oliver](contact)
      - Okay, call my [dad](contact), thanks.
      - place a call to [wendy khan](contact)
      - try calling my [grandma](contact)
      - phone [will dubois](contact) please
      - Call [Kwame](contact) back.
      - get [nick](contact) on the phone
      - Can you call [Priya Dubois](contact) for me?
      - start a call with [niamh garcia](contact)
      - hey can you call [niamh novak](contact) real quick
      - Make a phone call to [Luca Kim](contact).
      - Give [Tessa](contact) a ring.
      - ring up [beth](contact) for me
      - Would you be so kind as to telephone [Jade Silva](contact)?
      - Give [Luca Larsen](contact) a buzz.
      - ring [arjun](contact)
      - Call [Callum](contact)'s mobile.
      - i'm running late so call [tom](contact)
      - call [yusuf](contact) on his cell

  - intent: cancel_alarm
    examples: |
      - scrap the morning alarm
      - I don't need the alarm anymore, get rid of it.
      - turn off my alarm for tomorrow
      - Switch my alarm off.
      - Can you cancel the alarm I set?
      - remove the alarm please
      - it's a day off tomorrow so get rid of the alarm
      - no work in the morning, ditch my alarm
      - I'm already up so bin the alarm
      - the trip's off, so drop my 5 am alarm
      - I want to sleep in, kill the alarm
      - scrap my morning alarm

  - intent: cancel_timer
    examples: |
      - clear my timer please
      - turn the timer off
      - Delete my timer.
      - Can you cancel that timer?
      - Never mind the timer, cancel it.
      - Kill the countdown.
      - the eggs are done so scrap the timer
      - I took it out early, ditch the timer

  - intent: find_place
    examples: |
      - Find me a [barber](place) nearby, please.
      - Show me [Italian restaurants](place) around here.
      - nearest [petrol station](place)
      - Find [parking](place) near me on [Maps](app).
      - Where can I find a [public toilet](place) around here?
      - Locate the nearest [hospital](place).
      - i need to find a [dentist](place) in the area
      - Help me find the closest [library](place).
      - show [hardware stores](place) on [maps](app)
      - find a [fish and chip shop](place) near me
      - Is there a [cash machine](place) nearby?
      - where is the nearest [post office](place)
      - find [coffee shops](place) near me
      - any [pubs](place) nearby
      - what's the closest [bank](place)
      - are there any [playgrounds](place) close to me
      - Where's the closest [pharmacy](place)?
      - um where's the nearest [starbucks](place)
      - I'm looking for a [dry cleaner](place) close by.
      - Use [Yelp](app) to find [brunch spots](place).
      - look for [sushi](place) on [yelp](app)

  - intent: go_back
    examples: |
      - Oops, go back a page.
      - press the back button
      - Return to the previous screen.
      - take me to the previous page
      - Can you go back to the last screen?
      - Back one screen.

  - intent: go_home
    examples: |
      - show my homescreen
      - back to the main screen
      - Get out of this and show the home screen.
      - Return to the phone's home screen.
      - Home screen, please.
      - take me back to my home screen

  - intent: hang_up
    examples: |
      - okay end this call
      - Hang up the phone, please.
      - we're done talking you can hang up now
      - Drop this call.

  - intent: mute
    examples: |
      - can you mute the volume
      - Silence the audio, please.

  - intent: navigate
    examples: |
      - I want to head to [Edinburgh Castle](place), start the directions.
      - show me the way to [tesco](place)
      - Navigate to the nearest [Walgreens](place).
      - I need directions to [St Mary's Hospital](place).
      - get directions to [ikea](place)
      - guide me to [city hall](place)
      - directions to [work](place)
      - um navigate to [maple avenue](place) please
      - could you direct me to [costco](place)
      - take me to [union station](place)
      - which way to [victoria coach station](place)
      - Can you navigate me to [Wembley Stadium](place)?
      - navigate to [heathrow airport](place)
      - Plot a route to [Yosemite](place).
      - give me directions to [manchester piccadilly](place)
      - Drive to [42 Elm Street](place).
      - Start navigation to [Golden Gate Bridge](place).
      - How do I get to [Trafalgar Square](place)?
      - What's the best route to [Brighton](place)?
      - Please give me turn-by-turn directions to [Fenway Park](place).
      - Directions to [Central Park](place), please.
      - Let's drive to [Santa Monica Pier](place).
      - take me to the nearest [car wash](place)
      - i'm lost how do i get to [king's cross](place)
      - route to [boston](place)
      - I'm running late, so get me directions to [the clinic](place)

  - intent: next_track
    examples: |
      - skip to the next tune please
      - Can we move on to the next track?

  - intent: open_app
    examples: |
      - Can I have [Chrome](app) open, please?
      - hop over to [youtube](app)
      - let's go into [whatsapp](app)
      - i need to get into my [photos](app) app
      - open up [maps](app) for me would you
      - load [spotify](app)
      - I'd like to open [Keep](app).
      - Run [Yelp](app).
      - Start [YouTube](app)
      - [yelp](app) app please
      - Switch to [Messages](app).
      - Hey, pop [Gmail](app) open for me.
      - Show me the [Photos](app) app.
      - Could you open the [Camera](app) app for me?
      - just open the [uber](app) app
      - Take me into [Settings](app).
      - Launch [Chrome](app), please.
      - get [whatsapp](app) up on the screen
      - can you bring up the [calendar](app) app
      - Fire up [Telegram](app).
      - get [Telegram](app) up on screen
      - put [Maps](app) up on the screen
      - get the [calculator](app) up
      - bring [instagram](app) up on my screen
      - get [Spotify](app) up for me
      - get [gmail](app) going

  - intent: open_site
    examples: |
      - load the website [github dot com](site)
      - [craigslist.org](site), please
      - I want to have a look at [theguardian.com](site).
      - take me to [reddit dot com](site)
      - Can you pull up [nytimes.com](site)?
      - go to [wikipedia dot org](site)
      - open [amazon dot co dot uk](site)
      - Open [bbc.co.uk](site)
      - browse to [ebay dot com](site)
      - Open the site [allrecipes.com](site) for me.
      - head over to [nasa dot gov](site)
      - bring up [gov dot uk](site) please
      - Go to [imdb.com](site) in the browser.
      - Visit [espn.com](site).

  - intent: order_ride
    examples: |
      - I need a taxi to [15 Park Road](place), please.
      - Book an Uber to take me to [Dodger Stadium](place).
      - grab me a cab to [grand central](place)
      - Get me an Uber to [Times Square](place).
      - uber to [oxford street](place)
      - get me a ride to [jfk](place)
      - Could you get me a minicab?
      - Hail a ride to [Madison Square Garden](place).
      - book a cab to [paddington station](place)
      - Can you book me a taxi to [Gatwick](place)?
      - request a ride to [downtown](place)
      - get a car to pick me up
      - Order a taxi.
      - get me a cab to [London Euston Square](place)
      - sort out a ride to [Glasgow Queen Street](place)
      - book a taxi to [Newark Liberty International](place)

  - intent: pause_media
    examples: |
      - pause the song for a second
      - Hold the music, someone's at the door.
      - Can you pause this video?

  - intent: pause_timer
    examples: |
      - Freeze the countdown.
      - Pause timer, please.
      - can you pause my timer for a sec

  - intent: play_music
    examples: |
      - Play the album [Abbey Road](query).
      - Play [Mr. Brightside](query) for me.
      - It's too quiet in here, play some tunes.
      - play [lo fi beats](query) on [spotify](app)
      - i want to listen to [fleetwood mac](query)
      - play songs by [dolly parton](query)
      - I'd like to hear [Clair de Lune](query).
      - throw on some [drake](query)
      - Can you play [Hotel California by the Eagles](query)?
      - Play [Bohemian Rhapsody](query) on [Spotify](app).
      - Could you put on [Dancing Queen](query), please?
      - play me a song
      - Let's hear some [Motown](query).
      - stick on some [oasis](query)
      - put on some [jazz](query)
      - Play me some [country](query).
      - Start playing [Beethoven](query) on [Spotify](app).
      - Use [Spotify](app) to play [Simon and Garfunkel](query).
      - I'm in the mood for some [Bob Marley](query).
      - can i hear some [classic rock](query)
      - shuffle [kendrick lamar](query)
      - On [Spotify](app), play [Billie Eilish](query).
      - um play something by [adele](query)
      - listen to [arctic monkeys](query)
      - play the song [rolling in the deep](query)
      - I fancy some [blues](query), stick some on
      - I feel like [salsa](query), put some on
      - I love [Nina Simone](query), play her for me
      - time for a bit of [funk](query), get it going
      - I could do with some [piano music](query), play some

  - intent: play_video
    examples: |
      - could you play [ten minute workout](query) on [youtube](app) please
      - Find a video on [how to tie a tie](query).
      - Can you pull up a video of [otters holding hands](query)?
      - I'd like to see a video of [the moon landing](query).
      - Put on [Peppa Pig](query) on [YouTube](app).
      - i want to watch [minecraft speedruns](query) on [youtube](app)
      - get me a [youtube](app) video on [folding fitted sheets](query)
      - show me a video about [fixing a leaky tap](query)
      - Show me videos of [the northern lights](query).
      - Play a video about [black holes](query).
      - Find me some videos about [van life](query).
      - Show me clips of [Messi free kicks](query).
      - [youtube](app) [how to change a tyre](query)
      - On [YouTube](app), play [Baby Shark](query).
      - let's watch [mr bean](query) on [youtube](app)
      - watch [nba highlights](query) on [youtube](app)
      - find me some videos about [tiny houses](query)
      - get me a few videos on [bike repair](query)
      - find me videos of [street food in Bangkok](query)
      - show me some clips about [deep sea fish](query)
      - dig up some videos on [chess openings](query)

  - intent: previous_track
    examples: |
      - Go back to the last track.
      - skip back a track
      - play the song before this one
      - Can you play the previous track?
      - Back one song, please.

  - intent: read_notifications
    examples: |
      - Read out my alerts, please.
      - go through my notifications for me
      - what notifications have i got
      - Any new notifications?
      - did i miss any notifications

  - intent: resume_media
    examples: |
      - Continue the video.
      - Resume playback, please.
      - okay put the music back on

  - intent: resume_timer
    examples: |
      - start the timer again from where it was
      - Okay, you can resume my timer now.
      - Unpause my timer.

  - intent: search
    examples: |
      - Use [Chrome](app) to look up [air fryer salmon](query).
      - Please Google [train strikes this week](query).
      - see what google says about [lower back stretches](query)
      - look up [symptoms of strep throat](query) online
      - search [youtube](app) for [beginner yoga](query)
      - find [guitar lessons](query) on [youtube](app)
      - Look up [passport renewal fees](query) on the internet.
      - Look up [Ada Lovelace](query) for me.
      - um search the internet for [why cats purr](query)
      - can you google [premier league table](query)
      - find [knitting patterns for beginners](query) on the web
      - Search for [iPhone vs Pixel](query) on [YouTube](app).
      - search for [banana bread recipes](query)
      - would you mind googling [dishwasher error codes](query)
      - search [how to get red wine out of carpet](query)
      - Hop online and search for [wedding guest dresses](query).
      - Could you please search online for [toddler birthday party ideas](query)?
      - Look up [sourdough tutorial](query) on [YouTube](app).
      - Search for [Roman Empire timeline](query) in [Chrome](app).
      - search [chrome](app) for [used honda civic prices](query)
      - do a quick search for [bank holidays](query)
      - look online for [second hand pianos](query)
      - Web search: [mortgage rates today](query)
      - i need you to look up [tax filing deadline](query) on the web
      - Search Google for [how to set a mouse trap](query).
      - Do a web search for [best budget headphones](query).
      - google [ten day juice cleanse](query)
      - check the web for [pros and cons of heat pumps](query)
      - Run a search on [electric bike laws](query).
      - search for [how to call abroad for free](query)
      - Search the web for [cheap flights to Lisbon](query).
      - check the web for [side effects of ibuprofen](query)
      - check online for [cheap ferry tickets](query)
      - check the internet for [advantages of solar panels](query)
      - have a look online for [how tall giraffes get](query)
      - see what the web says about [intermittent fasting](query)
      - look on the internet for [reviews of air fryers](query)
      - find out online [who invented the zip](query)
      - hunt around the web for [second hand pianos](query)
      - ask the internet [why cats purr](query)
      - do some research online on [electric bikes](query)
      - look up [mortgage calculators](query) on google
      - search for [tide times](query) on Google
      - find [train strikes this week](query) on google

  - intent: send_email
    examples: |
      - Tell [Yusuf Murphy](contact) in an email that [the printer is broken again](message).
      - shoot [maya patel](contact) an email saying [let's meet at four](message)
      - send [omar](contact) an email [call me about the budget](message)
      - Let [Nick](contact) know by email that [the venue is confirmed](message).
      - Drop [Tessa Cohen](contact) an email to say [I accept the offer](message).
      - Write an email to [Jade](contact): [please review the contract and sign it](message).
      - please email [jade](contact) and say [i'm off sick today](message)
      - um send an email to [arjun rossi](contact) that says [nice to meet you](message)
      - email [ben wright](contact) and tell him [i'm working from home](message)
      - send an email to [nick garcia](contact) saying [thanks for your help](message)
      - E-mail [Niamh Silva](contact), [can you send over the slides](message)?
      - i need to email [nick khan](contact) that [the order has shipped](message)
      - send an email saying [the rent is paid](message) to [zoe](contact)
      - New email to [Victor Patel](contact), [are we still on for Wednesday](message)?
      - Email [Marcus](contact): [cancel my booking for Tuesday](message).
      - email [dina](contact) [the report is ready](message)
      - Compose an email to [Will Kim](contact) saying [the deadline is Friday at 5](message).
      - write [grandma](contact) an email saying [thank you for the parcel](message)
      - email [grandma](contact) [here is my new address twelve oak lane](message)
      - Send [Dad](contact) an email that says [the flights are booked](message).
      - Could you send an email to [Sofia](contact) saying [Callum and Marcus are both in](message)?
      - Email [Callum Wright](contact) saying [I'll be out of the office tomorrow](message).
      - can you email [rosa](contact) that [the invoice has been paid](message)
      - send [nina](contact) an email [ring me about the invoice](message)
      - send [Carl](contact) an email [let's talk about the lease tomorrow](message)
      - email [joy](contact) [any news about the flat](message)
      - email [Pete](contact) [I was wrong about the dates](message)
      - write [hana](contact) an email [don't worry about the deadline](message)
      - drop [Vik](contact) an email [thanks for telling me about the job](message)

  - intent: send_message
    examples: |
      - Could you tell [Mom](contact) that [I'm having dinner with Ivan](message)?
      - send a [whatsapp](app) to [dina larsen](contact) saying [great game yesterday](message)
      - Can you text [Zoe Dubois](contact) and say [I've got the tickets](message)?
      - drop [ingrid](contact) a message saying [thanks for last night](message)
      - can you let [kenji](contact) know that [the game starts at half seven](message)
      - Text [Ivan Patel](contact), [did you feed the cat](message)?
      - Send "[running late, start without me](message)" to [Luca](contact).
      - [whatsapp](app) [dina](contact) [are you free tonight](message)
      - Text [Felix](contact) that [I'll be ten minutes late](message).
      - Text [Marcus](contact) [remind me to give you the book back](message).
      - Send a message to [Beth Evans](contact) saying [the meeting moved to 3:30](message).
      - text [kenji](contact) saying [sorry i missed your call](message)
      - um text [jade](contact) and tell him [the door code is four four two one](message)
      - tell [callum](contact) via [telegram](app) [i sent the money](message)
      - I need to text [Rosa Murphy](contact) that [practice is cancelled](message).
      - message [ivan evans](contact) [call me when you get this](message)
      - Send [Arjun Khan](contact) a [WhatsApp](app) message: [what time is it over there](message)?
      - Would you send [Elena](contact) a quick message saying [I owe you a coffee](message)?
      - on [telegram](app) message [leah](contact) [the wifi password is on the fridge](message)
      - Let [Wendy](contact) know on [WhatsApp](app) that [I'm five minutes away](message).
      - text [grace](contact) [turn off the oven](message)
      - let [mum](contact) know [i got home safe](message)
      - message [will khan](contact) on [whatsapp](app) [can we push it to next week](message)
      - Text [Raj Rossi](contact): [set an alarm for 6, we leave early](message).
      - Message [Jade](contact) on [Telegram](app): [happy birthday, mate](message)!
      - Text [Dad](contact) and say [Dad's appointment is on Friday at 10](message).
      - sms [maya cohen](contact) [lunch at noon works](message)
      - Oh, and text [Victor Evans](contact) [congratulations on the new job](message).
      - text my [grandad](contact) that [i'll ring her after work](message)
      - New text to [Priya](contact): [the dog's been walked and fed](message).
      - write a text to [jade dubois](contact) saying [please send me the address](message)
      - send a message saying [i miss you](message) to [grandad](contact)
      - text [grandma](contact) [put the kettle on](message)
      - please text [tom](contact) that [the shop shuts at five](message)
      - send a [telegram](app) message to [hannah](contact) saying [the build is fixed](message)
      - text [nick](contact) [yes](message)
      - ping [diego](contact) on [whatsapp](app) and say [i'm in the lobby](message)
      - message [grandad](contact) [don't wait up](message)
      - Using [Messages](app), text [Beth](contact) [I'm nearly there](message).
      - i want to send a message to [ivan](contact) saying [don't forget the charger](message)
      - Use [Telegram](app) to tell [Will](contact) [the train is delayed](message).
      - Tell [Felix](contact) that [Sofia is coming too](message).
      - text [mom](contact) [i'm on my way](message)
      - could you message [chloe wright](contact) that [i left my keys at his place](message)
      - Send [Grandad](contact) a [WhatsApp](app) saying [we've landed and all is well](message).
      - Tell [Grace](contact) [no worries, we can do it tomorrow](message).
      - Please let [Mateo Patel](contact) know that [I can't make it on Thursday](message).
      - send [see you soon](message) to [yusuf](contact)
      - Fire off a text to [Grace](contact) saying [we won](message)!
      - hey send [yusuf](contact) a message that [the plumber is coming at two](message)
      - Text [Mum](contact) [love you lots](message).
      - Let [Omar](contact) know [I'm stuck in traffic and will be there by 8](message).
      - tell [stefan](contact) [dinner is at seven](message)
      - tell [grandma](contact) on [whatsapp](app) that [the kids are asleep](message)
      - Message [Rosa Rossi](contact), [open the window before you leave](message).
      - tell [mateo novak](contact) [mateo and i are at the pub](message)
      - send [jade](contact) a message [bring the ladder and the drill](message)
      - [telegram](app) [kwame](contact) [meet me at the station](message)
      - Write to [Nadia](contact) on [WhatsApp](app), [where did you park](message)?
      - Text [Elena Tanaka](contact) [play that song I told you about](message).
      - send [ben larsen](contact) a text saying [pick up milk and eggs](message)
      - Message [Petra Dubois](contact): [can you take a photo of the receipt](message)?
      - [WhatsApp](app) [Stefan Silva](contact) that [I'll order an Uber for both of us](message).
      - Shoot [Tom](contact) a text that says [good luck today](message).
      - Send a text message to [Mom](contact): [Happy Mother's Day](message)!
      - send "[stuck in traffic, order for me](message)" to [Priya](contact)
      - send "[happy birthday, old man!](message)" to my [dad](contact)
      - Send "[dinner's ready, come down](message)" to [Tariq](contact).
      - text "[on the train, home by six](message)" to [Lena](contact)
      - Send "[no rush, take your time](message)" to [Omar Haddad](contact) on [Signal](app).
      - message "[sorry, can't talk now](message)" to [Bea](contact)
      - send [good luck today](message) to [Hugo](contact)
      - send [leaving now see you there](message) to [Ingrid](contact)
      - say [goodnight](message) to [Dad](contact)
      - say [thank you](message) to [Elena](contact)
      - say [congratulations](message) to [omar khan](contact)
      - say [pineapple](message) to [Grandma](contact)
      - say [well played](message) to [Felix](contact)
      - say [bingo](message) to [mum](contact)
      - can you say [safe travels](message) to [Maya](contact)
      - say [I'm outside](message) to [Raj](contact)

  - intent: set_alarm
    examples: |
      - set an alarm for eleven this morning
      - i want an alarm at twelve thirty pm
      - get me up at six fifteen am
      - make an alarm for nine thirty tonight
      - could you set an alarm for two twenty pm
      - Can you set an alarm for 3 PM?
      - wake me up at seven oh five a m
      - Give me a wake-up call at 6:45 in the morning.
      - I'd like an alarm at 8:10 tomorrow morning.
      - Set a 5:30 am alarm.
      - set alarm six twenty five am
      - wake me at half past six in the morning
      - please wake me up at eight am tomorrow
      - Wake me from my nap at 1:45 pm.
      - um alarm for six in the evening please
      - seven forty am alarm
      - set the alarm for quarter past seven in the morning
      - Put an alarm on for 4:30 this afternoon.
      - Set an alarm for 10:30 AM today.
      - i need to be up at five tomorrow morning
      - New alarm, 6:50 AM.
      - wake me up in two hours
      - alarm for five forty five am
      - Could you wake me at twenty past five tomorrow morning?
      - set an alarm for ten to six tomorrow morning
      - Make sure I'm awake by 6 a.m.
      - Set an alarm for 8.30am tomorrow, please.
      - Have the alarm go off at 7 this evening.
      - Create an alarm for 17:30.
      - can you get me out of bed at six forty tomorrow morning
      - set an alarm for noon
      - Set an alarm for midnight.
      - Alarm at 10:15 p.m.
      - Set my alarm for quarter to eight tomorrow morning.
      - hey i need an alarm for three fifteen in the afternoon
      - Set an alarm for 7:05 a.m.
      - I've got an early flight, so wake me at 4 a.m.
      - set an alarm for seven am
      - Tomorrow at 7:20 am, wake me up.
      - Alarm, 11 pm.
      - Wake me up at 6:30 tomorrow morning.

  - intent: set_brightness
    examples: |
      - screen brightness to ten percent please
      - Make the display 60% bright.
      - Set the screen to [full]{"entity": "level", "value": "100"} brightness.
      - Can you change the brightness to 40 percent?
      - put the brightness at seventy five
      - Brightness 80%.
      - [Max]{"entity": "level", "value": "100"} out the brightness.

  - intent: set_reminder
    examples: |
      - Set a reminder to [take a photo of the meter](title) for 7 p.m. today.
      - Please remind me to [book the MOT](title) tomorrow at 11 a.m.
      - um remind me to [charge my headphones](title) at ten pm
      - I need a reminder to [buy milk and bread](title) at 5:30 this afternoon.
      - In half an hour, remind me to [hang out the washing](title).
      - Nudge me at 1 pm to [ring the bank](title).
      - Make a reminder for tomorrow at 2 PM: [collect prescription](title).
      - Tomorrow at 7:45 AM remind me to [pack my gym bag](title).
      - add a reminder to [feed the cat](title) at six thirty pm
      - don't let me forget to [water the plants](title) at six this evening
      - I'll forget otherwise, so remind me to [cancel the free trial](title) on Sunday at 6 pm.
      - remind me tomorrow at eight in the morning to [take my pills](title)
      - Remind me this evening at 6:15 to [start dinner](title).
      - reminder at nine tonight to [lock the back door](title)
      - Ping me in 15 minutes to [flip the laundry](title).
      - remind me at quarter to five this afternoon to [post the letter](title)
      - remind me to [walk the dog](title) in ten minutes
      - Remind me Saturday at 9 a.m. to [mow the lawn](title).
      - remind me friday at five pm to [order flowers](title)
      - i need to [return the library books](title) remind me at three pm
      - give me a reminder to [stretch](title) at four pm
      - could you remind me in two hours to [drink some water](title)
      - remind me to [take the bins out](title) at seven pm
      - Would you remind me about [Tessa's present](title) at 4 pm tomorrow?
      - Remind me at 5 PM to [call Dad](title).
      - Can you remind me to [pick up the kids](title) at 3:15 pm?
      - remind me about [the dentist](title) on thursday at nine thirty am
      - remind me in forty five minutes to [leave for the station](title)
      - remind me to [put the trash out](title) tomorrow morning at six
      - remind me to [defrost the chicken](title) at half past two this afternoon
      - At noon, remind me to [eat lunch](title).
      - Remind me in 20 minutes to [check the oven](title).
      - Remind me to [turn off the heating](title) at 10:30 tonight.
      - remind me to [move the car](title) in an hour
      - set a reminder for eleven am to [join the standup](title)
      - Remind me to [text Kwame Wright](title) at 8 tonight.
      - remind me on wednesday at two pm to [email marcus](title)
      - set a reminder to [pay the rent](title) tomorrow at nine am
      - Create a reminder to [renew my passport](title) on March 10th at 10 am.
      - please remind me tomorrow at noon to [call the vet](title)
      - I need a reminder to [get eggs and flour](title) at 4:15 this afternoon
      - remind me to [pack my passport and charger](title) at 9 tonight
      - set a reminder to [feed the cat and the fish](title) tomorrow at 7
      - remind me at six to [buy bread and butter](title)
      - reminder to [wash and iron my shirt](title) on Sunday at 5 pm
      - remind me to [pick up stamps and envelopes](title) in two hours
      - give me a nudge at 3 to [print and sign the form](title)

  - intent: set_timer
    examples: |
      - timer quarter of an hour
      - set a timer for two and a half minutes
      - Timer, 50 mins.
      - make a timer for forty five seconds
      - time eight minutes for the pasta
      - three minute timer please
      - I'd like a 20 second timer.
      - Give me 12 minutes on the timer.
      - can i get an eighteen minute timer
      - Set a laundry timer for 70 minutes.
      - i need a timer for twenty five minutes
      - Start a 3 hour timer.
      - stick a timer on for thirty five minutes
      - Set a timer for 1 hour 15 minutes.
      - The pizza's in, set a timer for 14 minutes.
      - Put a timer on for half an hour.
      - Let me know when 6 minutes are up.
      - set a timer for three quarters of an hour
      - set timer one hour twenty minutes
      - start the timer for nine minutes
      - Set a timer for 2 minutes and 30 seconds.
      - Could you start a timer for 7 minutes, please?
      - start a twenty minute timer
      - Start a countdown for 90 seconds.
      - Set the timer for an hour.
      - one minute timer
      - count down thirty seconds
      - um set a timer for like forty minutes
      - set an egg timer for four minutes
      - Can you set a 45-minute timer?
      - New timer for 55 minutes, please.
      - the rice is on, so give me a timer for 12 minutes

  - intent: set_volume
    examples: |
      - Turn it down to 20% volume.
      - put the volume at twenty five percent
      - set the volume to fifty percent
      - turn the volume up to eighty
      - bring the sound to thirty five percent
      - volume to [half]{"entity": "level", "value": "50"}
      - Change the sound level to 65%.
      - Media volume to 90%, please.
      - I'd like the volume at 40.
      - Can you lower the volume to 10 percent?
      - make the volume seventy percent please
      - Set volume to [max]{"entity": "level", "value": "100"}.
      - Volume 30%.

  - intent: share_photo
    examples: |
      - Share my last photo with [Zoe](contact).
      - forward my last picture to [mom](contact)
      - Send the photo to [Kenji Cohen](contact) on [WhatsApp](app).
      - could you pass that picture on to [stefan](contact)
      - [WhatsApp](app) the latest photo to [Kwame](contact).
      - Send [Kwame Silva](contact) the last photo.
      - share this picture with [chloe adeyemi](contact) on [telegram](app)
      - send [rosa tanaka](contact) my latest pic
      - Can you send [Jade](contact) my most recent photo?
      - share the photo with [victor](contact) using [gmail](app)
      - Share that photo with [Felix Cohen](contact) via [Messages](app).
      - Please send the selfie I just took to [Omar](contact).
      - send [ben](contact) the picture i just took
      - text that pic to [fatima patel](contact)
      - [Grandma](contact) would love that photo, send it to her.
      - send that photo to [dad](contact)
      - text [Ravi](contact) that photo
      - text [emma stone](contact) that picture
      - message [Lou](contact) this pic
      - [whatsapp](app) [gran](contact) that selfie
      - email [Theo](contact) that photo

  - intent: share_screenshot
    examples: |
      - I'd like [Oliver Khan](contact) to see that screenshot, send it over.
      - text [ivan wright](contact) that screenshot
      - Send my screenshot to [Kwame Adeyemi](contact) through [Gmail](app).
      - Send [Chloe](contact) the screenshot I just took.
      - Share that screenshot with [Grandad](contact).
      - get that screenshot over to [kenji](contact)
      - send [ben](contact) the screenshot on [whatsapp](app)
      - send that screen grab to [dad](contact) please
      - [whatsapp](app) my last screenshot to [arjun](contact)
      - share the screenshot with [maya wright](contact) on [telegram](app)
      - Can you forward the latest screenshot to [Victor](contact)?
      - Send the most recent screenshot to [Ben Murphy](contact).
      - text [Noor](contact) that screenshot
      - text [ben carter](contact) the screenshot
      - message [Ivy](contact) this screenshot
      - text my [brother](contact) my last screenshot
      - [whatsapp](app) [Kofi](contact) that screenshot
      - email [Dana](contact) that screenshot
      - message [paula diaz](contact) that screen grab

  - intent: show_alarms
    examples: |
      - Let me see my alarms, please.
      - What alarms do I have set?
      - List all my alarms.
      - do i have an alarm on for tomorrow
      - When's my next alarm?

  - intent: show_calendar
    examples: |
      - What's my agenda looking like?
      - Show me my schedule.
      - What have I got on today?
      - any appointments coming up
      - what does my day look like
      - Read me my calendar, please.
      - check my diary
      - Let me see my upcoming events.

  - intent: switch_off
    examples: |
      - could you switch the [wifi](setting) off for me
      - Can you shut off the [Wi-Fi](setting)?
      - We've landed, turn [airplane mode](setting) off.
      - disable [airplane mode](setting)
      - Take me out of [do not disturb](setting).
      - [bluetooth](setting) off
      - take my phone off [flight mode](setting)
      - I'm done with [Bluetooth](setting), turn it off.
      - kill the [wi fi](setting)
      - Exit [airplane mode](setting).
      - deactivate [bluetooth](setting) please

  - intent: switch_on
    examples: |
      - pop the [wi fi](setting) on for me
      - Put me on [do not disturb](setting).
      - [Aeroplane mode](setting) on, please.
      - Switch on [Do Not Disturb](setting).
      - enable [airplane mode](setting)
      - i'm going into a meeting so turn on [do not disturb](setting)
      - I need [Bluetooth](setting) on for my headphones.
      - [bluetooth](setting) on
      - Can you switch the [Wi-Fi](setting) back on?
      - put my phone in [flight mode](setting)
      - activate [blue tooth](setting) please
      - We're about to take off, turn on [airplane mode](setting).
      - we're about to take off so put [flight mode](setting) on

  - intent: switch_status
    examples: |
      - [Bluetooth](setting), is it on or off?
      - is [flight mode](setting) still enabled
      - what's the [wifi](setting) status
      - Can you tell me whether [DND](setting) is active?
      - Is [Do Not Disturb](setting) on right now?
      - am i in [airplane mode](setting)
      - Did I leave the [Wi-Fi](setting) off?
      - Is my [Bluetooth](setting) turned on?

  - intent: take_note
    examples: |
      - Could you note that [the plumber charges 60 an hour](message)?
      - create a note saying [the meeting went well](message)
      - write this down [locker number two one seven](message)
      - note to self [stop buying plants](message)
      - Can you make a note saying [the boiler was serviced in March](message)?
      - Please note down [gate B14](message).
      - i want to take a note [chapter three needs a new ending](message)
      - Jot down [Diego likes dark chocolate](message).
      - jot this down [two cups flour one cup sugar](message)
      - write a note that says [the wifi router is in the hall cupboard](message)
      - add [ask about parking](message) to my notes
      - um make a note [try the thai place on fifth](message)
      - Make a note that [the car is on level 3](message).
      - Write down [paint colour is sage green](message).
      - note [buy batteries and light bulbs](message)
      - save a note that [nick owes me twenty quid](message)
      - Take this down: [policy number 88412](message).
      - Save this as a note: [play more guitar this year](message).
      - Add a note: [call the landlord about the leak](message).
      - take a note [the spare key is under the blue pot](message)
      - New note: [ideas for the garden, raised beds and a pond](message).
      - Put in my notes that [Dad's shoe size is 7](message).
      - Quick note, [tyre pressure should be 32](message).

  - intent: take_photo
    examples: |
      - Snap a photo, please.
      - quick take a shot of that
      - I want to take a photograph.
      - take a picture with the back camera
      - grab a picture
      - Can you get a photo of this for me?
      - snap a pic of this

  - intent: take_screenshot
    examples: |
      - do a screen grab
      - screen shot please
      - Save a picture of what's on my screen.
      - Take a screen capture of this page.
      - Can you grab a screenshot for me?

  - intent: take_selfie
    examples: |
      - Let's get a quick selfie.
      - can you do a selfie
      - take a photo with the front camera
      - Get a photo of my face.
      - Snap a selfie of us, please.

  - intent: tell_date
    examples: |
      - Can you tell me what the date is?
      - What's the date today, again?

  - intent: tell_time
    examples: |
      - Tell me the current time, please.
      - Do you know what time it is right now?

  - intent: timer_status
    examples: |
      - Is my timer nearly done?
      - how long is left on the timer
      - how many minutes till the timer goes off
      - Time remaining on the countdown?
      - How much time do I have left on my timer?

  - intent: unmute
    examples: |
      - unmute my phone please
      - can i have the sound back

  - intent: volume_down
    examples: |
      - volume down a notch
      - make it softer
      - Could you turn the music down a bit?
      - the baby's asleep so turn it down a bit

  - intent: volume_up
    examples: |
      - make it a little louder
      - Can you increase the volume?
      - crank the music up a bit
      - I can barely hear it, turn the sound up.

  - intent: weather
    examples: |
      - is it snowing in [denver](place)
      - how's the weather in [new york](place) today
      - should i wear a coat today
      - what's the forecast for [glasgow](place)
      - Is it sunny in [Cornwall](place) today?
      - How cold is it outside?
      - How hot is it in [Phoenix](place)?
      - Weather, please.
      - Give me the weather forecast.
      - can you check the weather for [san francisco](place)
      - What's the weather in [Chicago](place)?
      - What's the temperature in [Madrid](place) right now?
      - is it going to rain today
      - weather in [london](place)
      - look up the forecast for [Lisbon](place)
      - look up tomorrow's weather
      - search for the weather in [Nairobi](place)
      - google the weather for [Denver](place) this weekend
      - can you look up what the weather is like in [Cork](place)
