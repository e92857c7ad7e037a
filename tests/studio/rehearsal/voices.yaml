format: 1
voices:
  cog: {blend: {bm_lewis: 1}, language: en-gb, speed: 1, pitch: 1, melody: 1}
  bobbin: {blend: {bf_emma: 1}, language: en-gb, speed: 1, pitch: 1, melody: 1}
  rivet: {blend: {bf_alice: 1}, language: en-gb, speed: 1, pitch: 1, melody: 1}
  tack: {blend: {am_puck: 1}, language: en-gb, speed: 1, pitch: 1, melody: 1}
  winch: {blend: {bm_daniel: 1}, language: en-gb, speed: 1, pitch: 1, melody: 1}
  dial: {blend: {bm_george: 1}, language: en-gb, speed: 1, pitch: 1, melody: 1}
