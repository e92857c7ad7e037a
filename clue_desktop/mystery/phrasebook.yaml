# Every kind of fact, and the sentences that may say it. See docs/cases.md.
#
# A, B and C are different suspects, W and X different weapons, R and S different rooms.
# A description ends in words of its own, so whatever follows one must be punctuation, a verb or a
# conjunction: in "{A} killed {B} in {R}", the room would read as part of B's description.
# Say "a murder", not "the murder": in some cases a murderer, weapon or room figures twice.
format: 1

triple:
  - is: {murderer: A, victim: B, weapon: W}
    say:
      - "With {W}, {A} murdered {B}."
      - "Armed with {W}, {A} did away with {B}."
      - "{B} was killed with {W}, and {A} did it."
      - "When {A} murdered {B}, it was with {W}."
      - "{W} was used on {B}; the killer was {A}."
      - "The victim: {B}. The killer: {A}. The means: {W}."
      - "{B} was slain by {A}. The means? {W}."
      - "Using {W}, {A} finished off {B}."
      - "In the hands of {A}, {W} proved fatal to {B}."
      - "{A} killed {B}, and did it with {W}."
  - is: {murderer: A, victim: B, room: R}
    say:
      - "In {R}, {A} murdered {B}."
      - "{B} died in {R}, at the hands of {A}."
      - "It happened in {R}: {A} did away with {B}."
      - "When {A} killed {B}, it was in {R}."
      - "{A} took a life in {R}, and the victim was {B}."
      - "{B} was slain by {A}. Where? In {R}."
      - "{B} lies dead in {R}; the killer was {A}."
      - "{A} finished off {B}, and did it in {R}."
      - "In {R}, {B} fell victim to {A}."
  - is: {murderer: A, weapon: W, room: R}
    say:
      - "In {R}, {A} committed murder with {W}."
      - "{A} chose {W}, and killed with it in {R}."
      - "Armed with {W}, {A} took a life in {R}."
      - "Someone was killed in {R}: {A} did it, with {W}."
      - "{W} was put to deadly use in {R}, and the culprit was {A}."
      - "{A} committed a murder with {W}, and the scene of it was {R}."
      - "With {W}, {A} claimed a victim in {R}."
      - "{A} killed someone in {R}. The means? {W}."
  - is: {victim: A, weapon: W, room: R}
    say:
      - "In {R}, {A} was murdered with {W}."
      - "Who was killed with {W}? {A}, in {R}."
      - "{A} was found in {R}, slain with {W}."
      - "{W} was the death of {A}, and it happened in {R}."
      - "Someone went into {R}, armed with {W}, and murdered {A}."
      - "{A} was killed with {W}; the body lay in {R}."
      - "In {R}, {W} put an end to {A}."
      - "{A} died in {R}. The cause of death was {W}."

pair:
  - is: {murderer: A, victim: B}
    say:
      - "{B} was murdered by {A}."
      - "{A} did away with {B}."
      - "{B} died at the hands of {A}."
      - "Who killed {B}? Look no further than {A}."
      - "{B} is dead, and the culprit is {A}."
      - "{A} is to blame for the death of {B}."
  - is: {murderer: A, weapon: W}
    say:
      - "{A} committed murder with {W}."
      - "{W} was put to deadly use by {A}."
      - "In the hands of {A}, {W} took a life."
      - "{A} is a murderer, and did the deed with {W}."
      - "Somebody was killed with {W}, and {A} did it."
  - is: {murderer: A, room: R}
    say:
      - "{A} committed a murder in {R}."
      - "In {R}, {A} took a life."
      - "There was a murder in {R}, and {A} did it."
      - "For a quiet spot of murder, {A} chose {R}."
      - "{A} left a body behind in {R}."
  - is: {victim: A, weapon: W}
    say:
      - "{A} was killed with {W}."
      - "{W} was the death of {A}."
      - "Somebody did away with {A}, and did it with {W}."
      - "{A} is dead, and the coroner blames {W}."
      - "What finished off {A}? {W}."
  - is: {victim: A, room: R}
    say:
      - "{A} was murdered in {R}."
      - "{A} came to a sudden end in {R}."
      - "{A} went into {R}, and did not come out alive."
      - "There is a body in {R}, and it belongs to {A}."
      - "Looking for {A}? You will find the body in {R}."
  - is: {weapon: W, room: R}
    say:
      - "In {R}, somebody was killed with {W}."
      - "{W} claimed a life in {R}."
      - "{R} was the scene of a murder with {W}."
      - "A murder was done with {W}, and it happened in {R}."
      - "{W} was put to deadly use in {R}."

role:
  - is: {murderer: A}
    say:
      - "{A} is a murderer."
      - "One of the killers is {A}."
      - "Never turn your back on {A}: that one has committed murder."
      - "{A} has a murder to answer for."
  - is: {victim: A}
    say:
      - "{A} was murdered."
      - "One of the victims is {A}."
      - "{A} did not live to see the morning."
      - "There will be no breakfast for {A}: the poor soul was murdered."
  - is: {survivor: A}
    say:
      - "{A} is an innocent survivor."
      - "{A} is neither a murderer nor a victim."
      - "{A} came through the night alive and blameless."
  - both: [{murderer: A}, {victim: B}]
    say:
      - "{A} is one of the murderers, and {B} is one of the victims."
      - "The dead include {B}; the killers include {A}."
  - both: [{murderer: A}, {murderer: B}]
    say:
      - "{A} is a murderer, and so is {B}."
      - "The killers include both {A} and {B}."
  - both: [{victim: A}, {victim: B}]
    say:
      - "{A} was murdered, and so was {B}."
      - "Among the dead are both {A} and {B}."
  - both: [{victim: A}, {survivor: B}]
    say:
      - "{A} was murdered, but {B} is an innocent survivor."
      - "{B} is alive and blameless; {A} is dead."
  - both: [{murderer: A}, {survivor: B}]
    say:
      - "{A} is a murderer, but {B} is an innocent survivor."
      - "{B} is neither killer nor victim; {A} is one of the killers."
  - both: [{weapon: W}, {room: R}]
    say:
      - "There was a murder with {W}, and a murder in {R}, though perhaps not the same one."

cleared:
  - not: {weapon: W}
    say:
      - "Nobody was killed with {W}."
      - "{W} played no part in any murder."
      - "You may cross off {W}: it killed nobody."
  - not: {room: R}
    say:
      - "Nobody died in {R}."
      - "No murder was done in {R}."
      - "You will find no body in {R}."
  - neither: [{weapon: W}, {room: R}]
    say:
      - "Nobody was killed with {W}, and nobody died in {R}."
      - "Cross off both {W} and {R}: neither figured in a murder."
  - neither: [{weapon: W}, {weapon: X}]
    say:
      - "Neither {W} nor {X} was used for murder."
      - "Nobody was killed with {W}, nor with {X}."
  - neither: [{room: R}, {room: S}]
    say:
      - "Neither {R} nor {S} was the scene of a murder."
      - "There is no body in {R}, and none in {S}."
  - neither: [{murderer: A}, {murderer: B}]
    say:
      - "Neither {A} nor {B} is a murderer."
      - "{A} has killed nobody, and nor has {B}."
  - neither: [{victim: A}, {victim: B}]
    say:
      - "Neither {A} nor {B} was murdered."
      - "{A} is still alive, and so is {B}."
  - both: [{survivor: A}, {survivor: B}]
    say:
      - "{A} is an innocent survivor, and so is {B}."
      - "The innocent survivors include both {A} and {B}."
  - but: [{survivor: A}, {weapon: W}]
    say:
      - "{A} is an innocent survivor, and nobody was killed with {W}."
  - but: [{survivor: A}, {room: R}]
    say:
      - "Nobody died in {R}, and {A} is an innocent survivor."

partial:
  - but: [{murderer: A}, {murderer: A, weapon: W}]
    say:
      - "{A} is a murderer, but did not use {W}."
      - "{A} has killed, though not with {W}."
  - but: [{murderer: A}, {murderer: A, room: R}]
    say:
      - "{A} committed murder, but not in {R}."
      - "{A} is a killer, yet left no body in {R}."
  - but: [{victim: A}, {victim: A, weapon: W}]
    say:
      - "{A} was murdered, but not with {W}."
      - "Something killed {A}, but it was not {W}."
  - but: [{victim: A}, {victim: A, room: R}]
    say:
      - "{A} was killed, but not in {R}."
      - "{A} lies dead somewhere other than {R}."
  - but: [{victim: A}, {murderer: B, victim: A}]
    say:
      - "{A} was murdered, but not by {B}."
      - "Somebody killed {A}, but it was not {B}."
  - but: [{weapon: W}, {weapon: W, room: R}]
    say:
      - "{W} was used for murder, but not in {R}."
      - "Somebody was killed with {W}, though not in {R}."
  - but: [{victim: A, weapon: W}, {victim: A, room: R}]
    say:
      - "{A} was killed with {W}, but not in {R}."
  - but: [{victim: A, room: R}, {victim: A, weapon: W}]
    say:
      - "{A} was murdered in {R}, but not with {W}."
  - is: {party: A, room: R}
    say:
      - "In {R}, {A} was either a killer or a victim."
      - "There was a murder in {R}, and {A} was either its culprit or its victim."
  - is: {party: A, weapon: W}
    say:
      - "In a murder with {W}, {A} was either the killer or the victim."
      - "{W} took a life, and {A} was at one end of it or the other."

choice:
  - either: [{murderer: A}, {murderer: B}]
    say:
      - "Either {A} or {B} is a murderer."
      - "You will find a killer in either {A} or {B}."
  - either: [{victim: A}, {victim: B}]
    say:
      - "Either {A} or {B} was murdered."
      - "The dead include either {A} or {B}."
  - either: [{murderer: A, weapon: W}, {murderer: A, weapon: X}]
    say:
      - "{A} committed murder with either {W} or {X}."
      - "Either {W} or {X} was put to deadly use by {A}."
  - either: [{murderer: A, room: R}, {murderer: A, room: S}]
    say:
      - "{A} took a life, either in {R} or in {S}."
  - either: [{victim: A, weapon: W}, {victim: A, weapon: X}]
    say:
      - "{A} was killed with either {W} or {X}."
      - "Either {W} or {X} was the death of {A}."
  - either: [{victim: A, room: R}, {victim: A, room: S}]
    say:
      - "{A} lies dead in either {R} or {S}."
  - either: [{murderer: A, victim: C}, {murderer: B, victim: C}]
    say:
      - "{C} was murdered by either {A} or {B}."
  - either: [{murderer: A, victim: B}, {murderer: A, victim: C}]
    say:
      - "{A} did away with either {B} or {C}."
  - either: [{murderer: A, victim: B}, {murderer: B, victim: A}]
    say:
      - "Either {A} killed {B}, or it was the other way round."
      - "Consider {A}, and then {B}. One of the two killed the other."
  - either: [{murderer: A, room: R}, {murderer: B, room: R}]
    say:
      - "In {R}, either {A} or {B} committed murder."
  - either: [{victim: A, weapon: W}, {victim: B, weapon: W}]
    say:
      - "{W} was the death of either {A} or {B}."
  - exactly-one: [{murderer: A}, {murderer: B}]
    say:
      - "Exactly one of these two is a murderer: {A}, or {B}."
      - "{A} is a killer, or else {B} is, but not both."
  - exactly-one: [{victim: A}, {victim: B}]
    say:
      - "Either {A} or {B} was murdered, but not both."
      - "Just one of these two is dead: {A}, or {B}."
  - exactly-one: [{survivor: A}, {survivor: B}]
    say:
      - "Exactly one of these two is an innocent survivor: {A}, or {B}."
  - exactly-one: [{weapon: W}, {weapon: X}]
    say:
      - "Exactly one of these was used for murder: {W}, or {X}."
      - "Either {W} or {X} took a life, but not both."
  - exactly-one: [{room: R}, {room: S}]
    say:
      - "There is a body in {R} or in {S}, but not in both."
      - "Exactly one of these saw a murder: {R}, or {S}."

conditional:
  - if: [{murderer: A}, {victim: B}]
    say:
      - "If {A} is a murderer, then {B} is one of the victims."
      - "If {A} has killed, then {B} has been murdered."
  - if: [{victim: A}, {murderer: B}]
    say:
      - "If {A} was murdered, then {B} is one of the killers."
  - if: [{victim: A}, {victim: A, weapon: W}]
    say:
      - "If {A} was murdered at all, it was with {W}."
  - if: [{victim: A}, {murderer: B, victim: A}]
    say:
      - "If {A} is dead, then the killer was {B}."
      - "If anyone murdered {A}, it was {B}."
  - if: [{murderer: A}, {murderer: A, room: R}]
    say:
      - "If {A} is a murderer, then a victim of theirs lies in {R}."
  - if: [{weapon: W}, {murderer: A, weapon: W}]
    say:
      - "If {W} was used for murder, then {A} used it."
  - if: [{room: R}, {victim: A, room: R}]
    say:
      - "If anybody died in {R}, then {A} died there."
  - if: [{room: R}, {weapon: W, room: R}]
    say:
      - "If there was a murder in {R}, then {W} was used there."
  - if: [{weapon: W}, {victim: A, room: R}]
    say:
      - "If {W} took a life, then {A} died in {R}."
  - if: [{room: R}, {murderer: A, weapon: W}]
    say:
      - "If there is a body in {R}, then {A} has killed with {W}."
  - if: [{survivor: A}, {weapon: W, room: R}]
    say:
      - "If {A} is an innocent survivor, {W} took a life in {R}."
  - if: [{murderer: A}, {victim: B, weapon: W}]
    say:
      - "If {A} is a murderer, then {B} was killed with {W}."
