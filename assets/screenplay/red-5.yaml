format: 1
title: Tea
beats:
  - room: kitchen
    time: "6:58"
    cast: {green: by-range, brunette: by-flour, plum: by-sink, peach: table-left}
    props: {gun: stew-pot hidden, knife: flour-barrel hidden, poison: sink hidden,
            rope: peach}
  - music: chase
  - green takes: gun
    meanwhile: yes
    clue:
      who: fished a weapon out of the stew pot
      weapon: the weapon fished out of the stew pot
  - peach: Two minutes left! Look everywhere! Has anybody found anything?
    mood: afraid
    clue:
      who: said that two minutes were left
      weapon: the weapon held while the minutes were counted
      room: the room where the last search was made
  - brunette takes: knife
    meanwhile: yes
    clue:
      who: dug a weapon out of the flour barrel
      weapon: the weapon dug out of the flour barrel
  - plum takes: poison
    meanwhile: yes
    clue:
      who: found a weapon in the sink
      weapon: the weapon found in the sink
  - green: Only weapons. Doesn't anybody in this house keep food?
    mood: angry
    clue: complained that nobody kept food

  - room: dining-room
    cast: {mustard: front-left, peacock: pink-chair, scarlet: foot, rose: gold-chair}
    props: {candlestick: mustard, toast: peacock}
  - music: lament
  - mustard puts: candlestick
    on: table-head
    meanwhile: yes
    clue:
      who: set a weapon on the long table
      weapon: the weapon set upright on the long table
  - scarlet: No fish, no money and no secrets. What have we got left?
    mood: sad
    clue: counted up the losses from the end of the table
  - peacock eats: toast
    meanwhile: yes
    clue:
      who: made an early start on breakfast
      room: the room where toast was eaten
  - mustard: We have each other.
    to: scarlet
    mood: happy
    clue: said that the guests still had each other
  - music: none
  - camera: wide
    seconds: 1.5
  - rose: Keep looking!
    mood: shocked
    gesture: hands-up
    clue: cried out from the gold chair
  - wait: 0.6

  - room: hall
    time: "6:59"
    cast:
      {didit: by-bench, white: front-left, plum: table-right, gray: stairs, peach: front-right,
       mustard: by-telephone, rose: right, scarlet: by-armour, peacock: porters-chair,
       green: centre, brunette: by-clock}
    props: {teapot: didit, teacup: green pocket, notebook: gray, gun: telephone-table,
            knife: brunette pocket, poison: plum pocket, rope: peach pocket}
  - music: countdown
  - didit: It is very nearly seven, ladies and gentlemen.
    gesture: tremble
    camera: wide
  - music: tender
  - white: Look at your poor arm. You've carried that pot all night. Give it here, and sit down.
    to: didit
    mood: sad
    camera: two white didit
    clue: was sorry for somebody's arm
  - didit: And what would you want for that, Mrs. White?
    to: white
    gesture: tremble
    camera: two white didit
  - white: Nothing, you silly man.
    to: didit
    mood: happy
    camera: two white didit
  - wait: 0.6
  - white takes: teapot
    clue:
      who: relieved the butler of his burden
      room: the room where the butler sat down
  - didit sits: bench
    meanwhile: yes
  - music: none
  - time: "7:00"
  - sound: clock-seven
    meanwhile: yes
  - camera: insert clock
    seconds: 2
  - camera: wide
    seconds: 2
  - peacock: Well, that's that. Nobody is holding the fish.
    mood: sad
    clue: gave up hope in the green leather chair
  - sound: teapot-blub
    meanwhile: yes
  - camera: insert teapot
    seconds: 1.5
  - swap: teapot
    for: teapot-open
  - outside: dawn
  - sound: fanfare
    meanwhile: yes
  - camera: insert teapot-open push
  - all react: shocked
    camera: wide
  - music: tender
  - didit: The master's last order. Give him to the first person who is kind for nothing. I did not expect it to take all night.
    camera: close didit
  - white: Oh, I knew he was in there. I just didn't want a fish.
    mood: disgusted
    camera: close white
  - brunette: Objection! That is a secret!
    to: white
    gesture: accuse
    clue: raised an objection
  - white: Secret? It's been blowing bubbles since midnight.
    to: brunette
    camera: close white
  - gray: Objection overruled. The lady wins. How do I know that?
    mood: puzzled
    clue: gave a ruling from the foot of the stairs
  - white: You all start at the custard works on Monday. The Professor's in charge. Miss Scarlet, exports.
    mood: happy
    camera: wide
  - scarlet: Abroad? Is it far?
    to: white
    mood: dreamy
    clue: asked whether abroad was far
  - white: And Madam Rose can put up her curtains.
    to: rose
    mood: happy
    clue:
      to: was given leave to decorate the windows
  - rose: Well! I never saw that coming.
    mood: shocked
    gesture: hand-to-chest
    clue: admitted to not seeing the good news coming
  - peach: But what do you want for yourself?
    to: white
    clue: asked what the winner wanted
  - green produces: teacup
    meanwhile: yes
  - white: A day off, starting now. Somebody else can get that man a cup of tea.
    mood: happy
  - green gives: teacup
    to: didit
    clue: served the butler
  - green walks: centre
    meanwhile: yes
  - didit drinks: teacup
    mood: happy
    camera: close didit
  - didit: So this is tea. I have heard so much about it.
    mood: dreamy
    camera: close didit
  - music: none
  - gray: Wait! The lights, the carrot, the teapot. Once and for all, who did it?
    mood: angry
    gesture: fist
    clue: demanded an answer once and for all
  - didit: Yes, sir. I did.
    to: gray
    camera: close didit
  - gray: Not you! Oh, we shall never know.
    mood: sad
    gesture: facepalm
  - music: finale
  - didit: As for the murders, I leave those to you. Good morning.
    to: camera
    mood: happy
    camera: close didit push
  - sound: teapot-blub
    meanwhile: yes
  - camera: insert teapot-open
    seconds: 2

  - room: outside
  - sound: cockerel
    meanwhile: yes
  - camera: wide
    seconds: 2.5
  - title: The End
