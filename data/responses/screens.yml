responses:
  utter_screen_summary:
    - text: "{app}, with {controls}."
    - text: "{app}: {text} There's {controls}."
  utter_screen_controls:
    - text: "{controls}."
  utter_screen_text:
    - text: "{text}."
  utter_app_in_front:
    - text: You're in {app}.
  utter_nothing_to_read_there:
    - text: You're in {app}, but I can't read anything like that on its screen.
  utter_control_is_there:
    - text: Yes, there's {label}.
  utter_screen_moving:
    - text: The screen keeps moving, so I can't read it. Pause any video and try again.
  utter_screen_unread:
    - text: I couldn't read the screen. Another tool may be using it.

  utter_ask_tap_control:
    - text: What should I tap?
  utter_did_you_mean:
    - text: Do you mean {options}?
  utter_many_controls:
    - text: There are {count} of those. Which one? Say its place, or what it's next to.
  utter_no_such_control:
    - text: I don't see {label} on the screen.
  utter_no_such_switch:
    - text: I don't see a switch for {label} on the screen.
  utter_greyed_out:
    - text: That's greyed out.
    - text: "{label} is greyed out."
  utter_shall_i_tap:
    - text: That has no label, so I can't tell what it does in {app}. Tap it?
    - text: Tap {label} in {app}?
    - text: '{app} says "{question}" Tap {label}?'
  utter_shall_i_enter:
    - text: Enter may send what's typed in {app}. Press it?
  utter_shall_i_swipe:
    - text: Swiping a row may delete it in {app}. Swipe anyway?
  utter_screen_changed:
    - text: The screen has changed since I asked.
  utter_tapped:
    - text: Tapped it.
    - text: Tapped {label}.
  utter_held:
    - text: Held it down.
    - text: Held {label} down.
  utter_pressed_key:
    - text: Pressed {key}.
  utter_switched_on:
    - text: It's on.
    - text: "{label} is on."
  utter_switched_off:
    - text: It's off.
    - text: "{label} is off."
  utter_switch_already_on:
    - text: It's already on.
    - text: "{label} is already on."
  utter_switch_already_off:
    - text: It's already off.
    - text: "{label} is already off."
  utter_switch_unconfirmed:
    - text: I tapped it, but didn't see it change.
    - text: I tapped {label}, but didn't see it change.

  utter_scrolled:
    - text: Scrolled.
  utter_scrolled_far:
    - text: I've scrolled a long way, and there may be more.
  utter_no_further:
    - text: It goes no further that way.
  utter_scrolled_to:
    - text: There's {label}.
  utter_never_showed:
    - text: I scrolled, but didn't find {label}.

  utter_what_to_type:
    - text: What should I type?
  utter_typed:
    - text: Typed.
  utter_field_cleared:
    - text: Cleared.
  utter_no_such_field:
    - text: I don't see anywhere to type on the screen.
    - text: I don't see a {field} field on the screen.
  utter_field_takes_nothing:
    - text: I tapped the field, but it didn't open for typing.
  utter_no_passwords:
    - text: That's a password field, and I don't handle passwords. Type it on the phone.
  utter_cannot_type:
    - text: I can't type that, because adb types only plain English letters, digits and signs.
    - text: I can't type "{sign}", because adb types only plain English letters, digits and signs.
  utter_too_much_to_type:
    - text: I can type up to {limit} characters at a time. Say it in parts.
  utter_no_search_box:
    - text: I don't see a search box in {app}.
  utter_search_elsewhere:
    - text: Search the usual way instead?

  utter_watching:
    - text: I'm watching. Do it on the phone, then say "remember that as" and a name.
  utter_saw_steps:
    - text: I saw that. Say "remember that as" and a name to keep it.
  utter_saw_nothing:
    - text: I've stopped watching, and saw no taps.
  utter_app_has_changed:
    - text: I stopped, because {app} doesn't show the screen that I was taught. It may have changed.
    - text: I stopped at {label}, because I can't find it in {app}. The app may have changed.
  utter_no_such_value:
    - text: I stopped, because I can't find {label} in {app}.

  utter_note_saved_in_app:
    - text: It's saved in {app}.
  utter_share_sent:
    - text: I picked {contact} and pressed send.
