version: "3.1"
responses:
  # Asking for what is missing
  utter_ask_contact: [text: "Who to?"]
  utter_ask_call_contact: [text: "Who should I call?"]
  utter_ask_send_message_contact: [text: "Who should I message?"]
  utter_ask_send_email_contact: [text: "Who should I email?"]
  utter_ask_message: [text: "What should it say?"]
  utter_ask_take_note_message: [text: "What should I note down?"]
  utter_ask_query: [text: "What should I search for?"]
  utter_ask_site: [text: "Which site?"]
  utter_ask_place: [text: "Where to?"]
  utter_ask_navigate_place: [text: "Where do you want directions to?"]
  utter_ask_find_place_place: [text: "What place should I look for?"]
  utter_ask_time: [text: "When?"]
  utter_ask_set_alarm_time: [text: "What time should I set the alarm for?"]
  utter_ask_set_reminder_time: [text: "When should I remind you?"]
  utter_ask_add_event_title: [text: "What should I call the event?"]
  utter_ask_duration: [text: "For how long?"]
  utter_ask_set_timer_duration: [text: "How long should the timer run?"]
  utter_ask_title: [text: "What should I call it?"]
  utter_ask_set_reminder_title: [text: "What should I remind you about?"]
  utter_ask_set_volume_level: [text: "What volume, in percent?"]
  utter_ask_set_brightness_level: [text: "What brightness, in percent?"]
  utter_ask_level: [text: "To what percentage?"]
  utter_ask_setting: [text: "Wi-Fi, Bluetooth, airplane mode or do not disturb?"]

  # Read-backs, warnings and offers
  utter_confirm_call: [text: "Call {contact}?", text: "Call {contact} on {app}?"]
  utter_confirm_send_message: [text: 'Send "{message}" to {contact} on {app}?']
  utter_confirm_send_email:
    - text: 'Email "{message}" to {contact} with {app}?'
    - text: 'Email "{message}" to {contact} with {app}, under the subject "{subject}"?'
  utter_confirm_share_photo:
    - text: Share the photo on {app}?
    - text: Send the photo to {contact} on {app}?
  utter_confirm_share_screenshot:
    - text: Share the screenshot on {app}?
    - text: Send the screenshot to {contact} on {app}?
  utter_warn_wifi:
    - text: I reach your phone over Wi-Fi, so I'd lose the connection. Turn it off anyway?
  utter_warn_airplane:
    - text: I reach your phone over Wi-Fi, so I may lose the connection. Turn on airplane mode anyway?
  utter_offer_reminder:
    - text: Your phone's alarms can't be set more than a day ahead. Shall I add a calendar reminder for {time} instead?
  utter_offer_timer: [text: "That's less than a minute away. Shall I set a timer instead?"]
  utter_offer_search: [text: "I don't know the address of {site}. Shall I search for it?"]

  # Said before the action runs
  utter_announce_open_app: [text: "Opening {app}."]
  utter_announce_name_app: [text: "Renaming {app}."]
  utter_announce_go_home: [text: Going to the home screen.]
  utter_announce_go_back: [text: Going back.]
  utter_announce_open_site: [text: "Opening {site}."]
  utter_announce_search: [text: "Searching for {query} on {app}."]
  utter_announce_call: [text: "Calling {contact}."]
  utter_announce_hang_up: [text: Hanging up.]
  utter_announce_send_message: [text: "Writing to {contact}."]
  utter_announce_send_email: [text: "Writing to {contact}."]
  utter_announce_take_photo: [text: Opening the camera.]
  utter_announce_take_selfie: [text: Opening the front camera.]
  utter_announce_take_screenshot: [text: Taking a screenshot.]
  utter_announce_share_photo: [text: "Opening {app}."]
  utter_announce_share_screenshot: [text: "Opening {app}."]
  utter_announce_set_alarm:
    - text: Setting an alarm for {time}.
    - text: Setting an alarm for {time}, every {days}.
  utter_announce_cancel_alarm: [text: Looking for that alarm.]
  utter_announce_show_alarms: [text: Checking your alarms.]
  utter_announce_set_timer:
    - text: Setting a timer for {duration}.
    - text: Setting the {title} timer for {duration}.
  utter_announce_cancel_timer: [text: Finding the timer.]
  utter_announce_pause_timer: [text: Finding the timer.]
  utter_announce_resume_timer: [text: Finding the timer.]
  utter_announce_stop_ringing: [text: Stopping it.]
  utter_announce_set_reminder: [text: "Setting a reminder for {time}: {title}."]
  utter_announce_add_event:
    - text: Adding {title} to {app} for {time}.
    - text: Adding {title} with {contact} to {app} for {time}.
  utter_announce_remove_event: [text: Removing it.]
  utter_announce_show_calendar: [text: "Opening {app}."]
  utter_announce_take_note: [text: Noting that down., text: "Noting that under {title}."]
  utter_announce_find_place: [text: "Looking for {place} on {app}."]
  utter_announce_navigate: [text: "Getting directions to {place}."]
  utter_announce_order_ride: [text: "Opening {app}.", text: "Opening {app} for a ride to {place}."]
  utter_announce_play_music: [text: "Starting {app}.", text: "Asking {app} for {query}."]
  utter_announce_play_video: [text: "Opening {app}.", text: "Finding {query} on {app}."]
  utter_announce_pause_media: [text: Pausing.]
  utter_announce_resume_media: [text: Resuming.]
  utter_announce_next_track: [text: Next track.]
  utter_announce_previous_track: [text: Previous track.]
  utter_announce_set_volume: [text: Setting the volume.]
  utter_announce_volume_up: [text: Volume up.]
  utter_announce_volume_down: [text: Volume down.]
  utter_announce_mute: [text: Muting.]
  utter_announce_unmute: [text: Unmuting.]
  utter_announce_set_brightness: [text: Setting the brightness.]
  utter_announce_brightness_up: [text: Brightness up.]
  utter_announce_brightness_down: [text: Brightness down.]
  utter_announce_switch_on: [text: Turning it on.]
  utter_announce_switch_off: [text: Turning it off.]
  utter_announce_read_notifications: [text: Checking your notifications.]
  utter_announce_weather:
    - text: Looking up the weather.
    - text: Looking up the weather in {place}.

  # Done
  utter_sent: [text: Sent.]
  utter_saved: [text: Saved.]
  utter_event_removed: [text: I removed it.]
  utter_got_it: [text: Got it.]
  utter_app_named: [text: "{title} now means {app}."]
  utter_level_is: [text: "It's at {level} percent."]
  utter_wifi_on: [text: Wi-Fi is on.]
  utter_wifi_off: [text: Wi-Fi is off.]
  utter_bluetooth_on: [text: Bluetooth is on.]
  utter_bluetooth_off: [text: Bluetooth is off.]
  utter_airplane_on: [text: Airplane mode is on.]
  utter_airplane_off: [text: Airplane mode is off.]
  utter_dnd_on: [text: Do not disturb is on. Alarms will still ring.]
  utter_dnd_off: [text: Do not disturb is off.]
  utter_connection_cut:
    - text: That cut my connection to the phone. Plug it in, or turn its Wi-Fi back on.
  utter_battery: [text: "The battery is at {level} percent."]
  utter_battery_charging: [text: "The battery is at {level} percent and charging."]
  utter_notifications: [text: "{notifications}", text: "{notifications} And {more} more."]
  utter_no_notifications: [text: You have no notifications.]
  utter_time_is: [text: "It's {clock}."]
  utter_today_is: [text: "Today is {date}."]
  utter_date_is: [text: "That's {date}."]
  utter_timer_left: [text: "Your timer has {left} left.", text: "Your {title} timer has {left} left."]
  utter_timer_paused: [text: "Your timer is paused, with {left} left."]
  utter_timers_left: [text: "Your timers have {left} left."]
  utter_no_timer: [text: "I don't know of a running timer."]
  utter_no_such_timer: [text: "None of your timers is that one. Ask how long is left to hear them."]
  utter_cancel_timer_done: [text: Timer cancelled., text: "{count} timers cancelled."]
  utter_pause_timer_done: [text: Timer paused., text: "{count} timers paused."]
  utter_resume_timer_done: [text: Timer running., text: "{count} timers running."]
  utter_alarms_on_screen: [text: Your alarms are on the phone's screen.]
  utter_alarms_are: [text: "You're set for {times}."]
  utter_alarm_cancelled: [text: "The alarm for {time} is cancelled."]
  utter_no_alarm: [text: You have no alarms., text: "You have no alarm for {time}."]
  utter_which_alarm: [text: "You have alarms for {times}. Ask again with the time of the one to cancel."]
  utter_rings_while_running: [text: It rings as long as Helpr is running.]
  utter_note_saved: [text: Saved in Helpr's notes folder.]
  utter_screenshot_on_computer: [text: It's in Helpr's screenshots folder on this computer.]

  # Drafted: the last tap is the user's
  utter_draft_left: [text: "It's drafted in {app}, but not sent. Check it and press send."]
  utter_draft_unaddressed:
    - text: It's drafted in {app}. Add the address of {contact} and press send.
  utter_type_by_hand:
    - text: I opened {app}, but couldn't put the message in, so nothing was sent. Type it there.
  utter_pick_recipient:
    - text: It's ready in {app}. Pick someone there to send it.
    - text: It's ready in {app}. Pick {contact} there to send it.
  utter_save_by_hand: [text: "It's drafted in {app}. Press save there."]
  utter_event_stays: [text: "If it was saved, delete it in your calendar."]
  utter_event_file: [text: "No calendar app opened it, so import it from Helpr's events folder."]
  utter_clock_is_helpr: [text: "On this computer I keep the time myself. Ask me for a timer or an alarm."]
  utter_saved_without_alert:
    - text: It's in {app}, but I couldn't add an alert. Add one there.
  utter_book_by_hand: [text: "Check the ride and book it in {app}."]
  utter_press_call: [text: "The chat is open in {app}. Press call there."]
  utter_press_shutter: [text: "The camera's open, but I saw no new photo. Press the shutter."]
  utter_only_opened: [text: "I could only open {app}. You'll have to enter the rest there."]
  utter_chooser: [text: Your phone is asking which app to use. Pick one there.]
  utter_emergency: [text: "Press call now: I can only open the dialler, with {number}."]
  utter_emergency_locked:
    - text: Unlock your phone and press call, or use the lock screen's emergency button to call {number}.
  utter_check_alarm_is_off:
    - text: I asked your clock app to turn the alarm off, but I can't see the result. Check it there.
  utter_cancel_timer_by_hand:
    - text: Android doesn't let me cancel a timer, so I opened your timers. Cancel it there.
  utter_pause_timer_by_hand:
    - text: Android doesn't let me pause a timer, so I opened your timers. Pause it there.
  utter_resume_timer_by_hand:
    - text: Android doesn't let me resume a timer, so I opened your timers. Resume it there.

  # Refused or failed: the cause, then the fix
  utter_needs_phone:
    - text: That needs a phone. Plug in an Android phone with USB debugging on; helpr doctor shows how.
  utter_no_adb: [text: "I can't reach a phone without adb. Install it; helpr doctor shows how."]
  utter_no_phone:
    - text: Your phone isn't connected. Plug it in, check that USB debugging is on, and ask again.
  utter_several_phones:
    - text: More than one phone is connected. Unplug the others, or choose one with the device option.
  utter_phone_unauthorized:
    - text: Your phone hasn't authorized this computer. Unlock it and allow USB debugging.
  utter_phone_no_permission:
    - text: This computer has no permission to use the phone's USB port. helpr doctor shows the fix.
  utter_phone_offline: [text: "Your phone is offline. Unplug it, plug it in again, and ask again."]
  utter_adb_hung:
    - text: Your phone isn't responding. Reconnect it, or restart adb with adb kill-server.
  utter_phone_locked: [text: Your phone is locked. Unlock it and ask again.]
  utter_phone_refused:
    - text: Your phone refused that. In its developer options, allow USB debugging to change security settings.
  utter_phone_unsupported:
    - text: This version of Android doesn't let me do that. Use the phone's own settings.
  utter_clock_unsupported: [text: "Your clock app doesn't let me do that. Do it in the app."]
  utter_desktop_unsupported:
    - text: I can't do that on this computer.
    - text: I can't do that on this computer without {program}. Install it and ask again.
  utter_command_failed: [text: "That didn't work: {program} reported an error."]
  utter_no_player: [text: Nothing is playing. Start a player first.]
  utter_no_battery: [text: This computer has no battery.]
  utter_contacts_unreadable:
    - text: I can't read your phone's contacts. Unlock it and ask again, or say the number.
  utter_no_contacts_here:
    - text: I have no contacts on this computer. Connect a phone, or give me the address.
  utter_no_app_for_it: [text: "I found no app for that. Install one, such as {app}."]
  utter_no_link: [text: "I can't do that with {app}. Name another app."]
  utter_no_handler: [text: "That failed: no app would open it. Check that the app is installed."]
  utter_launch_failed: [text: "That failed: the app wouldn't open. Try it on the phone."]
  utter_launch_uncertain:
    - text: The phone gave no answer, so I can't tell whether that worked. Check it before asking again.
  utter_needs_country_code:
    - text: "{app} needs a country code, and the number of {contact} has none. Add it, or send a text."
  utter_send_uncertain:
    - text: I pressed send, but can't tell whether it went. Check {app}; I won't try again.
  utter_not_delivered: [text: "{app} says that it couldn't deliver it. Check your signal."]
  utter_call_uncertain: [text: "I can't tell whether the call started. Check your phone; I won't dial again."]
  utter_no_call: [text: There's no call to end.]
  utter_still_in_call: [text: The call hasn't ended. Hang up on the phone.]
  utter_no_picture: [text: I found no picture to share. Take one first.]
  utter_picture_not_on_phone:
    - text: That picture is on this computer, so the phone can't share it. Take it with the phone's buttons.
  utter_no_screenshot: [text: "I couldn't take a screenshot. The app on the screen may forbid it."]
  utter_time_passed: [text: "{time} has already passed. Give me a later time."]
  utter_timer_range: [text: A timer can run from one second to 24 hours.]
  utter_level_range: [text: Give me a level from 0 to 100 percent.]
  utter_volume_stuck: [text: "The volume is at {level} percent, and wouldn't go where you asked."]
  utter_brightness_stuck: [text: "The brightness is at {level} percent, and wouldn't go where you asked."]
  utter_switch_stuck: [text: "I tried, but it didn't change. Switch it by hand."]
  utter_unreadable: [text: "I couldn't read that setting back. Check it on the screen."]
  utter_no_longer_possible: [text: "That no longer fits, so I did nothing. Ask again."]
  utter_too_long: [text: That's too long to pass on. Shorten it.]
  utter_action_crashed: [text: "Sorry, {action} failed with an error. The terminal has the details."]
  utter_action_hung:
    - text: Sorry, {action} took too long, so I stopped waiting. Check whether it happened before asking again.
