# What Helpr says of sums, the time, the weather, the player and routes.
version: "3.1"

responses:
  # Sums
  utter_sum_number: [{text: "That's {number}."}]
  utter_sum_percent: [{text: "That's {number} percent."}]
  utter_sum_each: [{text: "That's {number} each."}]
  utter_tip:
    - text: At {percent} percent the tip is {tip}, which makes {total}.
    - text: That's {each} each. At {percent} percent the tip is {tip}, which makes {total}.
  utter_converted:
    - text: That's {measure}.
    - text: "{given} is {measure}."
  utter_interval: [{text: "That's {length}."}]
  utter_age_by_year: [{text: "{older}, or {younger} until this year's birthday."}]
  utter_reckoned_time:
    - text: That's {clock}.
    - text: That's {clock} {day}.
  utter_spelt: [{text: "{letters}."}]
  utter_too_long_to_spell: [{text: "That's too long to spell. Give me up to {most} letters."}]
  utter_cannot_calculate: [{text: "I can't work that out myself."}]
  utter_sum_too_long: [{text: That sum is too long. Give it to me in parts.}]
  utter_sum_too_large:
    - text: That's beyond me. I work with numbers of up to a hundred digits.
  utter_divided_by_zero: [{text: "That divides by zero, so it has no answer."}]
  utter_sum_undefined: [{text: That has no answer among the ordinary numbers.}]
  utter_no_last_result: [{text: "I have no earlier answer to go on. Say the number."}]
  utter_ask_calculate_problem: [{text: "What should I work out?"}]

  # The time and the date
  utter_time_in_one_zone: [{text: "It's {clock} in {town}. {place} has several time zones."}]
  utter_time_then:
    - text: That's {clock} here.
    - text: That's {clock} in {place}.
  utter_time_ahead:
    - text: "{place} is {length} ahead. It's {clock} there."
    - text: "{place} is {length} ahead of {origin}. It's {clock} there."
  utter_time_behind:
    - text: "{place} is {length} behind. It's {clock} there."
    - text: "{place} is {length} behind {origin}. It's {clock} there."
  utter_time_same: [{text: "There's no difference. It's {clock} in both."}]
  utter_date_there: [{text: "In {place} it's {date}."}]
  utter_date_only_here: [{text: "I don't know the date in {place}. Here it's {date}."}]
  utter_date_year: [{text: "It's {part}."}]
  utter_date_month: [{text: "It's {part}."}]
  utter_date_week: [{text: "It's week {part}."}]
  utter_date_time:
    - text: It's {clock} on {date}.
    - text: In {place} it's {clock} on {date}.

  # The player and the levels
  utter_nothing_playing: [{text: Nothing is playing.}]
  utter_track_is:
    - text: "{title}."
    - text: "{title}, by {artist}."
  utter_track_paused:
    - text: "{title}. It's paused."
    - text: "{title}, by {artist}. It's paused."
  utter_track_artist: [{text: "{artist}. This is {title}."}]
  utter_track_album: [{text: "It's from {album}."}]
  utter_track_lacks_it:
    - text: The player doesn't say. This is {title}.
    - text: The player doesn't say. This is {title}, by {artist}.
  utter_track_unnamed:
    - text: The player doesn't say what it's playing.
    - text: "{app} doesn't say what it's playing."
  utter_track_position:
    - text: You're {position} into {title}.
    - text: You're {position} into {title}, with {left} left.
  utter_ask_seek_media_seek: [{text: "How far? Say, for example, forward 30 seconds."}]
  utter_now_at: [{text: "Now at {position}."}]
  utter_nearest_at: [{text: "Now at {position}, which is as near as I could get."}]
  utter_from_the_start: [{text: From the start.}]
  utter_past_the_end: [{text: That was the end of the track.}]
  utter_track_shorter: [{text: "It's only {length} long."}]
  utter_cannot_place_track:
    - text: The player doesn't tell me enough to find that place. Move it on the screen.
  utter_player_cannot_seek: [{text: "The player didn't move. You'll have to do it on the screen."}]
  utter_player_silent: [{text: "The player didn't answer. Try again, or restart it."}]
  utter_dial_is: [{text: "The {dial} is at {level} percent."}]
  utter_brightness_adapts: [{text: "The brightness is at {level} percent, and adapts to the light."}]
  utter_is_muted: [{text: The sound is muted.}]

  # Routes
  utter_ask_show_route_place: [{text: "Where to?"}]
  utter_route_shown:
    - text: Here's the route to {place} in {app}.
    - text: Here's the route from {origin} to {place} in {app}.
  utter_route_shown_for_now:
    - text: Here's the route to {place} in {app}, for leaving now. Set the time there.
    - text: Here's the route from {origin} to {place} in {app}, for leaving now. Set the time there.
  utter_route_only_place: [{text: "I could only give {app} {place}. Set the rest of the route there."}]
  utter_traffic_shown: [{text: "Here's the traffic in {app}."}]
  utter_traffic_shown_for_now: [{text: "Here's the traffic in {app}, as it is now."}]

  # Outside services. With {app}, the weather has been opened there.
  utter_ask_consent_open_meteo:
    - text: >-
        I can read the weather out if I send the place's name or position to Open-Meteo, over the
        internet. May I, from now on?
  utter_ask_consent_wikipedia:
    - text: >-
        I can answer questions aloud if I send their words to Wikipedia, over the internet. May I,
        from now on?
  utter_ask_choose_service_choice: [{text: 'Say, for example, "stop using Wikipedia" or "use Open-Meteo".'}]
  utter_service_allowed: [{text: "Okay, I'll use {service}."}]
  utter_service_refused:
    - text: Okay, I'll send nothing to {service}. Say "use {service}" if you change your mind.
  utter_service_is_off: [{text: "{service} is turned off on this computer. Unset {name}, and restart me."}]
  utter_service_not_allowed:
    - text: "{service} is turned off."
    - text: "{service} is turned off, so I've looked up the weather in {app}."
  utter_service_unreachable:
    - text: I can't reach {service}.
    - text: I can't reach {service}, so I've looked up the weather in {app}.
  utter_service_busy:
    - text: "{service} is too busy just now."
    - text: "{service} is too busy just now, so I've looked up the weather in {app}."
  utter_service_garbled:
    - text: "{service} gave no answer that I can use."
    - text: "{service} gave no answer that I can use, so I've looked up the weather in {app}."
  utter_ask_answer_question_question: [{text: "What's your question?"}]
  utter_wikipedia_says:
    - text: "Wikipedia says: {words}"
    - text: "Wikipedia says of {title}: {words}"
  utter_wikipedia_goes_on: [{text: "{words}"}]
  utter_wikipedia_lacks_it: [{text: I found no answer on Wikipedia.}]
  utter_want_more: [{text: "Want more?"}]

  # The weather
  utter_weather_shown:
    - text: I've looked up the weather in {app}.
    - text: I've looked up the weather for {place} in {app}.
  utter_weather_other_shown: [{text: "I've looked that up in {app}."}]
  utter_place_not_found: [{text: "I can't find {place}, so I've looked up the weather in {app}."}]
  utter_beyond_forecast: [{text: "My forecast doesn't cover that, so I've looked it up in {app}."}]
  utter_ask_weather_town: [{text: "Which town are you in? I'll remember it."}]
  utter_town_not_found: [{text: "I can't find {town}."}]
  utter_weather_now: [{text: "It's {degrees} degrees in {place}, {sky}."}]
  utter_weather_now_yes: [{text: "Yes: {sky} in {place}, and {degrees} degrees."}]
  utter_weather_now_no: [{text: "No: {sky} in {place}, and {degrees} degrees."}]
  utter_weather_now_and_later:
    - text: It's {degrees} degrees in {place}, {sky}. Expect {low} to {high} {when}.
    - text: >-
        It's {degrees} degrees in {place}, {sky}. Expect {low} to {high} {when}. The chance of rain
        is {chance} percent.
  utter_weather_hour: [{text: "{degrees} degrees in {place} {when}, {sky}."}]
  utter_weather_day:
    - text: "In {place} {when}: {sky}, {low} to {high} degrees."
    - text: "In {place} {when}: {sky}, {low} to {high} degrees. The chance of rain is {chance} percent."
  utter_weather_range: [{text: "A high of {high} degrees and a low of {low} in {place} {when}."}]
  utter_weather_days: [{text: "In {place}: {days}"}]
  utter_weather_more_days: [{text: "{days}"}]
  utter_weather_rain_likely:
    - text: "Yes, rain is likely in {place} {when}: {chance} percent."
    - text: "Yes, rain is likely in {place} {when}, from about {start}: {chance} percent."
    - text: Yes, rain is likely in {place} {when}, and on {more} more of those days.
  utter_weather_rain_possible:
    - text: "Maybe: the chance of rain in {place} {when} is {chance} percent."
    - text: "Maybe: the chance of rain in {place} {when} is {chance} percent, from about {start}."
    - text: "Maybe: it could rain in {place} {when}, and on {more} more of those days."
  utter_weather_rain_unlikely: [{text: "No, rain is unlikely in {place} {when}."}]
  utter_weather_umbrella_unlikely: [{text: "No, rain is unlikely in {place} {when}."}]
  utter_weather_dry_unlikely: [{text: "Yes, rain is unlikely in {place} {when}."}]
  utter_weather_dry_no:
    - text: "No, rain is likely in {place} {when}: {chance} percent."
    - text: "No, rain is likely in {place} {when}, from about {start}: {chance} percent."
    - text: No, rain is likely in {place} {when}, and on {more} more of those days.
  utter_weather_event_yes:
    - text: Yes, expect {event} in {place} {when}.
    - text: Yes, expect {event} in {place} {when}, from about {start}.
    - text: Yes, expect {event} in {place} {when}, and on {more} more of those days.
  utter_weather_next:
    - text: Expect {event} in {place} {when}, from about {start}.
  utter_weather_ends: [{text: "The {event} in {place} should stop at about {start} {when}."}]
  utter_weather_event_no: [{text: "No, the forecast has no {event} for {place} {when}."}]
  utter_weather_coat_yes: [{text: "Yes, it will feel as cold as {low} degrees in {place} {when}."}]
  utter_weather_coat_for_rain: [{text: "Yes, for the rain, which is likely in {place} {when}."}]
  utter_weather_coat_light: [{text: "Something light: it will feel as cool as {low} degrees in {place} {when}."}]
  utter_weather_coat_no: [{text: "No, it will feel like at least {low} degrees in {place} {when}."}]
  utter_weather_shorts_yes: [{text: "Yes, it will feel as warm as {high} degrees in {place} {when}."}]
  utter_weather_shorts_no: [{text: "No, it will feel like {high} degrees at most in {place} {when}."}]
  utter_weather_wind_miles: [{text: "Winds of up to {speed} miles an hour in {place} {when}."}]
  utter_weather_wind_kilometers: [{text: "Winds of up to {speed} kilometers an hour in {place} {when}."}]
  utter_weather_humidity: [{text: "About {level} percent humidity in {place} {when}."}]
  utter_weather_uv_high: [{text: "Wear sunscreen: the UV index reaches {level} in {place} {when}."}]
  utter_weather_uv_low: [{text: "No need for sunscreen: the UV index is {level} at most in {place} {when}."}]
  utter_weather_sky_yes: [{text: "Yes: {sky} in {place} {when}."}]
  utter_weather_sky_no: [{text: "No: {sky} in {place} {when}."}]
  utter_weather_sunrise: [{text: "Sunrise is at {rises} in {place} {when}."}]
  utter_weather_sunset: [{text: "Sunset is at {sets} in {place} {when}."}]
  utter_weather_daylight: [{text: "Sunrise is at {rises} and sunset at {sets} in {place} {when}."}]
  utter_weather_polar: [{text: "The sun neither rises nor sets in {place} {when}."}]
