# What each character looks like, and what a player may say of their suspect's looks (V21, V22).
format: 1

designs:
  mustard: >-
    About 65, barrel-chested and ruddy. Pith helmet, monocle, white walrus moustache and
    whiskers; belted mustard tunic with brass buttons, medals and a necktie; riding boots.
  plum: >-
    About 55, very tall, thin and stooped, with dark brown skin. A cloud of white hair round a
    bald dome, round spectacles, goatee and pipe; plum jacket, waistcoat, watch chain, bow tie.
  rose: >-
    About 60, short and round, with olive skin and huge painted eyes. Jewelled turban over grey
    curls, hoop earrings, beads, bangles and a ring; a fringed shawl over a long rose robe.
  green: >-
    About 50, squat, wide and jowly, with black hair and heavy brows. Bowler hat and cigar; green
    pinstripe suit, waistcoat, necktie, watch chain, pocket handkerchief and a ring.
  brunette: >-
    About 40, slim, tanned and long-nosed. Glossy brown quiff, eyepatch, curled moustache; brown
    jacket with a carnation and a handkerchief, waistcoat, floppy bow tie and striped trousers.
  gray: >-
    About 45, a huge chest and a huge jaw, with a ginger moustache. Police helmet; belted grey
    tunic with brass buttons, sergeant's stripes and a whistle; white gloves.
  peacock: >-
    About 65, tall and stately, with brown skin and silver hair piled high. Peacock feathers,
    winged spectacles, earrings, pearls; fur stole, long blue gown, long gloves and a ring.
  peach: >-
    About 25, petite, wide-eyed and freckled. Blonde curls with a big bow; knee-length peach frock
    with a belt and a daisy; a locket and a wristwatch.
  scarlet: >-
    About 30, willowy, with a sleek black bob and a beauty spot. Headband with a feather, drop
    earrings, necklace, cigarette holder; long scarlet gown and long black gloves.
  white: >-
    About 60, small, stout and sharp-nosed, with a grey bun. Frilled cap and half-moon spectacles;
    white apron over a dark calf-length dress, a bow at her throat, keys on her belt, a wristwatch.
  didit: >-
    Ageless, tall, bald and heavy-lidded, with his nose in the air. Black tailcoat, striped
    waistcoat, bow tie and white gloves.

# `says` is true of exactly the suspects in `who`. A look that only one has also has a `predicate`.
looks:
  man: {says: I am a man, who: [mustard, plum, green, brunette, gray]}
  woman: {says: I am a woman, who: [rose, peacock, peach, scarlet, white]}
  headgear:
    says: I wear something on my head
    who: [mustard, rose, green, gray, peacock, peach, scarlet, white]
  helmet: {says: I wear a helmet, who: [mustard, gray]}
  eyewear:
    says: I wear something over one or both eyes
    who: [mustard, plum, brunette, peacock, white]
  spectacles: {says: I wear a pair of spectacles, who: [plum, peacock, white]}
  smoking: {says: I have something to smoke, who: [plum, green, scarlet]}
  necklace: {says: I wear a necklace, who: [rose, peacock, peach, scarlet]}
  earrings: {says: I wear earrings, who: [rose, peacock, scarlet]}
  bow: {says: I wear a bow or a bow tie, who: [plum, brunette, peach, white]}
  necktie: {says: I wear a long necktie, who: [mustard, green]}
  ring: {says: I wear a ring, who: [rose, green, peacock]}
  watch: {says: I wear a wristwatch or a watch chain, who: [plum, green, peach, white]}
  wrist: {says: I wear bangles or a watch on my wrist, who: [rose, peach, white]}
  gloves: {says: I wear gloves, who: [gray, peacock, scarlet]}
  facial-hair: {says: I have a moustache or a beard, who: [mustard, plum, brunette, gray]}
  grey-hair: {says: My hair is grey or white, who: [mustard, plum, rose, peacock, white]}
  black-hair: {says: My hair is black, who: [green, scarlet]}
  feather: {says: I wear at least one feather, who: [peacock, scarlet]}
  flower: {says: I wear a flower, who: [brunette, peach]}
  brass-buttons: {says: My jacket has a row of brass buttons, who: [mustard, gray]}
  belt: {says: I wear a belt with a buckle, who: [mustard, gray, peach, white]}
  waistcoat: {says: I wear a waistcoat, who: [plum, green, brunette]}
  handkerchief: {says: I have a handkerchief in my breast pocket, who: [green, brunette]}
  stripes: {says: My trousers are striped, who: [green, brunette]}
  long-dress: {says: My dress reaches the floor, who: [rose, peacock, scarlet]}
  wrap: {says: I wear a shawl or a stole, who: [rose, peacock]}
  monocle: {says: I wear a monocle, who: [mustard], predicate: wore a monocle}
  medals: {says: I wear medals, who: [mustard], predicate: wore medals}
  pipe: {says: I smoke a pipe, who: [plum], predicate: smoked a pipe}
  beard: {says: I have a beard on my chin, who: [plum], predicate: had a pointed beard}
  turban: {says: I wear a turban, who: [rose], predicate: wore a turban}
  bangles: {says: I wear bangles, who: [rose], predicate: wore gold bangles}
  bowler: {says: I wear a bowler hat, who: [green], predicate: wore a bowler hat}
  cigar: {says: I smoke a cigar, who: [green], predicate: smoked a cigar}
  eyepatch: {says: I wear an eyepatch, who: [brunette], predicate: wore an eyepatch}
  brown-hair: {says: My hair is dark brown, who: [brunette], predicate: had dark brown hair}
  whistle: {says: I wear a whistle, who: [gray], predicate: wore a whistle}
  ginger-hair: {says: My hair is ginger, who: [gray], predicate: had a ginger moustache}
  pearls: {says: I wear white pearls, who: [peacock], predicate: wore white pearls}
  fur: {says: I wear fur, who: [peacock], predicate: wore a fur stole}
  freckles: {says: I have freckles, who: [peach], predicate: had freckles}
  blonde-hair: {says: My hair is blonde, who: [peach], predicate: had blonde hair}
  cigarette-holder:
    {says: I use a cigarette holder, who: [scarlet], predicate: used a cigarette holder}
  headband: {says: I wear a gold headband, who: [scarlet], predicate: wore a gold headband}
  apron: {says: I wear an apron, who: [white], predicate: wore an apron}
  keys: {says: I have keys at my waist, who: [white], predicate: wore a bunch of keys}
