# Training sentences from SLURP, by Bastianelli et al. (2020), https://github.com/pswietojanski/slurp,
# under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). Only the odd rows of its
# development split are used. Changes: this is a selection, model-labelled
# with Helpr's intents and entities, with spacing and punctuation tidied.
version: "3.1"

nlu:
  - intent: add_event
    examples: |
      - schedule a [meeting](title) with my [colleague](contact)
      - calendar event with these people
      - i need a [meeting](title) with the [cfo](contact) on thursday
      - book a [meeting](title) with [chelsea](contact)
      - please put to my calendar daily [standup](title) to ten am
      - i have a [birthday](title) on monday set the event
      - olly schedule my [doctors appointment](title) on friday at two pm
      - meeting update my calendar to [reflect meeting](title)
      - note this event to my calendar
      - put a repeating event on the calendar
      - set [meeting](title) with [jack](contact) on ten march
      - olly make a calendar entry for next saturday at ten am please
      - add my [practice](title) at [king's park](place) on feb four at two pm
      - i want to go to [sally's birthday](title) on saturday at ten pm
      - add to calendar may two is [mary's birthday](title) repeat every year
      - please add my next [meeting](title)
      - set and event for the fifteenth of every month to remind me to [pay my internet bill](title)
      - set [bob's birthday](title) for every june third
      - add [bola birthday](title) of twelveth july to my calendar
      - tuesday [meeting](title) noon
      - make a calendar entry for [brunch](title) on saturday morning with [chris](contact) [kimberly](contact) and [aaronson](contact)
      - add [birthday](title) with [mom](contact) for next month

  - intent: add_to_list
    examples: |
      - include an item to a list
      - create a new list for me please
      - create a list of monthly [groceries](list) to be bought
      - make a list for [work](list)
      - create a new list of my [pending bills](list)
      - add [buy groceries](item) to my [to do](list) list for today
      - add [grocery](item) to list
      - can you create a new list
      - make list
      - create a new list for [school supplies](list)
      - make a new list

  - intent: answer_question
    examples: |
      - did ben and jen get back together
      - did the yankees win last night
      - how many runs did cheteshwar pujara scored yesterday
      - siri what is one american dollar in japanese yen
      - tell me one euro equals dollars
      - tell me the exchange rate of ten dollar to euro
      - what is the exchange rate for philippine pesos
      - exchange rates between dollar and euro
      - what is the rate of inr
      - dollar rupees exchange rate
      - olly what is the exchange rate between the us dollar and the aus dollar
      - what's the us dollar rate today
      - change dollar to rupees rates
      - how much is the euro versus the canadian dollar
      - what currency does croatia use
      - find a definition
      - tell me the brief definition of evacuation
      - what does tweet mean
      - what is the definition of marinara
      - what does the word hypocrisy mean
      - tell me about the solar powered garden stakes
      - what does potato mean
      - please describe an elephant to me
      - define framework
      - what does hypothesis mean
      - definition for object name
      - what do you know about the statue of liberty
      - what does hypocrisy mean
      - what does triumph mean
      - what is a x
      - what is hurricane
      - define xy
      - what is computer
      - olly what is the definition of the word snafu
      - define broiler for me
      - how big is japan
      - is tom cruise an only child
      - where is north dakota
      - where is stonehenge
      - what state is david lynch from
      - please give me information next movie of aamir khan
      - could you please give me the birthday of mahatma gandhiji
      - what year was elvis born
      - how many rivers are there in the world
      - where is stockton california
      - when did beyonce and jay z get married
      - what is trump's approval rating
      - which is the smallest island in the world
      - tell me about new york
      - how old is christie brinkley
      - what type of pant is a culotte
      - how long has princess kate been pregnant
      - how old was albert einstein when he came up with relativity theory
      - are jello shots calorie free
      - who is donald trump
      - who is president of poland
      - who is the wife of obama
      - list top five movies of emma watson
      - find me some celebrities that are capricorns
      - tell me why bill bur is a better comedian than iliza schleshinger
      - what is barack obama doing right now
      - where is justin bieber's home base
      - how many mega pixel is listed in the description of the canon
      - tell me tom hanks middle name
      - how tall is the empire state building
      - with all of the information you can gather on the internet could you please provide me with the best probable explanation of who killed president kennedy
      - who was in the beatles
      - what's the average elevation of the united states
      - what is burmuda tiangle
      - show bio of rihana
      - when was dolly parton born
      - explain to me how gravity works
      - which was longest buildings in the world
      - stock prices at walmart
      - what is the current stock rate of facebook
      - i need the stock price for amazon
      - today's closing price for google
      - what are amd stock prices
      - what are the current stock prices for google
      - tell me amd stock prices

  - intent: calculate
    examples: |
      - how much is twelve divided by four
      - solve math issue
      - what is the answer to two times three
      - what is the answer to two plus two
      - how many inches make one feet

  - intent: cancel_alarm
    examples: |
      - remove alarms set for tomorrow
      - siri cancel [yoga](title) alarms
      - remove [finlee's bedtime](title) alarm
      - please remove any alarms that i have set
      - get rid of my eight am alarm
      - remove the alarm set for four hundred am
      - cancel alarm for tomorrow

  - intent: cancel_event
    examples: |
      - clear my schedule for today
      - cancel my five pm [daily call](title)
      - remove today's [meeting](title) at evening
      - can you erase the past event i visited
      - please cancel the next event on the calendar
      - wipe calendar clean
      - delete [grocery shopping](title) from my saturday schedule
      - are there ways to go ahead and clear my calendar for the month
      - can you delete all events from my calendar
      - do remove next event from the calendar
      - delete [eric's bday](title) from the calendar
      - clear my schedule
      - cancel my [meeting](title) on the fourteenth
      - delete the next event on the calendar
      - delete from the calendar the next event
      - open calendar remove all events

  - intent: cancel_reminder
    examples: |
      - please delete all reminder of sunday

  - intent: find_place
    examples: |
      - where is the nearest [pub](place) in the city
      - i'm starving whats [good to eat in cincinnati](place)
      - olly what [bars](place) are around me
      - list all the nearby [shops](place)
      - best [bar](place) in local area
      - can you recommend a [cheap restaurant](place) in this area
      - olly where can i got to grab some [drinks in west chester](place)
      - can you recommend any [pub in mg road](place)
      - near by [grocery](place)
      - show me some [food court](place) nearest to my location
      - [theaters](place) near to me
      - closest [chipotle](place)
      - what places can i order [takeout](place) from near by

  - intent: mute
    examples: |
      - mute the speaker please
      - mute all responses now
      - can you please be muted for a while

  - intent: navigate
    examples: |
      - how do i get to [poughkeepsie](place) from [new york city](origin)
      - directions to [disney world](place)
      - what is the quickest way to [grand central](place)
      - whats the best way to [france](place)
      - what is the route to the closest [mcdonalds](place)

  - intent: next_track
    examples: |
      - play next song
      - skip to next podcast
      - move to the next episode
      - skip to the next episode
      - skip to the next podcast
      - play next episode

  - intent: now_playing
    examples: |
      - nine hundred and ninety nine fm is currently playing what music
      - what is the name of this musical group
      - give me information on the song that's playing
      - who is the artist of the song playing now
      - which song is that
      - what is the song playing
      - i've heard this riff before what song stole this riff it's exactly the same
      - check the current playing music title
      - what is the song name
      - what year was the song created

  - intent: open_app
    examples: |
      - open [clock](app)
      - open [papa pear saga](app)

  - intent: order_ride
    examples: |
      - i need to get to location call a cab
      - find an [uber](app) driver available for tonight after ten pm
      - request a taxi from udrive service
      - need a taxi tomorrow at eight in the morning
      - set up [uber](app)
      - look for a taxi to go [home](place)
      - catch a ride
      - reserve a taxi
      - send an [uber](app) to me right now
      - could you please have [uber](app) be at my house in fifteen minutes
      - please book the next taxi
      - book [uber](app) from my home
      - i need a taxi at eight tomorrow morning to take me to [work](place)

  - intent: out_of_scope
    examples: |
      - when defining words give thesaurus and use in a sentence to make it clearer
      - wakey wakey eggs and bakey
      - what is your favorite color
      - i would like it to easily keep an inventory and tell me when i'm running low on something
      - night time
      - if you could talk about three things what would they be
      - if it is a consumer good then what is the customer feedback
      - can you lie
      - how you know me
      - what i did at this time
      - when is it
      - gossiping about celebrities
      - when i want it to take down notes
      - tell me a good alcoholic drink
      - it would be great to dinner in this new opened restaurant downtown
      - i need a manger
      - do you want to hear what have happened today
      - tell me what happens when we die
      - hey google i hit a million dollar lottery jackpot
      - if there were ten easy steps to make myself rich what would they be
      - which religion is most true
      - i hope we could have lunch together
      - trivia
      - olly i got into a wreck today
      - tell me how to go bali without airplane with lowest cost option time doesn't matter i have two hundred days travel time and only dollars to spend
      - today i got rewards olly
      - i want to take a trip to switzerland for free can you take me there
      - read a poem for me
      - i got drenched in the rain
      - what's been going on
      - i am forever hip hop
      - play snake with me
      - how about a nice game of chess
      - i feel like playing chess can you play that
      - can you take a role of enemy in the game of coc
      - could you play poker with me
      - lets play pinball
      - let us play millionaires
      - find me new comments from my facebook
      - did mark post anything new on facebook
      - give me details of my twitter handle profile including the total number of followers
      - what is the latest from my feed
      - what trending on twitter
      - read me the last tweet from the washington post
      - please update me on my social media accounts
      - get me updates from kenny's facebook from the weekend
      - tell me which catering packages are available

  - intent: pause_media
    examples: |
      - can you pause the audio

  - intent: play_music
    examples: |
      - play recently added audiobook
      - play audiobook [snow white](query)
      - play [the circle](query)
      - start play [johns](query) audiobook
      - can you put on the [chuck palhunik](query) audio book
      - i want to listen to [soft rock](query)
      - play my top rated [pop](query) songs please
      - after this play me [rebel yell](query)
      - play music from my favorite artist
      - i want some music how about playing my [workout playlist](query)
      - please play my favorite song by [bruno mars](query)
      - play [dynamite by acdc](query)
      - please play [leviathan](query)
      - olly put on [be warned by tech n9ne](query)
      - play some [david bowie](query)
      - play something [romantic](query)
      - play the newest album by [jay z](query)
      - ok google play [rock](query) music
      - play my [country](query) playlist
      - please play [rap](query)
      - run music from this playlist
      - alexa put [classic rock](query) on
      - play [michael jackson](query)
      - i want to listen to [up beat](query) music
      - play my last used playlist
      - please turn on my music
      - play [classical chamber](query) music playlist
      - let's hear some [country and western](query) not from the us
      - play [a r rahman](query) music
      - play [uptown girl by billy joel](query)
      - play me [barcelona by queen](query)
      - i want to hear [chopin](query) now
      - olly play anything in my recent playlist
      - play [chopin](query)
      - play my most favorite [country](query) song
      - play song by [daddy yankee](query)
      - play my favorite song of last year
      - play [afi's fourth album](query)
      - play [romantic](query) playlist
      - play me something [pop](query)
      - play songs from the [r and b and soul](query) genre
      - play [michael buble save the last dance](query)
      - play [classic](query) songs
      - play songs from playlist
      - play me a recent [cover of cherry bomb](query)
      - i would like to listen to [pop](query) music please
      - olly [death metal](query) now
      - please play [aretha franklin's call me](query) next
      - play anything in my recent playlist
      - play some [old school rap](query)
      - to listen music
      - can you play me some [dance](query) music
      - please let me hear [six hundred and sixty six the number of the beast](query)
      - let me hear some music
      - play [lady by kenny rogers](query) now
      - play the most current episode of [levin](query)
      - play [good mythical morning podcast](query)
      - listen to [duncan trussel's latest podcast](query)
      - play the seventh episode of [the morning after](query)
      - i want to listen to [mc's podcast](query)
      - olly play [heavyweight podcast](query)
      - go to my favorite radio channel
      - please play the radio
      - start radio
      - can you start [fm eight hundred and ninety](query) radio channel
      - play a [country station](query)
      - play my favorite station at nine pm
      - play the [neal brennan episode of wait wait don't tell me](query)
      - play some radio
      - switch on radio
      - play music programs in radio
      - play [bbc radio four](query) please
      - play the [football game](query) on the radio
      - play [bbc radio one](query)
      - tune into [ninety nine point five fm](query)
      - please tune the radio channel

  - intent: play_video
    examples: |
      - go to [youtube](app) and play me the [best wedding songs](query) collection

  - intent: previous_track
    examples: |
      - that song was awesome can you repeat
      - repeat the last song again
      - please repeat the current song is being played
      - back one episode

  - intent: read_messages
    examples: |
      - who did i email recently
      - report any new emails
      - let me know if i have new emails
      - read my unread emails
      - check emails from [cindy](contact)
      - check for new emails
      - notify me if i receive any mail on my email account
      - tell me who send the email about the [boss](contact) yesterday
      - check emails for unread emails from [mom](contact)
      - show all the received emails recently with time stamp
      - look at my email
      - bring up my email
      - what is my recent email activity
      - list the subjects and senders of all emails to me in the last week
      - check by inbox for me
      - did i get any emails from [sam](contact) today
      - did i receive any email in the past hour
      - please let me know new emails from [michael](contact)
      - check my mail
      - show unread
      - open my email account and check for new email
      - who emailed me recently and what did they email about
      - display latest emails olly
      - let me know if there are any new emails from [ebay](contact)
      - can you see what [andrew](contact) emailed me about
      - is there any email from [emilia](contact)
      - please check for recent email study from this sender
      - who have emailed me recently and what are the subjects of each email
      - did [bert](contact) write me today

  - intent: remove_from_list
    examples: |
      - remove [pepper](item) from my [grocery](list) list
      - drop it from list
      - delete the last line
      - remove a list
      - remove the list of [things to do](list)
      - i don't want this list any more
      - take [milk](item) off my [grocery](list) list
      - cancel the [milk](item) from the [shopping](list) list
      - remove item three
      - remove a list of [food items](list) purchased last week
      - please remove this item from the list
      - find list and remove [apple](item)
      - remove a list of [things to buy](list)
      - we're out of paint so take [bathroom painting](item) off the list
      - delete my [to do](list) list
      - please remove the first list
      - take [grocery buying](item) off of the list
      - i don't want [eggs](item)
      - remove the [santana music](list) list
      - please remove a list
      - remove item from list

  - intent: resume_media
    examples: |
      - please resume this playback in audiobook
      - play from this point from this audiobook

  - intent: search
    examples: |
      - ok google what's the [easiest and quickest way to cook a turkey](query)
      - can you pull up a [recipe for spaghetti](query)
      - give me [best cooking ideas](query)
      - look for a [pizza recipe](query)
      - find [recipe chicken casserole](query)
      - instruct me to cook
      - can you suggest me a [healthy foods for dinner](query)
      - [what the sexiest food to cook on a date](query)
      - [how can i cook pasta](query)
      - [how do i make meatloaf](query)
      - olly [how do i make lobster bisque](query)
      - [how long do i roast chicken breasts](query)
      - bring up a [recipe for turkey meatballs](query)
      - [how do you cook a four cheese omelette](query)
      - look up [meal recipe](query)
      - i need some [ideas for dinner that are mexican](query)
      - use google to show me [how to cook](query)
      - give me [recipes](query)
      - [how do you cook black eye pea](query)
      - find me the [best knock knock joke on the internet](query)
      - search for [new jokes](query)
      - please pull up the [article on dog sitting in the morning news](query)
      - tell me [what's happening in european politics](query)
      - pull up the [headlines](query) please
      - can i know the [breaking news from cnn](query)
      - [what's new in news express](query)
      - show [bbc news live](query)
      - alexa what is the [news in my area](query)
      - tell me [important news today](query)
      - what are the [latest articles from yahoo news](query)
      - olly give me the [news on donald trump](query)
      - tell me if there's any new [news](query) on that topic
      - [what news updates are there from news express](query)
      - [what is new in politics today can you filter out trump news though](query)
      - show [current news from bbc](query)
      - what is the [headline from chicago tribune](query)
      - [update on april the giraffe](query)
      - give me the [newest new york times](query)
      - [entertainment news](query)
      - [international trade and business market](query)
      - [trending tech news](query)
      - find me any [news from so clean the last six hours](query)
      - [when is trumps next press conference](query)
      - tell me [today's newspaper's headlines](query)
      - please tell me the [latest news about the election scenario in our state](query)
      - [what's happening in america](query)
      - bring me the [latest tech news](query)
      - get me the [most recent news](query)
      - what is the [latest international news](query)
      - what are the [scores for the two ucl games going on right now](query)
      - [current news cnn](query)
      - what is the [latest news from syria](query)
      - olly [trending hot news topics](query)
      - is there any [news](query)
      - what is the [latest news on sprint](query)
      - tell me [what the latest news is](query)
      - let me know as soon as there is [more news on brexit](query)
      - [what's happening in news express](query)
      - [anything interesting in the news today](query)
      - can you give me [local news on wayne county sheriffs](query)
      - look up [the definition to ambulance](query)
      - olly find a [description about a samsung tv](query)
      - please search for this word
      - [send me the stock market updates for today](query)
      - notify me of the [latest news on the stock market](query)
      - show me all the [events happening in milan](query)
      - [what events are going on in new york city](query)
      - are there [dog shows going on near new york city](query)
      - tell me all [local events](query)
      - [today's local events](query)
      - [what activities are taking place in my area](query)
      - [what events are happening near me](query)
      - [what's worth watching](query)
      - [what new movies available today](query)
      - [what new movies are played in cinemas this week](query)
      - [what movies are being shown at the regal cinema](query)
      - [what time does the train leave philadelphia](query)
      - list all [train time to ny](query)
      - please let me know the [time of train northern rail](query)
      - what are the [train times from san francisco to new york](query)
      - [when's the next train to cornwall](query)
      - can you give me [train times for ann arbor](query)
      - show all [train and time to ny](query)
      - what are the [train times to travel from new york city to poughkeepsie](query)
      - what are the [train times on the twenty third to clarksville](query)
      - [train time from brooklyn to queens](query)

  - intent: seek_media
    examples: |
      - plays the podcast from the beginning
      - rewind button

  - intent: send_email
    examples: |
      - reply mail
      - send email to [enalen](contact) [i'm going to send the files the next day](message)
      - email the following message to this contact please
      - email [tom](contact)
      - hey start an email to [coworker](contact)
      - please respond to the email I just read
      - send email to [gbaby](contact) tell her [gma loves her and hopes she has a great weekend](message)
      - send email to [emilia](contact) saying [i will be late please don't wait with dinner](message)
      - email [george brown](contact)
      - i want to send email to [jack@gmail dot com](contact)
      - send an email to my [friend](contact) say [birthday wishes](message)
      - send email to [boss](contact) to [meet for performance review](message)
      - send a response to my last email
      - send email to [marissa](contact)
      - email the message [hi come down for dinner tonight](message) to [bro](contact)
      - reply to [jason](contact)'s email with the response [six thirty](message)
      - send email to [comcast](contact) that [their service sucks](message)
      - send an email to my [manager](contact)
      - reply to [mark](contact)'s email
      - send email to [mom](contact) saying [happy birthday](message)
      - send an email to my [boss](contact) saying [I will be late](message)
      - can you send email to my friend [rohit](contact) which says [i am busy tomorrow](message)
      - publish an email to my [co worker](contact) with today's scheduled meeting information
      - send an email to [ms palmer](contact) ask her [if dean turned in his last homework assignment](message)
      - email [friend](contact)
      - please send the email to my [mom](contact)
      - can you send an email to [chelsea](contact) please
      - send email to [robert](contact), [what time is dinner](message)
      - olly email my appointments to reschedule
      - open new email to this [coworker](contact) at this email

  - intent: set_alarm
    examples: |
      - wake me up at ten
      - alert me in three hours
      - i want to wake up at six am tomorrow please
      - please set alarm for
      - set an alarm for five o'clock this evening labelled [taxi](title)
      - set an alarm for four pm tuesday
      - please put on an alarm for eight am
      - set an alarm for tomorrow morning at eight
      - set an alarm for ten o'clock tomorrow morning
      - alert me at five hours
      - set a reminder i need to wake up at five am every morning

  - intent: set_reminder
    examples: |
      - remind me about [my biology test at fsu](title) on friday
      - olly remind me about tomorrow's [meeting](title) tonight
      - remind me for tomorrow [interview](title)
      - remind me to [meet joe for lunch](title) tomorrow
      - olly i want to go to the [outdoor movie](title) screening this weekend remind me
      - remind me to [go to the store](title) every friday
      - i have an [appointment](title) tomorrow remind me
      - remind me on fifth april [there is a meeting with boss](title)
      - let me know the morning of my [doctor appointment](title) on the twelfth
      - don't forget to remind me of [my brother's birthday](title) on april twenty
      - i need a reminder every single day at nine am
      - make a repeating reminder for [my work tasks](title) every day at eight am
      - set a weekly appointment reminder
      - remind me tomorrow at two pm
      - remind me about tomorrow [meeting](title) at ten am
      - i want you to remind me about [the evening program](title)
      - please remind me of
      - set a notification for sixth march that there is a [society meeting](title) at eleven am
      - remind to at eight pm to [take my medicine](title)
      - let me know of [the meeting](title) on tuesday
      - new notification for [meeting](title) in two hours
      - remind me about calendar
      - olly remind me about [the picnic at regent park](title)
      - i need to be reminded that there is a [meeting for paul's retirement](title) set reminder for tuesday at three pm
      - set a reminder for [my meeting](title) at five pm
      - please remind me about [swatishs birthday](title)
      - set a reminder for [the meeting](title) friday at three pm
      - set a reminder for wednesdays at two pm
      - remind me to [make a pizza](title) tomorrow morning
      - remind me to [tweet at this company](title)
      - set a remainder at three pm to [pick jo](title)
      - olly remind me i need to [be at the library](title) a week from today at five

  - intent: set_volume
    examples: |
      - increase the volume of the music to ninety

  - intent: show_alarms
    examples: |
      - please let me know the morning alarm time for weekdays
      - report alarm settings
      - tell me about the alarm timings
      - checkout today set alarm of ten am

  - intent: show_calendar
    examples: |
      - what is on november twenty
      - show my upcoming events
      - am i busy this weekend
      - do i have any upcoming events in my calendar
      - do i have anything scheduled for march seventh
      - do i have anywhere to be between eight am and five pm today
      - do i have any calendar events today
      - how many meetings do i have next week
      - what time is the evening [meeting](title) i have with [john](contact)
      - how many meetings do i have this week
      - what to do next on events
      - tell about latest events
      - what time does the [dinner party](title) start tonight
      - when is the event
      - what we got in that [meeting](title) which held yesterday
      - please check third event of twenty second of march twenty seventeen
      - what meetings are available in march
      - when is the [wedding](title) scheduled
      - do i have any meetings tomorrow at nine pm
      - what is my schedule for june fourteenth two thousand and seventeen
      - when does the [hockey game](title) start on friday
      - tell me all known details about the [tournament](title) on march twenty two
      - what is my first appointment today
      - what do i have going on this morning between ten twelve
      - when is the [party](title) scheduled
      - what's on my schedule for today
      - is it true that [susan's birthday](title) is on march first
      - schedule
      - in the last year how many hours have i been in meetings
      - are there any upcoming events on my calendar
      - what do i have to do on monday

  - intent: show_contact
    examples: |
      - what is [mom](contact)'s email address
      - is this the correct area code for my [boss](contact)
      - please give me details of [allen](contact) from my contact
      - open the contact named [john](contact)
      - is there a contact named [allen](contact) in my list
      - what's the address for [alex](contact)
      - tell me the contact details of my [brother](contact)

  - intent: show_list
    examples: |
      - will you please show me my lists
      - send me the last list uploaded
      - hey what are my lists
      - tell me what lists i have
      - read my list to me
      - can i check my lists
      - check my list
      - check list
      - please tell me what lists i have made
      - bing up my list
      - can you read me my lists
      - check item five on my [to do](list) list
      - did i make a [shopping](list) list
      - what is on this specific list
      - how many items are on my [to do](list) list
      - olly what's next on my list
      - what were the last five lists i made
      - please show my list
      - can you please tell me what i have on my list
      - hey olly what are my lists
      - which grocery stores have i mad a list with
      - display available lists

  - intent: show_reminders
    examples: |
      - please tell me the pending reminders
      - do i have any pending reminder
      - what are my current alerts
      - what reminders are coming up this week

  - intent: show_route
    examples: |
      - how is the traffic in [mg road](place)
      - tell me the traffic condition from here to [home](place)
      - give me the idea of current traffic condition
      - what is the traffic this morning
      - how much traffic does [atlanta georgia](place) usually have
      - could you please check the traffic to our [home](place)
      - how is traffic
      - what is the traffic now

  - intent: tell_date
    examples: |
      - what is it today
      - what day of the week does the twenty second fall on this month
      - tell me the date today
      - today date
      - what day is memorial day this year
      - what day does my birthday fall on next year
      - what is the date of next saturday
      - what is the current date time group
      - i want the date of last monday of this month
      - just let me know the current date today
      - what day is it on fifth december
      - what is the date and time for today

  - intent: tell_time
    examples: |
      - if it's eight pm on the east coast what time is it in [sacramento california](place)
      - what is the time in [india](place) when the time in us is twelve pm
      - convert new york time to [london](place)
      - what is the time in [new york](place)
      - what is the time for the [eastern](place) time zone
      - tell me the hour
      - what's the time in [tokyo](place) now
      - what's the current time in [orlando florida](place)
      - what time is it in another city
      - give me the time in [london](place)
      - what's the current time in [orlando fl](place)
      - hey olly what time is it in [orlando florida](place)

  - intent: unsupported/playlist
    examples: |
      - never ever play me any country
      - add that song to my top ten favorites list
      - alexa please save the current song to favorites
      - save this songs genre for me
      - google shuffle playlist
      - add a lot of james taylor joni mitchell and cat stevens to the playlist

  - intent: unsupported/shopping
    examples: |
      - order me chinese food
      - i am really craving for chinese food right now please let me order take out
      - i want to order some chinese food tonight what's delivering to me
      - i need two pizzas stat
      - order a meal from a nice restaurant
      - i want to order food
      - get me takeaway food
      - order two large pizzas and pieces of hot wings from dominoes
      - is my order at domino's ready
      - can i get delivery from here
      - whats with my dinner order
      - check to see if pizza hut has my order on the way
      - restaurant order status
      - can i get an order delivered from romero's
      - can i get delivery from this restaurant
      - is my order ready for pick up now

  - intent: unsupported/smart_home
    examples: |
      - turn on the vacuum
      - clean the flat
      - hey olly how do i start the robot vacuum cleaner
      - please help me turn on the robot vacuum cleaner
      - please start vacuum
      - can you start the roomba
      - olly start the vacuum cleaner
      - at one pm today start the robot vacuum cleaner
      - brew some coffee
      - make coffee now
      - please make me a coffee
      - please start the coffee
      - can i have an espresso please
      - i would like some coffee now
      - change my room lights so that i can get a good sleep
      - change light colour to blue
      - change the opacity of the color
      - change light colors from blue to white
      - activate a different light color
      - switch to night light setting
      - olly make the living room blue
      - can the lights be changed to green
      - change the color of lights
      - make the living room blue
      - olly turn the lights down to seven
      - give me low lighting in the kitchen
      - olly lower the lights please
      - dim the lights to level two
      - dim all interior lights
      - can you please turn off the light of my bed room
      - turn off the closet light
      - desk lamp one off
      - turn off lighting
      - turn the room light off
      - switch off the light
      - switch the lights to off
      - olly turn off the lights
      - please turn on all the outdoor lights
      - olly brighten the lights
      - increase lights please
      - light up
      - raise the lamp's light
      - please turn off the smart plug socket
      - turn on the tv socket when i arrive home
      - turn on the wemo plug socket
      - turn wemo plug socket on
      - start new smart socket
      - turn wemo on

  - intent: unsupported/social
    examples: |
      - tweet complaint to samsung
      - i had a horrible service at olive garden i need to tweet them
      - olly send a tweet to company
      - send this message to @microsoft on twitter
      - new tweet
      - tweet for me the complaint about drainage choke up
      - write a complaint to alzacz for the tablet i bought today
      - please make a tweet to dell company about the faulty service of laptop
      - send complaint through twitter consumer service
      - i want to post a status on twitter
      - broadcast a video in youtube
      - tweet a complaint to old navy website
      - post to twitter got a hectic day ahead
      - tweet customer service not good for lpg service in my twitter account
      - bring up facebook and wish a happy birthday to the country usa
      - can you send a tweet to lif saying that their app crashed
      - nice can you post this to my facebook
      - put that on facebook
      - ok google tweet the service at moe's diner is terrible
      - please post this picture to my facebook
      - open gallery post video name

  - intent: volume_down
    examples: |
      - slow the volume speaker

  - intent: volume_up
    examples: |
      - just increase the volume a little
      - olly turn the volume up
      - turn the sound up
      - i can't hear just increase the volume
      - increase volume please

  - intent: weather
    examples: |
      - will it rain
      - is there going to be any flip flop weather soon
      - what is the weather of this week
      - will the sky be overcast
      - olly accumulation of snow predictions in [buffalo](place)
      - climate
      - is umbrella necessary for my outing
      - should i wear layers sometime today
      - what is the weather condition today
      - do i need to take an umbrella with me this afternoon
      - is it still going to be windy on thursday
      - should i dress in layers today
      - will it rain tomorrow in [miami](place)
      - is my golf game going to get rained out
      - what is the weather in [los angeles](place)
      - hey olly how is the weather in [long island new york](place)
      - weather on monday
      - will there be any snow next week
      - how is the weather in this week
      - whats the weeks forecast
      - olly should i wear my gloves or not
      - how hot is it in [miami](place)
      - what is the weather here
      - siri how is the weather outside
      - is it going to snow this week
      - what does the weather look like this week
      - what is status of current weather
      - temperature now
      - will it be raining tomorrow
      - ok google what's the weather like
      - what is weather today
      - tell me the weather in [miami florida](place)
      - olly do i need to wear gloves today
      - is it sunny what s the temperature
      - can i have the ten day forecast for me area
      - i need jacket after ten am or not
      - how is weather likely to be in my area today
      - tell me the weather for [new brighton pa](place) olly
      - what is the forecast in me area today
      - is it supposed to snow this week
      - should i pick up some defrosting salt at the store
      - what is the weather near me this week
      - what will the weather be like for this week
      - check on this week's weather report
      - what is the weather like in [miami florida](place) today
      - show me the one week forecast
      - what will be the weather day after
      - how much snow has [maine](place) received as of today
      - what is tomorrows weather predictions
      - what is the weather looking like for the rest of the week
      - is it a yes or a no that tomorrow's temperature will be hot

  - intent: tell_joke
    examples: |
      - funny joke
      - joke of the day
      - tell a joke
      - tell me joke
      - can you find an animal joke for me

  - intent: unsupported/booking
    examples: |
      - get me an amtrak ticket to boston for next thursday the later the better
      - buy me today train ticket to city leeds
      - olly book a ticket to paris on eurostar at five pm this friday
      - get me a train ticket to chicago today
      - please order one train ticket to los angeles
      - olly please purchase me a train ticket to atlanta
      - purchase train ticket
