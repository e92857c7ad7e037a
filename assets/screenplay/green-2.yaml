format: 1
title: Dragging the Fountain
beats:
  - room: conservatory
    cast:
      {mustard: far-right, peach: piano-stool, scarlet: by-parrot, brunette: fountain-right,
       peacock: wicker-chair}
    props: {net: mustard, fishing-rod: brunette, gun: fountain hidden,
            candlestick: orange-tub hidden, sandwich: peacock, moth: tea-table}
  - music: hunt
  - mustard: The goldfish is a cunning brute. If he charges, get behind me. If he keeps charging, get in front.
    to: peach
    mood: smug
    clue:
      who: explained what to do if the fish charged
      room: the room where the hunt began
  - peacock eats: sandwich
    meanwhile: yes
    camera: wide
    clue: ate a sandwich during the hunt
  - peach: He is two inches long.
    to: mustard
    camera: wide
    clue: pointed out that the fish was two inches long
  - mustard: So was my tiger, at first. By lunch he was twenty-five feet. Drag the fountain!
    to: peach
    gesture: point
  - scarlet takes: gun
    sound: splash
    clue:
      who: pulled a weapon out of the water
      weapon: the weapon pulled out of the water
  - scarlet: I have never seen this before in my life. It pulls to the left.
    to: mustard
    mood: smug
  - brunette: Not one bite. In Paris, we just wait, and the penguins bring them.
    to: scarlet
    mood: sad
    clue: went fishing with a rod
  - music: none
  - sound: flutter
  - mustard: Keep perfectly still. We are being hunted.
    to: moth
    mood: afraid
    camera: close mustard
  - sound: sting
    meanwhile: yes
  - camera: insert moth push
    seconds: 2
  - peacock: It's a moth, dear.
    to: mustard
    camera: group peacock
  - mustard: It's a man eater! Look what it did to my cardigan!
    to: peacock
    mood: afraid
    camera: close mustard
    clue: had lost a cardigan to a wild beast

  - room: kitchen
    cast: {green: by-icebox, rose: stool, white: behind-table, plum: by-dresser}
    props: {knife: white, cheese: table-left, poison: plum, crystal-ball: rose}
  - music: sneak
  - green: All right, whiskers. Fifty pounds, and no questions asked. Cough him up.
    to: cat
    mood: suspicious
    clue:
      who: tried to bribe the cat
      room: the room where an animal was offered a bribe
  - stir: cat
    sound: meow
  - green: Sixty.
    to: cat
    mood: angry
    camera: close green
  - plum hides: poison
    in: stew-pot
    meanwhile: yes
    clue:
      who: hid something in the pot on the stove
      weapon: the weapon hidden in the pot on the stove
  - white: It wasn't him. He hasn't touched fish since he tried my pie.
    to: green
    camera: group white plum
    clue: gave the cat an alibi
  - white puts: knife
    on: table-middle
    meanwhile: yes
    clue:
      weapon: the weapon laid on the same table as the cheese
  - mustard: Help! Mother! It's looking at me!
    off: yes
  - rose: Hush! Very soon, a grown man will call for his mother.
    mood: dreamy
    clue: spoke from the three-legged stool

  - room: hall
    cast: {gray: table-left, didit: by-telephone}
    props: {teapot: didit, magnifying-glass: gray}
    time: "12:50"
  - music: plod
  - gray walks: table-right
    meanwhile: yes
  - gray: Footprints! Size twelve. I've followed them round this table nine times, and now there's a whole gang!
    to: didit
    mood: angry
    gesture: point
    clue:
      who: followed a trail of footprints
      room: the room where footprints were followed
  - gray walks: table-left
    meanwhile: yes
  - didit: Do press on, sir. I believe you are gaining.
    to: gray
    camera: wide

  - room: conservatory
    cast:
      {peach: far-right, peacock: centre, brunette: fountain-right, scarlet: wicker-chair,
       didit: by-tea-table}
    props: {rope: peach, net: inside-piano hidden, moth: inside-piano hidden,
            fishing-rod: brunette pocket, gun: scarlet pocket}
  - music: waltz
  - didit: The Colonel went up the palm tree, and forgot to stop.
    to: camera
  - mustard: I am only on the roof for the view!
    off: yes
    camera: wide
  - brunette takes: candlestick
    meanwhile: yes
    camera: group peacock brunette
    clue:
      who: found a weapon under the orange tree
      weapon: the weapon found under the orange tree
  - peacock: Don't jump, Colonel! Marry me, and then jump!
    to: palm
    mood: happy
    gesture: hands-up
    camera: group peacock brunette
    clue:
      who: shouted advice on when to jump
      room: the room where somebody was stuck on the roof
  - peach shows: rope
    meanwhile: yes
    clue:
      weapon: the weapon held up with an offer to get somebody down
  - peach: I can get him down. Do you want it quick, or all in one piece?
    to: peacock
    mood: happy
    clue: offered a rescue, quick or in one piece
  - scarlet: This will take hours. Pour the tea, darling.
    to: didit
    clue: ordered tea from the wicker chair
  - didit: It has just dropped off, miss.
    to: scarlet
  - didit: You may come down, Colonel. The moth is leaving.
    to: palm
    camera: close didit
  - mustard: Which way is it going?
    off: yes
    camera: hold
  - didit: Up, sir.
    to: palm
    camera: close didit
  - music: none
  - sound: crash
    meanwhile: yes
  - peach, peacock, brunette react: shocked
    camera: wide
  - mustard enters: right
    to: by-piano
    clue: came back in through the garden door
  - mustard: Did I ever tell you how I fought a moth? Six feet long!
    to: peacock
    mood: smug
  - fall: moth#2
    on: mustard
    sound: flutter
  - music: closing
  - mustard faints:
    camera: wide
