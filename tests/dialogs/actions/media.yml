transcripts:
  - transcript: play_music and the media keys
    steps:
      - {user: play some jazz, bot: Putting on jazz in Spotify., phone: {foreground: com.spotify.music}}
      - {user: pause the music, bot: Pausing., phone: {playing: false}}
      - {user: resume the music, bot: Resuming., phone: {playing: true}}
      - {user: next song, bot: Next track., phone: {track: 2}}
      - {user: previous song, bot: Previous track., phone: {track: 1}}

  - transcript: play_video
    steps:
      - user: play a video about volcanoes
        says: volcanoes on YouTube
        actions: [play_video]
        phone: {foreground: com.google.android.youtube}

  - transcript: A page of results is not playing
    given:
      phone: {faults: [unreadable_screen]}
    steps:
      - {user: play some bossa nova on YouTube, says: Pick one of the results, actions: [{status: drafted}]}
