# Training sentences from HWU64, by Liu, Eshghi, Swietojanski and Rieser (2019),
# https://github.com/xliuhw/NLU-Evaluation-Data, under CC BY 4.0
# (https://creativecommons.org/licenses/by/4.0/). Changes: this is a selection, model-labelled
# with Helpr's intents and entities.
version: "3.1"

nlu:
  - intent: deny
    examples: |
      - your answer was not what i was looking for.
      - seems like the response was not correct.
      - i am sorry but i think it's not the right command.
      - no, i think that's not the right response.
      - i think you didn't understand me.
      - i am sorry but i think that's not correct.
      - oops, you're wrong.

  - intent: cancel
    examples: |
      - please will you just cancel.
      - could you just cancel it please.
      - please just cancel.
      - that is all, just cancel it.

  - intent: repeat
    examples: |
      - will you say what you have just said once more please.
      - i'd like to hear that again.
      - would you tell me it one more time please.
      - please would you replay your last phrase said.
      - please replay your last statement.
      - please tell me it once again.
      - can you speak it again please.
      - i would like to hear again.

  - intent: search
    examples: |
      - look up information on [mount rushmore](query)
      - look up the word [snafu](query)

  - intent: send_email
    examples: |
      - send email to [mom](contact) and tell her [see her at disney world](message)
      - send [mom](contact) an email now
      - send email to [robert](contact), [what time is dinner](message)
      - will you send the email to [greg](contact)
      - send an email to my [boss](contact)
      - send an email to [bill](contact) that [i'm sorry i didn't realize he was so sick](message)
      - reply to [heather](contact)'s latest email by answering [no](message)
      - send an email to my [wife](contact) about [next week weather](subject)
      - compose email
      - send an email to my assistant [clara](contact) to [cancel all appointments for tomorrow](message)
      - reply to [john](contact)'s email today saying [i will be late](message)
      - please send an email to [john](contact) saying [i'm on leave](message)
      - email [chris](contact) add following content [sorry i will be late today](message)
      - send mail to [bubbles](contact) [i want to meet her tomorrow at two pm in office](message)
      - send an email to [bob](contact)
      - write an email recipient [ray](contact)
      - start email

  - intent: set_alarm
    examples: |
      - i want an alarm for six am everyday
      - wake me up at five am
      - set an alarm for eight am
      - wake me up at seven am
      - could you please set an alarm at six am
      - wake me up in thirty minutes
      - set an alarm for tomorrow at six in the morning
      - set an alarm for me at eight am
      - make an alarm for me at five am tomorrow
      - wake me up at five am this week
      - set an alarm for two hours from now please
      - set wake up thursday seven am
      - wake me up at five thirty
      - fix an alarm
      - please set my alarm clock for eight am
      - please set the alarm for eight pm wednesday evening
      - make an alarm
      - please set alarm at five pm
      - please wake me up at seven thirty am
      - i need an alarm for sunday at eight am can you please set one for me
      - make an alarm for four pm
      - make a new alarm
      - i need to get up at seven am
      - alarm time for twelve pm
      - set the alarm for tomorrow five am

  - intent: cancel_alarm
    examples: |
      - delete the first alarm
      - turn off my alarm
      - remove my earliest alarm for tomorrow
      - unset all alarm which is set
      - remove my bedtime alarm
      - please remove the alarm which i set for today morning
      - please remove the alarm set for wednesday called kickball
      - please remove this alarm
      - cancel my three pm alarm
      - remove my work alarm
      - disable alarm for three pm
      - turn off all alarms
      - please remove any alarms that i have set
      - remove all alarms
      - remove alarm if any
      - cancel alarm for tomorrow
      - remove set alarm
      - remove the alarm for tomorrow
      - please remove the alarm that is set for weekdays at nine

  - intent: show_alarms
    examples: |
      - how many alarms have i set
      - let me know about any alarms set today
      - is my wake up alarm set a six am
      - please tell me about upcoming alarms
      - would you please check to see if i've set my alarm for tomorrow morning
      - today how many alarms do i have set
      - what alarms have been set for me
      - what alarms are currently set
      - what alarms do i have set for today
      - what alarms are coming up
      - have i got any alarms set
      - what time is alarm set for
      - what alarms are set
      - what alarms have i set for tomorrow
      - is there any alarm after five am
      - list all set alarms
      - how many alarms are listed

  - intent: tell_time
    examples: |
      - show me the current time
      - please give me the time

  - intent: tell_date
    examples: |
      - what is today's date
      - is it monday today
      - twenty ninth march comes on what day
      - just let me know the current date today
      - what is mondays actual date
      - please tell me the current date
      - what is the date and month today
      - march tenth lands on what day of the week
      - show me the date of today

  - intent: set_reminder
    examples: |
      - remind me to [take out the trash](title)
      - every wednesday night at five pm remind me to [meet phil](title)
      - remind me later
      - remind me everyday at two pm for [lunch](title)
      - remind me about [my biology test at fsu](title) on friday
      - can you remind me to [check my clothes](title) in a hour
      - can you tell me on tuesday to [give jane a call](title)
      - remind me to [go grocery shopping](title) today
      - remind me to [meet joe for lunch](title) tomorrow
      - set a notification on third march about [company meeting](title)

  - intent: add_event
    examples: |
      - on january twenty five set [meeting](title) for twelve
      - add [new year with family](title) next week
      - schedule a [sales meeting](title) for wednesday at eleven am
      - schedule [meeting](title) with [laura](contact)
      - add [valia's wedding](title) the next saturday at eight o clock
      - put a seven pm [meeting](title) time down for march fourteenth
      - add to calendar may two is [mary's birthday](title) repeat every year

  - intent: show_calendar
    examples: |
      - are there any events on my calendar for this week
      - let me know about upcoming events
      - what is my schedule for tomorrow morning
      - what's my next events
      - what is scheduled on my calendar today
      - tell me what is on the schedule for july seventh
      - do i have a meeting on saturday march twenty fifth
      - is there any program for tomorrow evening
      - are there any events schedule for this week
      - do i have meeting with steve this week
      - tell me what is on my schedule for today
      - please tell me when's my financial meeting
      - what is my next event
      - tell me what's happening this week
      - can you tell me the next scheduled event

  - intent: take_note
    examples: |
      - please add [deodorant](message) to my [shopping list](title)
      - can you add [cups](message) to my [grocery list](title)
      - add [eggs](message) to my [grocery list](title)
      - can you add [gloria](message) to my [list of clients](title)
      - please update my [grocery list](title) with [one gallon of two percent milk](message)
      - on my [grocery list](title) please add [oranges](message)
      - add [mop](message) to [hardware store list](title)
      - please create a new list
      - begin a new list
      - make a new list for [school supplies](title)

  - intent: find_place
    examples: |
      - what [restaurant](place) is open after midnight
      - list [shops in douglasville ga](place)
      - what's the best [italian restaurant in atlanta](place)
      - search for nearby [chinese restaurants](place)
      - what [pubs](place) are close
      - i'm looking for a [bar](place) do you know a good one
      - what [shops](place) are round here
      - can you tell me a good [place to eat](place)
      - what's the best [pizza shop](place) nearby
      - what [restaurants](place) are open near me
      - near by [super market](place)
      - where is the nearest [italian restaurant](place)
      - find [gluten free bakery](place) near me
      - recommend me a [restaurant in west chester](place)
      - i would like to know the best rating [pubs](place) in the local area
      - what [mexican food](place) is around me
      - where is the nearest [smoke shop](place)
      - whats around

  - intent: order_ride
    examples: |
      - call a taxi to pick me up right now
      - set up a taxi for eleven am tomorrow
      - find a taxi to book
      - book an [uber](app) from my location to the [theatre](place)
      - please book the next taxi
      - call me a cab
      - call me a taxi to the [airport](place) at five am
      - make a taxi booking in [uber](app)
      - look for a taxi to go [home](place)
      - open the [uber](app) app and get me a car please
      - arrange a taxi
      - i need a taxi in thirty minutes
      - could you please hire me a taxi to go to the [opera](place) tonight
      - book taxi to [new york city](place)
      - call me a cab to the [train station](place)
      - i need a taxi to go [home](place)
      - need a taxi tomorrow at eight in the morning

  - intent: weather
    examples: |
      - will i need a raincoat when i go to [glasgow](place) on sunday
      - what is the current temperature outside
      - what will the weather be for the next week
      - is there any chances of rain this week
      - tell me the current weather for [danville il](place)
      - will the weather be bad on sunday
      - what is the weather for this week
      - how cold is today
      - how is the weather likely to be this week
      - is it snowing in [seattle](place)
      - weather forecast for this week
      - what is the weather like outside
      - will there be snow tomorrow
      - is it supposed to rain tomorrow
      - am i gonna need rain boots
      - what will be the highest temperature in coming week
      - what is the weather forecast for [chicago](place)
      - how hot is it outside today
      - weather report of the week
      - do i need to carry umbrella for evening
      - how hot is it in [miami](place)
      - is it going to rain in [seattle](place) today
      - what will the weather be next week

  - intent: play_music
    examples: |
      - play [purple haze](query)
      - queue up [ymca](query)
      - play [neil sedaka](query)
      - play some [boy band music](query)
      - play [led zeppelin houses of the holy](query)
      - start music
      - [hips dont lie](query) thats the song i would like you to play for me
      - play [chopin](query)
      - play only songs by [the beatles](query) please
      - please play the song [joy to the world](query)
      - play my [morning playlist](query)
      - play the [barney theme song](query)
      - play the [romantic songs](query)
      - play my [motivational playlist](query)
      - play [country music](query)
      - play song [over the rainbow](query)
      - play new [rihanna](query) song
      - i want to hear [surfin usa](query)
      - play [best friends by yelawolf](query)
      - let's hear some [indie rock](query) okay
      - i want to hear [play that funky music](query)
      - please play [workout playlist](query)
      - play all by [the beatles](query)
      - can you play [rfi](query)
      - play [old fashioned christmas music](query)

  - intent: set_volume
    examples: |
      - decrease the volume to ten
      - change my music player volume to eighty percent
      - raise the volume of the speakers to fifty five percent
      - raise the volume to sixty
      - change the volume level to nineteen please
      - increase the volume of the music to ninety

  - intent: volume_up
    examples: |
      - please speak up
      - can you turn up the volume
      - hey turn the volume high
      - move the volume up a little
      - please increase the volume of the current song
      - turn up volume of music
      - can you turn the volume up
      - turn up the volume on the music
      - turn up media volume
      - up the volume the sound is too low
      - the volume of the music playing now should be raised
      - adjust media volume up
      - set the volume higher
      - louder volume please
      - i can barely hear you
      - can you increase the volume of the speakers

  - intent: volume_down
    examples: |
      - please turn the volume down
      - please lower the volume
      - turn down the speakers
      - cut down the volume
      - lower volume
      - it's really loud can you please turn the music down
      - could you please lower your volume
      - please reduce the sound
      - please reduce the speaker volume
      - please lower the speaker volume
      - can you turn that down
      - lower audio
      - turn the volume down a little please
      - lower speaker volume

  - intent: mute
    examples: |
      - can you mute my speaker
      - turn off audio
      - i want you to mute
      - please quiet the speaker

  - intent: out_of_scope
    examples: |
      - i would like coffee now
      - let me get a cup of coffee please
      - it's coffee time
      - i need some ambiance please
      - and the light began
      - and the darkness has fallen
      - it's dark in here
      - i just want to know some information about you
      - give me some health tips
      - who won the sports game last night
      - hey i met one of my old classmates today
      - bingo
      - life
      - how would you tackle the following problem brush your teeth
      - how can i make your day a little better
      - latest technologies gadgets
      - do homework for me please
      - what is your mood today
      - i would like to crack jokes
      - i watched the best movie please reserve me a copy when it releases
      - do you know of any good free knitting patterns
      - recent advice concerning google seo
      - too private
      - it was a very hectic workday
      - what is the best method to decide what the best thing to do isre
      - how much can i bleed before i die
      - the meaning of life
      - i bought pre season baseball tickets
      - today i couldn't find my phone
      - what is today's close of goog
      - please check this companies stock
      - what is the stock price for lexmark
      - share me a joke
      - tell me a joke about birds
      - are you aware this joke
      - do you know any jokes
      - make me smile by telling a joke
      - play ping pong
      - would you like to play a game
      - let's play a game together
      - i'd like to play uno with you
      - can you take a role of enemy in the game of coc
      - play this game with me
      - remove my list of contacts from work
      - what the singer meant by the title of the song bohemian rhapsody
      - explanation of the song
      - any recent news about north korea
      - what's happening on bbc news today
      - what is trending in tech today
      - what does the analysts say about the new immigration policies
      - please tell me the latest news about the election scenario in our state
      - what is the news today
      - is there any new environmental news
      - what and how is india's economy at the moment
      - usa today headlines
      - can you give me the latest sports news
      - did the yankees win last night
      - get me match highlights
      - what's the latest news about us election
      - what's going around in the world these days
      - what happened yesterday on samurai jack
      - get latest news report on kidnapping in ny
      - get news about new foreign policy
      - how are things in the world
      - let me know when you hear about france
      - is snap doing good after the ipo
      - what are the results of the election
      - can you tell me a latest news
      - pull up the headlines please
      - has anything happened to mass effect
      - what is new
      - how is the news in ireland
      - political news of importance for the day
      - please tell me the latest news about politics
      - tweet consumer service that i am very disappointed with my recent interaction
      - tweet freedom pop customer service i am dissatisfied
      - send tweet to wallmart
      - tweet complaint to consumer service
      - send a snotty tweet to bbc
      - tweet consumer service
      - tweet starbucks and say that the customer service is awful
      - tell apple in a tweet that their batteries don't hold enough charge
      - tweet insight cable's customer service and tell them i have been waiting on hold for thirty minutes
      - tweet complaint to amazon products
      - send a tweet to company
      - tweet paula deen's restaurant that the line is always too long
      - tweet a complaint to kohl's customer service
      - please tweet a complaint about slow service at applebee's
      - who has written to me or mentioned me in social media
      - what's going on facebook
      - what's happening on social media right now
      - what friends were in popular places the last day
      - do i have new likes
      - what's trending on social media
      - please check the news on social media
      - is anything trending on social media today
      - check facebook and twitter and tell me if anything interesting is happening
      - please scan my social media and tell me what's happening
      - any new facebook posts from amy
      - what is trending on twitter
      - is my friend rohit online on facebook
      - can you tell me what happened to my social media
      - how many likes did i get today
      - may i know what is trending in facebook
      - read me the last tweet from the washington post
      - what did jeff post on the yard sale page
      - are there any cooking classes nearby my area
      - how do i cook a medium rare steak
      - let me know the recipe for preparing pasta
      - what's the recipe for fish soup
      - how to cook spaghetti squash
      - how do i cook rice
      - how can a cook risotto
      - give me recipes
      - how do i deglaze a pan
      - what goes with risotto
      - how much does the fb stock cost
      - did apple stocks go up or down
      - what's the latest on stock market
      - how's the stock for exxon mobil doing today

  - intent: stop
    examples: |
      - i want you just stop it.
      - would you shut up please.
      - that is enough.
      - could you please shut up.
      - please can you stop it.

  - intent: unsupported/remove_from_list
    examples: |
      - remove grocery list
      - delete my shopping list
      - please remove the grocery list from my set of lists
      - clear the list
      - remove my list of notes from last week
      - clear list
      - i don't need the shopping list delete it
      - erase item please from my list
      - remove my to do list
      - erase my grocery list

  - intent: unsupported/cancel_event
    examples: |
      - delete the monthly recurring team meeting till june
      - event remove
      - cancel everything on my calendar
      - cancels lunch at the restaurant booked for march twenty five
      - clear everything from the calendar
      - can you delete all events from my calendar
      - remove my dinner event for monday
      - clear off the vet appointment tomorrow
      - remove my event at one pm in my calendar
      - clear my calendar for saturday
      - check the events on calendar and delete the next event
      - cancel my birthday party
      - can you take off the next event on my calendar
      - remove all the events of last month from the calendar
      - dismiss my next event
      - i wish this event to be removed from my calendar
      - please remove dinner date scheduled for this friday at nine pm
      - erase my appointment on the twelfth from my calendar
      - erase my next event
      - clean my calendar

  - intent: unsupported/now_playing
    examples: |
      - from which movie is the song
      - tell me the artist name
      - tell me who wrote this song
      - when was the song playing now released
      - what is the title of the song
      - what genre is this song currently playing
      - whose song is this
      - tell me starting phrase of this music

  - intent: unsupported/calculate
    examples: |
      - what the conversion rate from yen to us dollars
      - what's three plus three hundred and fifty five
      - what is fourteen divided by two
      - how many pounds would i get for dollars
      - convert one kilo to pound
      - what is the root of 16
      - how many three are available in twenty seven
      - how many dollars can i get for one yen
      - what is the square root of ninety seven
      - exchange u. s. d. to g. b. p.
      - what is the square of 4
      - how many dollars are in a euro
      - please show me the exchange rate between the dollar and the yen
      - what is three hundred and four plus one

  - intent: unsupported/smart_home
    examples: |
      - turn on coffee machine and make a pot of coffee
      - can you turn off wemo plug socket
      - start cleaning floors
      - make me a cup of coffee with salted carmel flavored cream
      - change the color of the light
      - dim the lights in the bathroom
      - start robot vacuum
      - can you make me a cup of coffee
      - switch off the light on the left
      - please turn off the smart socket
      - change the lights to green
      - please run the vacuum
      - change the lights to blue
      - please lights less brighter
      - turn room light off
      - i want to turn on the blue lights
      - set coffee to brew at seven am

  - intent: unsupported/question
    examples: |
      - when is the next lakers game
      - what is sean connery's birthday
      - describe rock sand
