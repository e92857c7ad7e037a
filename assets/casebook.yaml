format: 1
host:
  didit:
    epithet: The butler, and blameless
    biography: >-
      Didit has buttled at Boddy Hall for thirty years, and has come running every time that anyone
      asked who did it. He sees everything, repeats nothing and can announce a catastrophe as though
      it were lunch. He is never a suspect. He is never without his teapot, either, yet nobody can
      remember being given any tea.
suspects:
  mustard:
    epithet: Hero of his own stories
    biography: >-
      The Colonel served twenty years in India, mostly at lunch. There he faced a tiger single-handed,
      and the tiger has grown by a yard at every telling. He fears nothing that walks, apart from
      geese, moths and sudden noises. His club has written to him about his bill, and he is being
      very brave about not opening it.
  plum:
    epithet: Chemist, by return of post
    biography: >-
      Professor Plum holds three degrees from the University of Lower Dribbling, which is a cupboard
      above a fish shop. He has devoted his life to inventing a cough mixture, and has so far
      discovered forty-one poisons. He labels every bottle with care, then puts it down somewhere.
      Do not accept a drink from him, or stand near one.
  rose:
    epithet: Sister, medium, sole relation
    biography: >-
      Mr. Boddy's sister and only family did not speak to him for thirty years, but now that he is dead
      she rings him daily. Her séances are famous for their wrong numbers. Madam Rose foresees
      everything, usually just after it has happened, and she distinctly foresaw inheriting the house.
      She has already ordered the curtains.
  green:
    epithet: None of your business
    biography: >-
      Mr. Green is in imports. Asked what he imports, he says exports. He has an office with no name on
      the door, a briefcase that sometimes ticks, and manners that have been banned from two railways.
      He was once heard to say please, but it turned out that he was warning a colleague about the police.
  brunette:
    epithet: French, or thereabouts
    biography: >-
      Monsieur Brunette is Mr. Boddy's lawyer, according to a card that he printed himself. He was born
      in Paris, which he fondly recalls for its canals and its leaning tower. He lost an eye in a duel
      and can generally tell you which. When there is small print to read, he finds that it helps to
      lift the patch.
  gray:
    epithet: The law, he thinks
    biography: >-
      Sergeant Gray woke up one Tuesday in a policeman's uniform and has been making inquiries ever
      since, chiefly into who he is. He forgets names, faces and the ends of sentences, and it makes
      him perfectly furious. He has made eleven arrests this year. Nine were of himself, and he is
      proud to say that he came quietly.
  peacock:
    epithet: Fourteen times unlucky
    biography: >-
      Mrs. Peacock has buried fourteen husbands, all of whom were rich and most of whom were surprised.
      She refers to them by number, to spare her feelings. The florist gives her trade rates and the
      vicar keeps her Thursdays free. She still believes in love, and would like to know whether you
      have a cough, or any property.
  peach:
    epithet: Sweet, uninvited, armed
    biography: >-
      Nobody invited Miss Peach. She was only passing, eleven miles from the nearest road, in a
      thunderstorm, with luggage. She adores kittens, ribbons and pressed flowers, and can take a
      revolver to pieces in the dark. She says that all the girls learned it at school. The school
      cannot be reached for comment, or found.
  scarlet:
    epithet: Has never been anywhere
    biography: >-
      Miss Scarlet has never been to Cairo. She has never been to Vienna, Shanghai or Rio either, least
      of all on the night of the ninth, and the labels on her suitcase are a rash. A simple
      stay-at-home, she can say "I was never here" in twelve languages, and always sits where she can
      see the door.
  white:
    epithet: The maid who knows
    biography: >-
      In twenty-five years as maid, Mrs. White has polished every keyhole in the house to a remarkable
      shine. She knows everybody's secrets and has yet to be given a day off. She cannot tell one
      colour from another, which makes this guest list a trial and her cooking an adventure. The
      strawberry jelly is usually pea.
