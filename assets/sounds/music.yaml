# The film's music. The notation is explained in docs/sound.md.
format: 1
tunes:
  title:  # A foxtrot in D minor.
    caption: jaunty, sinister theme
    tempo: 126
    bar: 4
    parts:
      - instrument: clarinet
        octave: -1
        pan: -0.2
        notes: &theme
          r:3 A4:.5 C#5 |
          D5:1' F5' A5:.5 G#5 A5:1' | Bb5' G5' D5:1.5 E5:.5 | F5 E5 D5 F5 A5:1' F5' |
          E5:2 r:1 A4:.5 C#5 |
          D5:1' F5' A5:.5 G#5 A5:1' | Bb5' D6' G5:1.5 Bb5:.5 | A5 F5 D5 F5 G#5 F5 D5 F5 |
          A5:1' G5:.5 F5 E5:1' C#5' | D5' A4' D5'
      - {instrument: marimba, gain: -6, pan: 0.35, notes: *theme}
      - instrument: piano
        gain: -11
        pan: 0.15
        notes:
          r F3+A3+D4' r F3+A3+D4' | r F3+A3+D4' r F3+A3+D4' | r G3+Bb3+D4' r G3+Bb3+D4' |
          r F3+A3+D4' r F3+A3+D4' | r G3+A3+C#4' G3+A3+C#4' r |
          r F3+A3+D4' r F#3+A3+C4' | r G3+Bb3+D4' r G3+Bb3+D4' | r F3+A3+D4' r F3+G#3+D4' |
          r G3+A3+C#4' r G3+A3+C#4' | F3+A3+D4' G3+A3+C#4' F3+A3+D4
      - instrument: pizzicato
        gain: -2
        notes:
          D2:2 A2 | D2 A2 | G2 Bb2 | D2 F2 | A2:1 G2 F2 E2 |
          D2:2 F#2 | G2 Bb2 | A2 Bb2 | A2 E2 | D2:1 A2 D2
      - instrument: strings
        gain: -10
        pan: -0.4
        notes: r:4 | r | r | r | r | D4+A4 | D4+Bb4 | F4+A4:2 F4+G#4 | E4+G4:4 | D4+F4:3
      - instrument: timpani
        gain: -7
        notes: D2:4 | r | r | r | r:3 A2:.5 A2 | D2:4 | r | r | A2 | D2:1 A2 D2

  scene:  # The theme's opening, closed off.
    caption: short flourish
    tempo: 152
    bar: 4
    parts:
      - instrument: clarinet
        octave: -1
        pan: -0.2
        notes: &flourish A4:.5 C#5 D5 F5 A5 G#5 A5:1' | C#6' D6
      - {instrument: marimba, gain: -5, pan: 0.35, notes: *flourish}
      - {instrument: piano, gain: -10, notes: r F3+A3+D4' r F3+A3+D4' | G3+A3+E4' F3+A3+D4}
      - {instrument: pizzicato, gain: -2, notes: A2 D2 F2 D2 | A2 D2}

  sneak:  # G minor: strings on tiptoe, then a bassoon.
    caption: tiptoeing music
    tempo: 104
    bar: 4
    loops: yes
    parts:
      - instrument: pizzicato
        octave: 1
        pan: -0.3
        notes:
          G3 Bb3 D4:.5 C#4 D4:1 | Eb4 C4 G3:2 | F#3:1 A3 C4:.5 B3 C4:1 | D4 Bb3 G3:2 |
          G3:1 Bb3 D4:.5 C#4 D4:1 | G4 Eb4 C4:2 | C#4:1 Bb3 A3 F#3 | G3:1.5 D3:.5 G3:2 |
          r:1 Eb3+G3 r Eb3+G3 | r D3+G3 r D3+G3 | r C3+F#3 r C3+F#3 | r D3+G3 r D3+G3 |
          r Eb3+G3 r Eb3+G3 | r D3+G3 r D3+G3 | r C#3+G3 r C#3+G3 | C3+F#3 r:3
      - instrument: bassoon
        gain: -1
        pan: 0.3
        notes:
          r:4 | r:3 C3:.5' Bb2' | r:4 | r:3 D3:.5' Bb2' | r:4 | r:3 G3:.5' Eb3' | r:4 | r:3 G3:.5' B3' |
          C4:1.5 G3:.5' Eb3:1' C4' | Bb3:1.5 G3:.5' D3:1' Bb3' | A3:.5' Bb3' A3' F#3' D3:1' C4' |
          Bb3:2 r:1 G3:.5' B3' | C4:1.5 D4:.5' Eb4:1' C4' | D4:1.5 Bb3:.5' G3:1' Bb3' |
          A3' C#4' E4' C#4' | D4' C4:.5' Bb3' A3:1' F#3'
      - instrument: pizzicato
        gain: -3
        notes:
          G2:2 D2 | C2 Eb2 | D2 A2 | G2 D2 | G2 Bb2 | C3 G2 | Eb2 D2 | G2:4 |
          C2:2 G2 | G2 D2 | D2 F#2 | G2 D2 | C2 G2 | G2 D2 | A2 E2 | D2:4
      - instrument: marimba
        gain: -12
        pan: 0.5
        notes: r:4 | r | r | r:2.5 D5:.5 G5:1 | r:4 | r | r | r:3 D6:1

  waltz:  # F major: a clarinet, and then a celesta with the clarinet below it.
    caption: genteel waltz
    tempo: 144
    bar: 3
    loops: yes
    parts:
      - instrument: clarinet
        gain: -3
        pan: -0.25
        notes:
          A4:2 C5:1 | F5:2 E5:.5 F5 | G5:2 E5:1 | C5:3 | Bb4:2 C5:1 | E5:2 D5:1 | C5 A4 G#4 |
          A4:2 r:1 | A4:2 C5:1 | F5 G5 A5 | Bb5:2 F5:1 | Db5:3 | C5:1 F5 A5 | G5:1.5 D5:.5 E5:1 |
          F5:3 | r |
          F4 | A4 | Bb4 | G4:2 r:1 | G4:3 | Bb4 | A4 | F4:2 r:1 | F4:3 | Eb4 | D4 | Db4 | C4 |
          E4 | F4 | r
      - instrument: celesta
        gain: -4
        pan: 0.35
        notes:
          r:3 | r | r | r:1 E6 G6 | r:3 | r | r | r:1 C6 F6 | r:3 | r | r | r | r | r | r |
          C5:1 E5 G5 |
          A5:2 C6:1 | F6:2 E6:.5 F6 | G6:2 E6:1 | C6:3 | Bb5:2 C6:1 | E6:2 D6:1 | C6 A5 G#5 |
          A5:3 | A5:2 C6:1 | F6 G6 A6 | Bb6:2 F6:1 | Db6:3 | C6:1 F6 A6 | G6:1.5 D6:.5 E6:1 |
          F6:3 | r
      - instrument: piano
        gain: -13
        pan: 0.15
        notes:
          r A3+C4+F4' A3+C4+F4' | r A3+C4+F4' A3+C4+F4' | r Bb3+C4+E4' Bb3+C4+E4' |
          r Bb3+C4+E4' Bb3+C4+E4' | r Bb3+C4+E4' Bb3+C4+E4' | r Bb3+C4+E4' Bb3+C4+E4' |
          r A3+C4+F4' A3+C4+F4' | r A3+C4+F4' A3+C4+F4' | r A3+C4+F4' A3+C4+F4' |
          r A3+C4+Eb4' A3+C4+Eb4' | r Bb3+D4+F4' Bb3+D4+F4' | r Bb3+Db4+F4' Bb3+Db4+F4' |
          r A3+C4+F4' A3+C4+F4' | r Bb3+C4+E4' Bb3+C4+E4' | r A3+C4+F4' A3+C4+F4' |
          r Bb3+C4+E4' Bb3+C4+E4'
      - instrument: pizzicato
        gain: -3
        notes: F2:3 | C2 | G2 | C2 | G2 | C2 | F2 | C2 | F2 | A2 | Bb2 | Bb2 | C3 | C2 | F2 | C2

  suspense:  # Slow chords over a heartbeat on D.
    caption: uneasy music
    tempo: 66
    bar: 4
    loops: yes
    parts:
      - instrument: strings
        gain: -5
        pan: -0.15
        notes:
          D3+A3+F4:4 | D3+Bb3+F4 | D3+B3+F4 | D3+Bb3+F4 | D3+Bb3+G4 | D3+A3+F4 | D3+G#3+F4 |
          C#3+G3+E4
      - {instrument: pizzicato, gain: -4, notes: D2:.5 D2:1.5 D2:.5 D2:1.5}
      - instrument: celesta
        gain: -6
        pan: 0.4
        notes:
          r D5 F5 A5 | Bb5:4 | r:1 D5 F5 A5 | F5:4 | r:1 G5 Bb5 D6 | A5:4 | r:1 G#5 F5 D5 |
          E5:2 C#5

  closing:  # The theme's last bars.
    caption: closing flourish
    tempo: 144
    bar: 4
    parts:
      - instrument: clarinet
        octave: -1
        pan: -0.2
        notes: &tag A5:.5 F5 D5 F5 G#5 F5 D5 F5 | A5:1' G5:.5 F5 E5:1' C#5' | D5
      - {instrument: marimba, gain: -6, pan: 0.35, notes: *tag}
      - instrument: piano
        gain: -11
        notes: r F3+A3+D4' r F3+G#3+D4' | r G3+A3+C#4' r G3+A3+C#4' | F3+A3+D4
      - {instrument: pizzicato, gain: -2, notes: A2:2 Bb2 | A2 E2 | D2:1}
      - {instrument: timpani, gain: -7, notes: r:4 | r:3 A2:.5 A2 | D2:1}
