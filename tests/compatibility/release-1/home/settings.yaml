format: 1
volume: 60
captions: false
animations: false
full_screen: true
display: HDMI-1
margin: 3
text_size: 115
seen_lessons:
- introduction
last_players:
- Zoë
- 'No'
- Ann Lee
last_computers:
- novice
last_teams:
- - Zoë
  - 'No'
- - Ann Lee
assistants:
  odds:
  - Zoë
known_names:
- Zoë
- '007'
played_cases:
- blue-2
own_tapes:
- /films/clue tape.yaml
paper: A4
