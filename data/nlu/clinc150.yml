# Training sentences from CLINC150, by Larson et al. (2019), https://github.com/clinc/oos-eval,
# under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). Changes: this is a selection,
# model-labelled with Helpr's intents and entities.
version: "3.1"

nlu:
  - intent: affirm
    examples: |
      - yeah, that's right
      - yep, that's right
      - uh-huh
      - yeah that's what i want
      - oh yes
      - uh huh
      - yes, that is true
      - yes, that's it
      - affirmative, go ahead
      - correct, that's true
      - that is accurate
      - yes, that is accurate
      - you got it

  - intent: deny
    examples: |
      - that's a negative
      - that is not correct
      - no that is not right
      - please, no
      - i gotta say no
      - no that isn't it
      - that's inaccurate
      - sorry, that is not true
      - you are wrong
      - no don't do that!
      - that is not right
      - not true
      - i say no to that question
      - naw
      - negative for sure
      - that is not the case

  - intent: unsure
    examples: |
      - not sure if that's a yes or a no
      - both maybe
      - it could be that one or the other one
      - i can't tell
      - hell if i know
      - i don't know how to answer to that
      - i think it could be both
      - i dont have an answer for that
      - not a clue
      - maybe is what i am going to answer
      - i'm unsure of the answer
      - that i don't know
      - i have no clue
      - i haven't the foggiest
      - i think it could be either one
      - i'm not sure which one because it could be either of them
      - maybe one, maybe the other
      - i know it could be either one
      - might be true, might be false
      - i'll have to think about it
      - i don't really know
      - i have no idea
      - sorry no idea

  - intent: cancel
    examples: |
      - please abandon the current job
      - please cancel your present task
      - forget it, i do not need it anymore
      - please cancel that last command
      - please cancel the input
      - i actually don't want this anymore, please abort
      - actually forget that i don't need it

  - intent: repeat
    examples: |
      - could you repeat that, please
      - i did not hear you, please repeat
      - can you tell me what you just said
      - i need you to repeat that
      - say it one more time please
      - say it again please
      - replay what you just said
      - can you repeat yourself
      - can you please repeat that response
      - repeat your last message
      - i missed what you said, please say it again
      - can i get you to say that once more
      - i didnt hear what you just said, can you say it again
      - repeat that again
      - repeat that last response

  - intent: help
    examples: |
      - what can you answer for me
      - what types of subjects do you know
      - what can you help me with
      - what topics can i ask you about
      - tell me the types of things i can ask you about
      - let me know what you can assist me with
      - what things can you do
      - what types of things are you able to do
      - what kinds of things can you do
      - what can i ask you all about
      - which types of questions may i ask you
      - what sort of things are you able to help with
      - what all can you do

  - intent: greet
    examples: |
      - how've you been feeling
      - are you doing ok
      - hola
      - how is everything going
      - hey hey!
      - how have you been doing
      - how are things going for you
      - how is everything going for you
      - hey how's life
      - are you well

  - intent: thanks
    examples: |
      - i appreciate what you did
      - i am thankful for your help!
      - that'll work, good job!
      - thanks for answering my question
      - i appreciate the assistance
      - i appreciate that
      - thanks so much!
      - i appreciate that answer
      - i appreciate your help!
      - oh sweet thanks
      - thank you for the information
      - good answer, thanks for providing it
      - thank you so very much
      - thank you a lot for that answer

  - intent: goodbye
    examples: |
      - have a good one
      - it was good chatting
      - it was nice to catch up with you
      - see you later alligator
      - glad we got to talk
      - catch you around
      - it was nice chatting with you
      - tata for now
      - i'm out of here
      - later gator!
      - bye now
      - it was nice to speak with you
      - talk later
      - nice talking again, bye
      - i have to say goodbye

  - intent: call
    examples: |
      - please dial [christie](contact)'s number
      - can you make a phone call to [dave](contact)
      - i want to place a call to [mike](contact)
      - phone [christie](contact)
      - can you call [mary](contact)
      - call [erryn](contact)
      - call [steven](contact)
      - start a phone call with [kathy](contact)
      - call [christie](contact)'s work number
      - please call [christy](contact)
      - call [sandra](contact) right now
      - i have to call [jane](contact)
      - call [macy](contact)
      - ring [steven](contact)
      - call [bob](contact) for me
      - please call [toby](contact)
      - immediately call [tom](contact)
      - i need to call [mark](contact)
      - place a call to [bill](contact) now
      - call someone
      - phonecall [sarah](contact)
      - can you make a phone call to [randy](contact)
      - place a call to [father callahan](contact)
      - call [robby](contact) for me
      - i need you to call [michael](contact) at home
      - i need you to call the [broker](contact)

  - intent: send_message
    examples: |
      - send a text to [mom](contact) [i'll talk to you later](message)
      - send [amy](contact) a text for me and tell her [i need to meet](message)
      - text [alice](contact)
      - send a text for me
      - text [christy](contact) and ask her [what she wants for dinner](message)
      - send a text to [lisa](contact) and ask her to [call me when she gets home](message)
      - can you text [kayla](contact) and tell them [im running late](message)
      - text [chris](contact) and ask [what time he will be home](message)
      - text [billy](contact) and tell him to [be at monday's meeting at 3pm](message)
      - i want to text [natalie](contact)
      - send a text to [ashley](contact) and ask her [what she wants to do for supper](message)
      - text someone
      - send [mom](contact) a text asking [where are you](message)
      - can you send a text for me
      - write a text to [alice](contact)
      - could you send a text to [marty](contact) and say [i am running behind](message)
      - please send [ann](contact) a text and tell her [i will be home in 20 minutes](message)
      - i have to send a text
      - i want to send a text
      - text my [dad](contact) for me and tell them [i love you](message)
      - text [josh](contact) and tell him [i need a delivery](message)
      - send a text message to [alice](contact)
      - can you text [christopher](contact) and tell them [im on my way](message)
      - send [mom](contact) a text [i'll talk to you later](message)
      - text [paul](contact) and ask him [what time the cookout is on saturday](message)
      - send my brother [mike](contact) a text that says [i'm home](message)
      - send a text message
      - can you tell [bob](contact) to [get his dog](message) via text
      - i need you to text someone for me
      - message [mom](contact) [where are you](message)
      - text [sal](contact) and tell them [hi](message)
      - i want you to send a text message for me
      - text [bill](contact) and tell him [i'll be 30 minutes late](message)
      - send a text to someone
      - text my [doctor](contact) and tell him [it happened again](message)
      - i need to send a text
      - give a text to my cousin [linda](contact) that says [happy birthday](message)
      - can you text [marissa](contact) and tell them to [stop calling me](message)
      - text a message to [alice](contact)
      - send a message to [natalie](contact) in the form of a text
      - text [william](contact) and ask him to [pick up organic apples tonight](message)
      - text [roderick](contact) and tell him [im running late](message)

  - intent: set_alarm
    examples: |
      - wake me in an hour
      - set an alarm for nine minutes from now
      - please set an alarm for 5 am
      - sound the alarm at 6 am tomorrow
      - i need an alarm to wake me up at 8 tomorrow morning
      - have an alarm set for three in the morning
      - i want to make an alarm
      - set my alarm for 6am tomorrow
      - please set alarm for me
      - make a new alarm for 6 in the morning
      - make an alarm for me
      - create an alarm for 6am
      - i need an alarm set please
      - set alarm
      - please create an alarm for 12 noon
      - set an alarm for 6am, please
      - i need you to set an alarm for 8am tomorrow
      - would you set up an alarm for me
      - i want to be woken up at 9 tomorrow
      - tomorrow i need the alarm to go off at 5

  - intent: set_timer
    examples: |
      - i'll need you to set a timer for 10 minutes
      - set a one hour timer
      - i would like a timer set
      - alert me in 20 minutes
      - i need to set the timer for two minutes
      - i gotta set a timer
      - please set a timer for 20 minutes
      - please set a timer for [cookies](title)
      - set 30 minute timer
      - set a timer for 15 minutes
      - please, can you set the timer for me
      - i must set a timer
      - count down 10 minutes
      - i really need to set a timer
      - timer for 5 minutes
      - set a four minute timer
      - set a timer for 35 minutes
      - timer 10 minutes
      - will you set the timer
      - can you set a timer
      - can you set a timer for me for fifteen minutes starting now
      - you need to set the timer for me
      - set a seven minute timer
      - set a five minute timer please
      - can u please set the timer for 5 minutes
      - set a ten second timer
      - want 5 minute timer
      - start counting down from two minutes
      - set a timer for twelve seconds
      - set a timer for two hours

  - intent: tell_time
    examples: |
      - can you tell me what time it is please
      - the current time
      - have you the time
      - tell me what time it is right now

  - intent: tell_date
    examples: |
      - please tell me what date it is today
      - tell me what the date is tomorrow
      - can you tell me tomorrow's date
      - what is the day
      - can you tell me today's date
      - what day will it be in fourteen days
      - which day will it be five days from now
      - can you remind me of the date
      - what will be the date tomorrow
      - today's date is what exactly
      - tell me what the date will be tomorrow
      - can you tell me the date
      - the date tomorrow is what
      - what's the current date, month and year
      - can you tell me the date today
      - what day of the month is it
      - i need to know today's date please
      - what's the date tomorrow, please
      - give me tomorrow's date please
      - can you tell me the current date

  - intent: set_reminder
    examples: |
      - make a reminder to [change the cat litter](title)
      - i would like to be reminded
      - set reminder for tomorrow to [eat](title)
      - set a reminder to [feed the dogs](title)
      - will you add a reminder for me
      - set a reminder for me
      - at 4 tomorrow afternoon, remind me to [start the oven](title)
      - how about a reminder
      - create a reminder to [pay taxes](title) on monday
      - can you set a reminder for [the meeting](title)
      - remind me to [clean room](title)
      - set a reminder to [go grocery shopping](title)
      - i need to be reminded to [pray](title)
      - please make a reminder
      - set a reminder for monday [pay taxes](title)
      - set a reminder for me to [take my meds](title)
      - set a reminder to [go check the mail](title)
      - i need to [take out the trash](title) please remind me
      - give me a reminder for [calling bill](title)
      - could you make me a reminder to [do the floors](title)
      - help me set a reminder to [work out](title)
      - set reminder [pay taxes](title) on monday
      - set reminder to [feed cat](title) tonight at 6pm
      - set a reminder to remind me to [check when my car payment is](title)
      - set up a reminder to [give the cat her flea medicine](title)
      - can you create a reminder

  - intent: show_calendar
    examples: |
      - what time is my haircut on wednesday
      - tell what is showing on my calendar for the 17th of march
      - tell me what my calendar looks like for march 12th
      - let me know my march 2 calendar
      - do i have anything scheduled on january 1st
      - what do i have planned on my calendar for next sunday
      - i wanna know what is currently on my calendar for friday the 1st
      - do i have anything on my calendar for may 3
      - what is currently on my calendar for friday the 1st
      - what's on my schedule for may 3
      - what do i have on my calendar for march 2
      - what's on my agenda for tomorrow
      - do i have 30th birthday party on my calendar
      - what does my schedule look like for april 1
      - what do i have scheduled for march 2

  - intent: take_note
    examples: |
      - would you add [bananas](message) to my [shopping list](title) as i am out
      - add [mountain dew](message) to my [list for shopping](title)
      - i need to add [cherrios](message) to the [grocery list](title)
      - add [sprite](message) to my [shopping list](title)

  - intent: find_place
    examples: |
      - are there any [furniture outlets near the mall](place)
      - [starbucks](place) near me
      - i need to know the nearest [bank](place)'s location
      - where is [starbucks](place)
      - where is the closest [starbucks](place)
      - where are some good [thai restaurants in las vegas](place)
      - any good [pizza restaurants](place) around here
      - do you know of any good [seafood restaurants in seattle](place)
      - find an [indian restaurant](place)
      - do you know of any good [mexican restaurants in seattle](place)

  - intent: navigate
    examples: |
      - i want to know how to get to [statue of liberty](place) by bus
      - i need directions to get to [olympia](place) by bus
      - how to i get to the [mall](place) on foot
      - how do i get to the [supermarket](place) on foot
      - how do i get to the nearest [post office](place)
      - from here, how do i get to the [statue of liberty](place) by bus
      - would you tell me how to get to [walmart](place) by bus
      - direct me to the closest [korean grocery](place)
      - what's the best way to get to my [bank](place) by walking
      - i want to get directions to the closest [atm](place)
      - how would i get to [city hall](place) via bus
      - how do i get to the [beach](place) by bus
      - how do i get to the [leaning tower](place) by bus

  - intent: order_ride
    examples: |
      - can you call a taxi
      - can you please reserve my [uber](app) to go to [devon's seafood restaurant](place)
      - can i get an [uber](app) for 4 to the [mall](place)
      - i want an [uber](app)
      - i would like an [uber](app) going to the [train station](place), please
      - can i get an [uber](app) for myself to the [grocery store](place)
      - book me an [uber](app) to [olive garden](place)
      - get me an [uber](app) to [chilis](place)
      - help me get an [uber](app) to [soldier field](place)
      - i need an [uber](app) reserved to take me to the [restaurant](place)

  - intent: weather
    examples: |
      - is it going to be sunny today
      - can you tell me what the weather will be please
      - how is the weather in [miami](place)
      - what's the weekend forecast
      - whats the forecast for the weather
      - how's the weather
      - is it hot outside
      - what is the weather going to be like today
      - what will the weather be this weekend
      - weather in [costa mesa](place)
      - is there any rain in the next 3 days
      - tell me about the weather today
      - what's the current weather situation for [tallahassee](place)
      - what's the current weather
      - what will the low temperatures be over the weekend
      - what's the weather like right now
      - what is the weather like in [denver](place)
      - when is the next rain chance
      - what is the weather for tomorrow in [georgia](place)

  - intent: next_track
    examples: |
      - i need you to play the next song on this playlist
      - using this playlist, play next song
      - change the song to the next one
      - play the next musical number
      - pass this song
      - i want to hear the very next song on this playlist
      - advance to the next song
      - skip and play next song
      - skip this song and play the next one
      - go ahead and play the next song on this playlist
      - skip to next song
      - could you skip to the next song on this playlist, please
      - jump to the next song on this playlist
      - please put on the next number on this playlist
      - start playing the next track
      - can we stop this song and play the next one
      - go to next song
      - will you play the next song on this playlist
      - could you play the next song on this playlist, please
      - play the next song on this list

  - intent: set_volume
    examples: |
      - i want volume at 4
      - set the volume to 4 please
      - increase the volume level to 4
      - turn the volume to level 4
      - boost volume to 4
      - i want that volume bumped up to 4
      - decrease volume to 4
      - can you please turn the volume to 4

  - intent: volume_up
    examples: |
      - would you please increase your speaker volume
      - please speak louder
      - i need you to increase the speaker volume
      - make the speakers louder
      - the speaker volume needs to be increased
      - please increase your speaker volume
      - turn it up please
      - i need you to increase your volume
      - bring the volume up overall
      - can you increase the speaker volume

  - intent: volume_down
    examples: |
      - the volume should be decreased
      - lower your volume
      - decrease volume
      - decrease volume level
      - lower volume level

  - intent: out_of_scope
    examples: |
      - how do i start my own marketing firm
      - are you able to answer algebra equations
      - how do i open an online line of credit
      - how can i become an aerospace engineer
      - where can i find the cruise control on my kia sportage 2010
      - who is the current captain of this ship
      - what stage of evolution am i
      - how can i get involved in restaurant marketing
      - what are some ways to reduce spending
      - any headlines from my area
      - when do classes start
      - what size wipers does this car take
      - are there any local stations covering the moral march in raleigh in februaryu
      - how do i change my billing address
      - how do i remove a coffee blemish
      - how many bags can i carry-on for flights on singapore airlines
      - how my carry ons does spirit airlines allow me for a flight to dallas
      - submit a request for pto for the dates may 5th to the 12th
      - i need a pto request on march 1 to 2
      - put in a pto request for march 4 to march 6
      - what is the underlying purpose to life
      - what is the meaning of my life
      - whats lifes meaning exactly
      - is new this a good insurance plan for me
      - connect me with some new insurance
      - ai, i lost my phone, help me find it please
      - what are fun facts about lighthouses
      - can you talk to me in french
      - i need the language set to swahili
      - i would like to have language set to spanish, please
      - speak in the language english
      - how many days until my next payday
      - which date is my next paycheck due
      - what date do i get my next paycheck
      - when will my aa flight be landing
      - what time is my flight supposed to be landing
      - tell me that status of flight dl123
      - would you flip a coin
      - you can call me brandon
      - you can call me cindy
      - change the name that you call me
      - can i have you call me something else
      - where you from the usa
      - where do you come from
      - can you tell me where you were born
      - are you from the us
      - what is your nationality
      - where is the location of your creation
      - how can i change my car oil
      - i want to change my oil if you can tell me what to do, and what kind do i get
      - who made this ai
      - who is your originator
      - who engineered you
      - what name do you call me
      - what would you like to call me
      - how do i find lost luggage
      - while on flight america airlines i lost luggage in o'hare
      - it appears that my luggage has vanished
      - what is the city mpg for this car
      - how good is the fuel usage for this vehicle
      - whats the cars fuel mileage like
      - how much mpg does this car get in the city
      - when should i change my oil next
      - insurance benefit details
      - can you tell me what is included in my health benefits
      - what health benefits do i have
      - do i need to inflate my tires
      - tell me my car's tire pressure level
      - what's the inflation of my tires
      - what's the amount of vacation days i've taken
      - how many days have i taken off so far
      - roll a dice
      - toss a die would you
      - will you roll a 4 sided dice
      - i'd like a 7 sided dice roll please
      - can yogurt be used for sour cream
      - i need to sub sugar for salt
      - i want to know what kinds of pets you have
      - kind of what pets do you have
      - what are the pets that you have in your possession
      - what gas is needed for the car
      - what type of fuel is used for this vehicle
      - do i need a socket converter if i'm going to be in china
      - are barcelona plugs compatible
      - do i need a socket converter if i'm going to be in ohio
      - when's the next time i should change my tires
      - who pay your salary
      - who do you function for
      - would you say you are working for me
      - you work for whom
      - how many crows are in 10 murders
      - using my salary as a basis, what taxes will i owe
      - can you find the exact amount i pay income taxes
      - what does my federal tax return look like
      - help me calculate my federal tax bill
      - what's my bill going to be for my taxes for tennessee
      - do i need some shots, if i am traveling to china
      - what is the ai's name
      - what name should i use when talking with you
      - what things do you enjoy doing
      - can you tell me some of your hobbies
      - how do you spend your spare time
      - are you a human being or a robot
      - do you know you are not human
      - are you a real human
      - can i make it to tampa without needing to get more gas
      - what level is my gas at
      - how much gas is in my gas tank
      - what does my gas meter say
      - what are some funny jokes
      - please respond to me when i reference skynet
      - i will call you zander
      - what's your age again
      - let me know when you were born
      - when were you created
      - how much do i make at work
      - what is my total annual income

  - intent: stop
    examples: |
      - that's enough, don't say anymore please
      - stop the process happening now
      - could you stop please
      - can you be quiet please

  - intent: unsupported/remove_from_list
    examples: |
      - delete ice cream from my shopping list
      - get rid of butter on my shopping list

  - intent: unsupported/calculate
    examples: |
      - tell me how many pesos equal 500 dollars
      - how many dollars can i exchange for 10000 rubles
      - i need to know how many cups are in a two gallons
      - how many kilos are in 100 pounds
      - will you help me with a math problem
      - how do i change pounds into kilograms
      - can you tell me what 30% off 235 is, please
      - how do i convert tablespoons to cups
      - what is the exchange rate between british pounds and yen
      - i need to know the conversion for dollars to pesos
      - what is 213 times 3
      - what is 20 times 20 times 30
      - how much is 500 dollars in pesos
      - how much is 50 plus 756
      - what is the square root of sixteen
      - how do you convert miles to kilometers

  - intent: unsupported/smart_home
    examples: |
      - turn down the lights a little please
      - switch fan
      - please lock the doors

  - intent: unsupported/shopping
    examples: |
      - make a transfer of $200 from my savings account to my checking account
      - how much do i have in the bank
      - can you help me pay a bill
      - put a freeze on my bank account
      - how much do i have in savings
      - transfer 200 dollars from paypal to savings
      - how much have i spent lately on food
      - i need to know my total spending on amazon for november and december 2018
      - take $40 and transfer it to account a from b
      - what is the status of my online order
      - i'd like a block on my charles schwab account immediately
      - whats my recent transactions on my card
      - i feel i would like to get some more checkbooks mailed to me
      - how much did my last purchase cost
      - open yesterday's last payment
      - put $20000 into my checking account from my savings account
      - are you able to tack my package
      - i need a block put on my chase account right away
      - i submitted my order is there any updates on it yet
      - i can't use my damaged card
      - during what month will my card's expiration date fall on
      - i want to hear more about how i can use my credit card points
      - my card is partially damaged how do i report this
      - was my application approved or not for a credit card at chase bank
      - how would i be able to check my kohls rewards card
      - i need my pin number
      - i need a 401k rolled over to my brand new job
      - can you tell me the expiration date for my mastercard
      - tell me if opening a new account will decrease my credit score
      - what is my points total for my mastercard
      - i need help figuring out a new credit card to get

  - intent: unsupported/question
    examples: |
      - when was kobe bryant born
      - who are some notable alumni of ucsd
      - what percentage of species display cold blooded traits
      - when was toyota created
      - translate hello in french
      - is k-12 education required outside of the united states
      - how long do wire transfers take
      - how do you spell syzygy
      - how do i spell acquaintance
      - how fast does an airplane travel
      - how much is 1 share of aapl
      - tell me the nutrition for grapes
      - what trees change color in autumn
      - how expensive is an apple share
      - how many oscars did star wars films win
      - who is the scariest character in start trek
      - what is the most popular airline
      - how do you spell tomato
