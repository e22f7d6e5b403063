# Training sentences from SLURP, by Bastianelli et al. (2020), https://github.com/pswietojanski/slurp,
# under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). Only the odd rows of its
# development split are used. Changes: this is a selection, model-labelled
# with Helpr's intents and entities, with spacing and punctuation tidied.
version: "3.1"

nlu:
  - intent: add_event
    examples: |
      - schedule a [meeting](title) with my [colleague](contact)
      - i need a [meeting](title) with the [cfo](contact) on thursday
      - book a [meeting](title) with [chelsea](contact)
      - please put to my calendar daily [standup](title) to ten am
      - i have a [birthday](title) on monday set the event
      - schedule my [doctors appointment](title) on friday at two pm
      - note this event to my calendar
      - put a repeating event on the calendar
      - set [meeting](title) with [jack](contact) on ten march
      - make a calendar entry for next saturday at ten am please
      - add my [practice](title) at [king's park](place) on feb four at two pm
      - please add my next [meeting](title)
      - set and event for the fifteenth of every month to remind me to [pay my internet bill](title)
      - set [bob's birthday](title) for every june third
      - add [bola birthday](title) of twelveth july to my calendar

  - intent: set_reminder
    examples: |
      - remind me about tomorrow's [meeting](title) tonight
      - remind me for tomorrow [interview](title)
      - i want to go to the [outdoor movie](title) screening this weekend remind me
      - remind me to [go to the store](title) every friday
      - i have an [appointment](title) tomorrow remind me
      - remind me on fifth april [there is a meeting with boss](title)
      - let me know the morning of my [doctor appointment](title) on the twelfth
      - don't forget to remind me of [my brother's birthday](title) on april twenty
      - i need a reminder every single day at nine am
      - make a repeating reminder for my work tasks every day at eight am
      - set a weekly appointment reminder
      - remind me tomorrow at two pm
      - remind me about tomorrow [meeting](title) at ten am
      - i want you to remind me about the [evening program](title)
      - remind me the upcoming [meeting](title) at four am today
      - set a notification for sixth march that there is a [society meeting](title) at eleven am
      - remind to at eight pm to [take my medicine](title)
      - new notification for [meeting](title) in two hours
      - remind me about the [picnic at regent park](title)
      - set a reminder for my [meeting](title) at five pm
      - please remind me about [swatishs birthday](title)
      - set a reminder for the [meeting](title) friday at three pm
      - set a reminder for wednesdays at two pm
      - remind me to [make a pizza](title) tomorrow morning
      - remind me to [tweet at this company](title)
      - set a remainder at three pm to [pick jo](title)

  - intent: set_timer
    examples: |
      - set a timer for five minutes for [cookies](title)

  - intent: show_calendar
    examples: |
      - when is my meeting
      - what am i doing today
      - what is on november twenty
      - show my upcoming events
      - am i busy this weekend
      - do i have any upcoming events in my calendar
      - do i have anything scheduled for march seventh
      - do i have anywhere to be between eight am and five pm today
      - do i have any calendar events today
      - how many meetings do i have next week
      - what time is the evening meeting i have with john
      - how many meetings do i have this week
      - what to do next on events
      - what time does the dinner party start tonight
      - when is the event
      - please check third event of twenty second of march twenty seventeen
      - what meetings are available in march
      - when is the wedding scheduled
      - do i have any meetings tomorrow at nine pm
      - what is my schedule for june fourteenth two thousand and seventeen
      - up coming events
      - when does the hockey game start on friday
      - tell me all known details about the tournament on march twenty two
      - what is my first appointment today
      - what do i have going on this morning between ten twelve
      - when is the party scheduled
      - what's on my schedule for today
      - is it true that susan's birthday is on march first
      - in the last year how many hours have i been in meetings

  - intent: cancel_alarm
    examples: |
      - remove alarms set for tomorrow
      - cancel yoga alarms
      - remove finlee's bedtime alarm
      - get rid of my eight am alarm
      - remove the alarm set for four hundred am

  - intent: find_place
    examples: |
      - where is the nearest [pub](place) in the city
      - what [bars](place) are around me
      - list all the nearby [shops](place)
      - best [bar](place) in local area
      - can you recommend a [cheap restaurant](place) in this area
      - can you recommend any [pub in mg road](place)
      - near by [grocery](place)
      - show me some [food court](place) nearest to my location
      - closest [chipotle](place)

  - intent: mute
    examples: |
      - mute the speaker please
      - set mute until said otherwise
      - mute all responses now
      - can you please be muted for a while

  - intent: order_ride
    examples: |
      - find an [uber](app) driver available for tonight after ten pm
      - request a taxi from udrive service
      - catch a ride
      - reserve a taxi
      - send an [uber](app) to me right now
      - could you please have [uber](app) be at my house in fifteen minutes
      - book [uber](app) from my home
      - i need a taxi at eight tomorrow morning to take me to [work](place)

  - intent: out_of_scope
    examples: |
      - when defining words give thesaurus and use in a sentence to make it clearer
      - what is your mother language
      - tweet complaint to samsung
      - i had a horrible service at olive garden i need to tweet them
      - wakey wakey eggs and bakey
      - what is your favorite color
      - i would like it to easily keep an inventory and tell me when i'm running low on something
      - send this message to @microsoft on twitter
      - new tweet
      - tweet for me the complaint about drainage choke up
      - write a complaint to alzacz for the tablet i bought today
      - please make a tweet to dell company about the faulty service of laptop
      - if you could talk about three things what would they be
      - if it is a consumer good then what is the customer feedback
      - can you lie
      - how you know me
      - how's it hangin
      - gossiping about celebrities

  - intent: unsupported/question
    examples: |
      - is there life on other planets
      - tell me how the world began
      - when is bruno mars coming to sacramento
      - please give me detail of o zaalima song
      - how big is japan
      - is tom cruise an only child
      - where is stonehenge
      - what state is david lynch from
      - tell me the brief definition of evacuation
      - please give me information next movie of aamir khan
      - what does tweet mean
      - what is the definition of marinara
      - could you please give me the birthday of mahatma gandhiji
      - can you tell me what haggis looks like
      - what year was elvis born
      - how many rivers are there in the world
      - what is trump's approval rating
      - which is the smallest island in the world
      - describe the current state of politics

  - intent: next_track
    examples: |
      - play next song

  - intent: play_music
    examples: |
      - go to my favorite radio channel
      - i want to listen to [soft rock](query)
      - play my top rated [pop](query) songs please
      - after this play me [rebel yell](query)
      - play music from my favorite artist
      - i want some music how about playing my [workout playlist](query)
      - please play my favorite song by [bruno mars](query)
      - can you play my music file
      - play [dynamite by acdc](query)
      - please play [leviathan](query)
      - please play the radio
      - start radio
      - put on [be warned by tech n9ne](query)
      - play some [david bowie](query)
      - can you start [fm eight hundred and ninety](query) radio channel
      - play a [country station](query)
      - play something [romantic](query)
      - play my favorite station at nine pm
      - play the newest album by [jay z](query)
      - play my [country](query) playlist
      - please play [rap](query)
      - run music from this playlist
      - put [classic rock](query) on
      - play [michael jackson](query)
      - i want to listen to [up beat](query) music
      - play the [neal brennan episode of wait wait don't tell me](query)
      - play my last used playlist
      - please turn on my music
      - play [classical chamber](query) music playlist
      - let's hear some [country and western](query) not from the us
      - play [a r rahman](query) music
      - play [uptown girl by billy joel](query)
      - play me [barcelona by queen](query)
      - i want to hear [chopin](query) now
      - play anything in my recent playlist
      - play my most favorite [country](query) song
      - play song by [daddy yankee](query)
      - play my favorite song of last year
      - play [afi's fourth album](query)

  - intent: play_video
    examples: |
      - go to [youtube](app) and play me the [best wedding songs](query) collection

  - intent: send_email
    examples: |
      - reply mail
      - send email to [enalen](contact) [i'm going to send the files the next day](message)
      - email the following message to this contact please
      - email [tom](contact)
      - reply to all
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
      - compose reply
      - send an email to [mom](contact) subject [weather](subject) body [what is the weather like there this week](message)

  - intent: send_message
    examples: |
      - tell [bob smith](contact)
      - send a reply to [mike](contact)

  - intent: set_alarm
    examples: |
      - wake me up at ten
      - alert me in three hours
      - i want to wake up at six am tomorrow please
      - set an alarm for five o'clock this evening labelled [taxi](title)
      - set an alarm for one pm
      - set an alarm for four pm tuesday
      - please put on an alarm for eight am
      - set an alarm for tomorrow morning at eight

  - intent: open_app
    examples: |
      - open [clock](app)

  - intent: show_alarms
    examples: |
      - please let me know the morning alarm time for weekdays
      - report alarm settings
      - tell me about the alarm timings
      - checkout today set alarm of ten am

  - intent: unsupported/show_reminders
    examples: |
      - please tell me the pending reminders
      - do i have any pending reminder
      - what reminders are coming up this week
      - what reminders do i have set

  - intent: how_to
    examples: |
      - did you add tomorrow's meeting to my calendar
      - how to repeat the song
      - please tell me how can I remove the item

  - intent: take_note
    examples: |
      - include an item to a list
      - create a new list for me please
      - create a list of monthly [groceries](title) to be bought
      - make a list for [work](title)
      - create a new list of my [pending bills](title)
      - add [buy groceries](message) to my [to do list](title) for today
      - add [grocery](message) to list
      - can you create a new list
      - make list
      - create a new list for [school supplies](title)
      - make a new list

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
      - what day is it on fifth december
      - what is the date and time for today

  - intent: tell_time
    examples: |
      - what is the time in [new york](place)
      - what is the time for the eastern time zone
      - tell me the hour
      - what's the time in [tokyo](place) now
      - what's the current time in [orlando fl](place)
      - what time is it in another city
      - give me the time in [london](place)
      - tell me what time it is
      - what time is it in [orlando florida](place)

  - intent: unsupported/calculate
    examples: |
      - what is one american dollar in japanese yen
      - tell me one euro equals dollars
      - tell me the exchange rate of ten dollar to euro
      - how much is twelve divided by four
      - what is the exchange rate for philippine pesos
      - solve math issue
      - exchange rates between dollar and euro
      - what is the answer to two times three
      - what is the answer to two plus two
      - how many inches make one feet

  - intent: unsupported/cancel_event
    examples: |
      - clear my schedule for today
      - cancel my five pm daily call
      - remove today's meeting at evening
      - can you erase the past event i visited
      - please cancel the next event on the calendar
      - wipe calendar clean
      - delete grocery shopping from my saturday schedule
      - do remove next event from the calendar
      - delete eric's bday from the calendar
      - clear my schedule
      - cancel my meeting on the fourteenth
      - delete the next event on the calendar
      - delete from the calendar the next event
      - please delete the meeting i have with john tonight
      - open calendar remove all events

  - intent: unsupported/cancel_reminder
    examples: |
      - please delete all reminder of sunday

  - intent: unsupported/now_playing
    examples: |
      - nine hundred and ninety nine fm is currently playing what music
      - what is the name of this musical group
      - give me information on the song that's playing
      - who is the artist of the song playing now
      - which song is that
      - what is the song playing
      - check the current playing music title
      - what is the song name
      - what year was the song created

  - intent: previous_track
    examples: |
      - that song was awesome can you repeat
      - repeat the last song again
      - please repeat the current song is being played

  - intent: unsupported/playlist
    examples: |
      - add that song to my top ten favorites list
      - please save the current song to favorites
      - loop this track
      - save this songs genre for me

  - intent: search
    examples: |
      - look up [the definition to ambulance](query)

  - intent: unsupported/read_messages
    examples: |
      - who did i email recently
      - report any new emails
      - let me know if i have new emails
      - read my unread emails
      - check emails from cindy
      - check for new emails
      - notify me if i receive any mail on my email account
      - tell me who send the email about the boss yesterday
      - check emails for unread emails from mom
      - show all the received emails recently with time stamp
      - look at my email
      - how many emails today
      - bring up my email
      - what is my recent email activity
      - list the subjects and senders of all emails to me in the last week
      - check by inbox for me
      - did i get any emails from sam today
      - did i receive any email in the past hour
      - please let me know new emails from michael
      - check my mail
      - show unread
      - open my email account and check for new email
      - who emailed me recently and what did they email about
      - display latest emails olly
      - any incoming emails in the last five minutes
      - let me know if there are any new emails from ebay

  - intent: unsupported/remove_from_list
    examples: |
      - remove pepper from my grocery list
      - drop it from list
      - delete the last line
      - remove a list
      - remove the list of things to do
      - i don't want this list any more
      - take milk off my grocery list
      - cancel the milk from the shopping list
      - remove item three
      - remove a list of food items purchased last week
      - please remove this item from the list
      - find list and remove apple
      - remove a list of things to buy
      - we're out of paint so take bathroom painting off the list
      - delete my to do list
      - please remove the first list
      - take grocery buying off of the list
      - open lists remove list
      - remove the santana music list
      - please remove a list
      - remove item from list

  - intent: unsupported/shopping
    examples: |
      - order me chinese food
      - order a double bacon cheeseburger with bacon an white american cheese
      - i am really craving for chinese food right now please let me order take out
      - i want to order some chinese food tonight what's delivering to me
      - i need two pizzas stat
      - order a meal from a nice restaurant

  - intent: unsupported/show_list
    examples: |
      - will you please show me my lists
      - hey what are my lists
      - tell me what lists i have
      - read my list to me
      - can i check my lists
      - check my list
      - check list
      - what lists are available
      - please tell me what lists i have made
      - bing up my list
      - can you read me my lists
      - what is on my shopping list today
      - check item five on my to do list
      - did i make a shopping list
      - what is on this specific list
      - how many items are on my to do list
      - what's next on my list
      - what were the last five lists i made
      - please show my list
      - can you please tell me what i have on my list
      - what are my lists
      - which grocery stores have i mad a list with
      - display available lists

  - intent: unsupported/smart_home
    examples: |
      - turn the lights down to seven
      - brighten the lights
      - increase lights please
      - can you please turn off the light of my bed room
      - turn off the closet light
      - give me low lighting in the kitchen

  - intent: unsupported/traffic
    examples: |
      - how is the traffic near me
      - how is the traffic in mg road
      - tell me the traffic condition from here to home
      - give me the idea of current traffic condition
      - what is the traffic this morning

  - intent: volume_down
    examples: |
      - slow the volume speaker

  - intent: volume_up
    examples: |
      - just increase the volume a little
      - turn the sound up
      - i can't hear just increase the volume
      - increase volume please

  - intent: weather
    examples: |
      - will it rain
      - is there going to be any flip flop weather soon
      - ten day forecast
      - what is this week's weather forecast
      - what is the weather of this week
      - will the sky be overcast
      - accumulation of snow predictions in [buffalo](place)
      - is umbrella necessary for my outing
      - should i wear layers sometime today
      - should i wear a jacket today
      - what is the weather condition today
      - do i need to take an umbrella with me this afternoon
      - is it still going to be windy on thursday
      - should i dress in layers today
      - tell me the weather for this week
      - what is the current temperature
      - will it rain tomorrow in [miami](place)
      - is my golf game going to get rained out
      - what is the weather in [los angeles](place)
      - how is the weather in [long island new york](place)
      - weather on monday
      - will there be any snow next week
      - how is the weather in this week
      - whats the weeks forecast
      - should i wear my gloves or not
      - what is the weather here
      - how is the weather outside
