version: "3.1"

responses:
  # Adding
  utter_adding_event:
    - text: Scheduling {event}.
    - text: Scheduling {event}, at {place}.
  utter_adding_reminder:
    - text: "Setting a reminder {when}: {title}."
  utter_event_taken_back:
    - text: I removed {events}.
  utter_event_restored:
    - text: "It's back as it was: {events}."

  # Reading the calendar
  utter_events_are:
    - text: You have {events}.
    - text: You have {events} {when}.
  utter_many_events:
    - text: You have {events} coming up.
    - text: You have {count} things coming up, starting with {events}.
    - text: You have {count} things {when}, starting with {events}.
  utter_reminders_are:
    - text: "Your reminders: {reminders}."
    - text: "Your reminders {when}: {reminders}."
  utter_many_reminders:
    - text: "Your next reminders: {reminders}."
    - text: You have {count} reminders, starting with {reminders}.
    - text: You have {count} reminders {when}, starting with {reminders}.
  utter_then_there_is:
    - text: Then {items}.
  utter_event_is:
    - text: You have {event}.
  utter_event_was:
    - text: You had {event}.
  utter_reminder_is:
    - text: "You have a reminder: {event}."
  utter_event_place:
    - text: "It's at {place}: {event}."
  utter_event_has_no_place:
    - text: Your calendar gives no place for {event}.
  utter_event_length:
    - text: "It lasts {length}: {event}."
  utter_event_ends:
    - text: "It ends at {end}: {event}."
  utter_event_wait:
    - text: "It's in {wait}: {event}."
  utter_no_events:
    - text: You have nothing coming up.
    - text: You have nothing {when}.
    - text: I found no "{words}" in your calendar.
    - text: I found no "{words}" in your calendar {when}.
  utter_no_events_here:
    - text: I found nothing. On this computer I know only the events that you added through me.
  utter_no_reminders:
    - text: You have no reminders.
    - text: You have no reminders {when}.
    - text: I found no reminder about "{words}".
    - text: I found no reminder about "{words}" {when}.
  utter_free_then:
    - text: You're free.
    - text: You're free {when}.
  utter_free_between:
    - text: You're free {gaps}.
  utter_no_gap:
    - text: You have no free time {when}.
  utter_clash:
    - text: "These overlap: {events}."
  utter_no_clash:
    - text: Nothing overlaps.
    - text: Nothing overlaps {when}.
  utter_calendar_opened:
    - text: I can't read {app}, so I opened it.

  # Changing the calendar
  utter_do_you_mean:
    - text: Do you mean {options}?
  utter_one_or_all:
    - text: That repeats. Just {event}, or all of them?
  utter_ask_which_day:
    - text: On which day?
  utter_ask_its_name:
    - text: You have several. What's it called?
  utter_ask_new_time:
    - text: When should I move {event} to?
  utter_ask_new_title:
    - text: What should I call it instead?
  utter_ask_new_place:
    - text: Where is it now?
  utter_event_has_guests:
    - text: Other people are invited to {events}, and may be told. Go ahead?
  utter_events_deleted:
    - text: I deleted {events}.
  utter_reminders_deleted:
    - text: "I deleted from your reminders: {events}."
  utter_event_changed:
    - text: It's now {events}.
    - text: It's now {events}, at {place}.
    - text: It's now {events}, for {length}.
    - text: It's now {events}, at {place}, for {length}.
  utter_occurrence_changed:
    - text: Just this once, it's now {events}.
    - text: Just this once, it's now {events}, at {place}.
    - text: Just this once, it's now {events}, for {length}.
    - text: Just this once, it's now {events}, at {place}, for {length}.
  utter_event_unchanged:
    - text: It's already {event}.
  utter_event_read_only:
    - text: I can't change {event}, because its calendar is read-only.
  utter_too_many_events:
    - text: That's more than {most}, so I changed nothing. Give me a day or a name.
  utter_event_gone:
    - text: That's no longer in the calendar.
  utter_calendar_unreadable:
    - text: The phone won't let me read its calendar. Use the calendar app.
  utter_calendar_unchanged:
    - text: The phone's calendar didn't take that change. Make it in the calendar app.

  # Alarms
  utter_alarms_set:
    - text: You're set for {alarms}.
    - text: You have {count} alarms, starting with {alarms}.
  utter_own_alarms_are:
    - text: I set {alarms}. I can't see any that you set by hand just now.
  utter_alarm_wait:
    - text: "It rings in {wait}: {alarms}."
  utter_no_alarms:
    - text: You have no alarms on.
    - text: You have no alarm {when}.
    - text: You have no {title} alarm.
    - text: You have no {title} alarm {when}.
  utter_no_alarms_off:
    - text: I found no such alarm to turn on.
  utter_alarm_is_off:
    - text: "That's off: {alarms}."
  utter_alarms_off:
    - text: I turned off {alarms}.
  utter_only_own_alarms_off:
    - text: I asked your clock app to turn off the ones that I set. I can't see any others, so check it there.
  utter_alarm_skipped:
    - text: I'm skipping {skipped}, for {day} only.
    - text: I'm skipping {skipped}, for {day} only, and I turned off {alarms}.
  utter_alarm_on:
    - text: I turned on {alarms}.
  utter_alarm_already_on:
    - text: "That's already on: {alarms}."
  utter_nothing_to_spare:
    - text: You have no alarm {when} to keep, so I changed nothing.
  utter_alarm_too_far:
    - text: Your phone's alarms can't be set more than a day ahead, so I left it. Ask for a reminder instead.
  utter_snoozed:
    - text: Snoozed.
    - text: Snoozed for {length}.

  # Timers
  utter_timers_running:
    - text: That makes {count} timers.
  utter_timers_are:
    - text: "You have {count} timers: {items}."
  utter_timer_is_paused:
    - text: Your timer is paused, with {left} left.
    - text: Your {title} timer is paused, with {left} left.
  utter_do_you_mean_timer:
    - text: Do you mean the timer for {options}?
  utter_timer_changed:
    - text: Your timer now has {left} left.
    - text: Your {title} timer now has {left} left.
  utter_timer_cancel:
    - text: I cancelled the {title} timer.
    - text: I cancelled the timer for {length}.
    - text: I cancelled {count} timers.
  utter_timer_pause:
    - text: I paused the timer, with {left} left.
    - text: I paused the {title} timer, with {left} left.
    - text: I paused {count} timers.
  utter_timer_resume:
    - text: The timer is running again, with {left} left.
    - text: The {title} timer is running again, with {left} left.
    - text: "{count} timers are running again."
  utter_ringing_stopped:
    - text: Stopped.
  utter_pause_timer_needless:
    - text: That's paused already.
  utter_resume_timer_needless:
    - text: That's running already.
  utter_timer_too_short:
    - text: It has only {left} left, so I left it.
  utter_timers_on_screen:
    - text: I know of no such timer, and can't read your clock's screen. I opened your timers, so do it there.
  utter_timer_gone:
    - text: That timer is no longer on the phone.
  utter_timer_out_of_reach:
    - text: I couldn't reach that timer on your clock's screen, so it's running as it was. Change it there.
  utter_cancel_timer_there:
    - text: I couldn't work your clock's screen, so I opened your timers. Cancel it there.
  utter_pause_timer_there:
    - text: I couldn't work your clock's screen, so I opened your timers. Pause it there.
  utter_resume_timer_there:
    - text: I couldn't work your clock's screen, so I opened your timers. Resume it there.
