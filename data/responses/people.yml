version: "3.1"

responses:
  # Lists
  utter_ask_add_to_list_item:
    - text: What should I add?
  utter_ask_remove_from_list_item:
    - text: What should I take off?
  utter_ask_new_list:
    - text: What should I call the list?
  utter_ask_which_list:
    - text: "Which list: {options}?"
  utter_list_started:
    - text: I started your {list} list.
    - text: I started your {list} list with {items}.
    - text: I started your {list} list, here and not in {elsewhere}.
    - text: I started your {list} list with {items}, here and not in {elsewhere}.
  utter_list_added:
    - text: Added {items} to your {list} list.
    - text: Added {items} to your {list} list. It had {there} already.
    - text: Added {items} to your {list} list, here and not in {elsewhere}.
    - text: Added {items} to your {list} list, here and not in {elsewhere}. It had {there} already.
  utter_list_has_it:
    - text: Your {list} list has {there} already.
  utter_list_exists:
    - text: You have a {list} list already.
  utter_list:
    - text: Your {list} list has {items}.
    - text: Your {list} list has {count} items, starting with {items}.
  utter_list_more:
    - text: Then {items}.
  utter_list_item:
    - text: That's {items}.
  utter_list_empty:
    - text: Your {list} list is empty.
  utter_list_holds:
    - text: Yes, your {list} list has {items}.
    - text: Your {list} list has {items}, but not {missing}.
  utter_list_lacks:
    - text: Your {list} list has no such item.
    - text: Your {list} list doesn't have {missing}.
  utter_list_removed:
    - text: Took {items} off your {list} list.
    - text: Took {items} off your {list} list. It didn't have {missing}.
  utter_list_cleared:
    - text: I cleared your {list} list. It had {items}.
    - text: I cleared your {list} list. It had {items}, and {more} more.
  utter_list_deleted:
    - text: I deleted your {list} list, which was empty.
    - text: I deleted your {list} list. It had {items}.
    - text: I deleted your {list} list. It had {items}, and {more} more.
  utter_list_no_ticked:
    - text: What you tick off leaves the list at once, so there's nothing to clear.
  utter_lists:
    - text: "You have {count} lists: {items}."
  utter_one_list:
    - text: "You have one list: {items}."
  utter_no_lists:
    - text: You have no lists yet.
    - text: You have no {list} list yet.
  utter_no_such_list:
    - text: You have no {list} list. You do have {lists}.
  utter_profile_unusable:
    - text: I can't use my memory file, so nothing was changed. Run "helpr history list" to see why.

  # Facts
  utter_ask_remember_fact_fact:
    - text: What should I remember?
  utter_ask_forget_fact_fact:
    - text: What should I forget?
  utter_ask_which_fact:
    - text: "Which should I forget: {options}?"
  utter_fact_kept:
    - text: I'll remember that {facts}.
    - text: I'll remember that {facts}, and {more} more.
    - text: I'll remember that {facts}, and no longer that {earlier}.
  utter_facts:
    - text: "{facts}"
  utter_near_facts:
    - text: "You haven't told me that, only this: {facts}"
  utter_no_such_fact:
    - text: You haven't told me that.
  utter_no_facts:
    - text: You haven't told me anything to remember.
  utter_confirm_all_facts:
    - text: You've told me {count} things. Forget them all?
  utter_fact_forgotten:
    - text: I've forgotten that {facts}.
    - text: I've forgotten that {facts}, and {more} more.
  utter_spot_only:
    - text: You parked {spot}, but I have no address for that.
  utter_why_told:
    - text: You told me to use {app} for that.
  utter_why_replying:
    - text: The message came on {app}.

  # Contacts
  utter_ask_show_contact_contact:
    - text: Whose details?
  utter_contact_detail:
    - text: "{contact}'s {detail} is {found}."
  utter_told_detail:
    - text: You told me that {facts}.
  utter_no_contact_detail:
    - text: I have no {detail} for {contact}.

  # Messages
  utter_messages:
    - text: "{messages}"
    - text: You have {count} new messages. {messages}
  utter_old_messages:
    - text: "Nothing new from {contact}, so here is the last one. {messages}"
  utter_no_messages:
    - text: You have no new messages.
    - text: You have no new messages on {app}.
    - text: Nothing new from {contact}.
    - text: Nothing new from {contact} on {app}.
  utter_no_emails:
    - text: Your phone shows no new email.
    - text: Your phone shows no new email from {contact}.
  utter_no_messages_shown:
    - text: Your notifications show no such message, and your phone won't let me read its SMS inbox.
  utter_no_more_messages:
    - text: There are no more messages.
  utter_nothing_to_reply_to:
    - text: I found no message to reply to.
  utter_cannot_reply_to_group:
    - text: I can't write to a group, so nothing was sent. Reply to {contact} in {app}.
  utter_cannot_reply_to_stranger:
    - text: I have no address for {contact}, so nothing was sent. Reply in {app}.

  # Calls
  utter_answered:
    - text: Answered.
    - text: You're through to {contact}.
  utter_declined:
    - text: I declined the call.
  utter_not_ringing:
    - text: Nobody is calling.
  utter_call_still_ringing:
    - text: The call is still ringing. Take it on the phone.
  utter_ringing_now:
    - text: Someone is calling now.
    - text: "{contact} is calling now."
  utter_calls:
    - text: "{calls}"
    - text: You missed {count} calls. {calls}
  utter_no_missed_calls:
    - text: You have no missed calls.
    - text: You have no missed calls from {contact}.
  utter_no_calls:
    - text: I found no such call.
  utter_number_withheld:
    - text: That caller withheld their number, so I can't call back.
  utter_call_log_denied:
    - text: Your phone won't let me read its call log, and no notification shows that call. Look in the Phone app.
