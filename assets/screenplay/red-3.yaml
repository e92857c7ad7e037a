format: 1
title: Fourteen Telegrams
beats:
  - room: hall
    time: "6:00"
    cast:
      {didit: table-right, peacock: front-right, scarlet: stairs, green: porters-chair,
       mustard: by-bear}
    props: {teapot: didit, telegrams: didit, telegram: scarlet, candlestick: mustard, rope: green}
  - sound: telegram-bell
    meanwhile: yes
  - music: waltz
  - didit puts: telegrams
    on: table
    meanwhile: yes
  - didit: Fourteen telegrams, madam, by rowing boat. Your late husbands are less late than we thought.
    to: peacock
    clue:
      to: had post delivered by rowing boat
      room: the room where the post arrived
  - scarlet reads: telegram
    meanwhile: yes
  - scarlet: Hear you are engaged to fish. Stop. Please. Stop.
    mood: smug
    clue: read out somebody else's message
  - green: Dead men don't send telegrams. Not at a penny a word.
    to: peacock
    mood: suspicious
    clue: grumbled about a penny a word
  - scarlet pockets: telegram
    meanwhile: yes
  - music: lament
  - mustard puts: candlestick
    on: bears-tray
    meanwhile: yes
    clue:
      who: gave the bear a weapon to hold
      weapon: the weapon given to the bear
  - peacock: Oh, very well. They are alive. They are all hiding in one house at the seaside.
    mood: sad
    camera: wide
  - mustard: You said that you sent them all the same way!
    to: peacock
    mood: shocked
  - peacock: Yes. By train. They have a cricket team, and three reserves.
    to: mustard
    clue:
      who: knew of a cricket team
      room: the room where cricket was mentioned
  - green: Then what did you bury, fourteen times?
    to: peacock
    mood: puzzled
    clue:
      who: asked what had been buried
      weapon: the weapon nursed in the green leather chair
  - peacock: Their bagpipes. I have a type.
    to: green
    mood: disgusted
    camera: close peacock
  - scarlet: So you never killed anybody at all?
    to: peacock
    mood: disgusted
  - peacock: Not so loud, dear. I have my reputation to think of.
    to: scarlet
    mood: afraid
    clue: had a reputation to think of
  - wait: 0.6

  - room: conservatory
    cast: {plum: by-fountain, peach: fountain-right, brunette: wicker-chair, gray: right-door}
    props: {poison: plum, custard: brunette, gun: piano}
  - music: sneak
  - plum: I am so ashamed. One of my mixtures was harmless. It came out thick and yellow.
    to: brunette
    mood: sad
    clue:
      who: was ashamed beside the fountain
      room: the room where something came out thick and yellow
  - brunette: You invented the custard? What did Mr. Boddy pay you?
    to: plum
    mood: shocked
    clue: had a bowl of pudding in the wicker chair
  - plum: He let me lick the spoon.
    to: brunette
    mood: dreamy
    clue: was once allowed to lick a spoon
  - plum hides: poison
    in: fountain
    sound: splash
    meanwhile: yes
    clue:
      who: sank a weapon in the fountain
      weapon: the weapon sunk in the fountain
  - peach: And I wasn't only passing. The insurance company sent me. I am the fish's bodyguard.
    to: plum
    mood: happy
    clue: was sent by an insurance company
  - brunette: And how is that going?
    to: peach
    mood: smug
  - gray takes: gun
    meanwhile: yes
    camera: group peach gray
    clue:
      who: took a weapon from behind somebody's back
      weapon: the weapon taken from the piano
  - peach: I am highly trained. I have eyes in the back of my head. Nothing gets past me.
    to: brunette
    mood: smug
    camera: group peach gray
    clue:
      who: boasted of having eyes in the back of the head
      room: the room where somebody claimed to be highly trained
  - gray shows: gun
    camera: group peach gray
  - gray: Is this yours, miss?
    to: peach
    mood: puzzled
    camera: group peach gray
  - peach: No, mine is on the piano.
    to: brunette
    mood: happy
    camera: group peach gray
  - wait: 0.8

  - room: dining-room
    cast:
      {rose: blue-chair, white: front-right, scarlet: head, mustard: back-1, didit: back-2}
    props: {crystal-ball: table-blue, knife: table-foot, sherry-glass: scarlet}
  - music: tender
  - mustard sits: red-chair
    meanwhile: yes
  - scarlet: Read the tea leaves, darling, and tell us who wins.
    to: rose
    clue: wanted the tea leaves read
  - didit: They would only say that you will meet a sailor, miss.
    to: scarlet
  - rose: It's no use. I have never heard a spirit. It is only Mrs. White, on the house telephone.
    mood: sad
    clue:
      who: owned up from the blue chair
      room: the room where the house telephone was mentioned
  - white: You knew, dear?
    to: rose
    mood: shocked
  - scarlet drinks: sherry-glass
    meanwhile: yes
    clue: sipped a drink at the end of the table
  - rose: Julius Caesar told me to wipe my feet. But it's so nice when somebody answers.
    to: white
    mood: sad
    clue: had been told off by a Roman
  - white takes: knife
    meanwhile: yes
    clue:
      who: cleared a weapon off the long table
      weapon: the weapon cleared off the long table
  - white: Tuesday as usual, then. It's sixpence for a king.
    to: rose
    mood: happy
    clue: charged sixpence for a king
  - music: none
  - rose: Wait! I foresee a crash!
    mood: dreamy
    gesture: seance
  - camera: wide
    seconds: 1.5
  - mustard: There hasn't been one, madam. You generally wait.
    to: rose
    mood: puzzled
    clue: pointed out that there had been no crash
  - sound: crash
    camera: wide
  - rose: Good heavens. I was early!
    mood: happy
    camera: close rose
  - music: closing
  - mustard, scarlet, white gesture: clap
    camera: wide
