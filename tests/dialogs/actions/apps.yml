transcripts:
  - transcript: open_app, go_home and go_back
    steps:
      - {user: open Spotify, bot: Opening Spotify., phone: {foreground: com.spotify.music}}
      - user: go to the home screen
        bot: Going to the home screen.
        phone: {foreground: com.google.android.apps.nexuslauncher}
      - {user: go back, bot: Going back., actions: [go_back], commands: KEYCODE_BACK}

  - transcript: name_app
    steps:
      - {user: call the Spotify app jukebox, says: now call it "jukebox", actions: [name_app]}
      - restart: true
      - {user: open jukebox, phone: {foreground: com.spotify.music}}

  - transcript: open_site
    steps:
      - {user: go to example dot com, says: Opening example, phone: {showing: "https://example.com"}}
      - {user: go to the wikipedia website, says: Shall I search, actions: []}
      - {user: yes, actions: [search]}

  - transcript: search
    steps:
      - {user: search for tide tables, bot: Searching for tide tables in Chrome., commands: tide}
      - {user: find cat videos on YouTube, says: cat videos, phone: {foreground: com.google.android.youtube}}
      - {user: look up pasta on Yelp, says: pasta, phone: {foreground: com.yelp.android}}

  - transcript: An app goes by the name on its icon, not by its package
    given: {phone: {apps: [com.android.chrome, io.acme.falcon], labels: {io.acme.falcon: Birdsong}}}
    steps:
      - {user: open Birdsong, bot: Opening Birdsong., phone: {foreground: io.acme.falcon}}
