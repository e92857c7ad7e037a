# Each character's measurements and colours; the keys are described in puppets/rig.py.
# The rigid parts are groups in <id>.svg.
format: 1
rigs:
  mustard:
    colour: '#d9a520'
    neck: 508
    hips: [-84, 100]
    stance: hand-on-hip
    portrait: [smug, hand-on-hip]
    head:
      at: [8, -92]
      scale: 1.04
      ear: [-55, 10]
      tilt: -3
    eyes:
      gap: 22
      size: [12, 13]
      iris: '#5b8fb5'
      pupil: 6.6
      lid: '#e29a78'
      droop: 0.14
    brows: {colour: '#f4efe6', height: 24, weight: 10, arch: 5, slope: 0.1}
    lips: {y: 59, width: 17}
    arms:
      near: [-64, 36]
      far: [64, 34]
      length: 196
      widths: [50, 42, 33]
      upper: '#d9a520'
      hand: '#f0b08a'
      hand_scale: 1.12
      cuff: '#a3302a'
    legs:
      height: 288
      spread: 36
      widths: [88, 52, 32]
      colour: '#d8c08a'
      feet: [-44, 40]
      stride: 320
      boots: '#5d301a'
  plum:
    colour: '#7b3a8c'
    neck: 574
    hips: [-46, 52]
    stance: lapel
    portrait: [puzzled, point-up]
    head:
      at: [22, -110]
      scale: 1.0
      ear: [-51, 8]
      tilt: 2
    eyes:
      gap: 22
      size: [13, 15]
      iris: '#5a3218'
      pupil: 7
      lid: '#7a472d'
      droop: 0.08
    brows: {colour: '#ece9ee', height: 32, weight: 7, arch: 6, slope: -0.25}
    lips: {y: 55, width: 17, smile: 0.25}
    arms:
      near: [-42, 32]
      far: [42, 32]
      length: 226
      widths: [36, 30, 27]
      upper: '#7b3a8c'
      hand: '#8f5a3a'
      hand_scale: 1.08
      cuff: '#fbf3e2'
    legs:
      height: 346
      spread: 21
      widths: [46, 35, 32]
      colour: '#4b3a58'
      feet: [-24, 34]
      stride: 390
  rose:
    colour: '#d9487f'
    neck: 440
    hips: [-70, 78]
    stance: mystic
    portrait: [dreamy, wring-hands]
    head:
      at: [6, -88]
      scale: 1.04
      ear: [-56, 14]
    eyes:
      gap: 23
      size: [15, 16]
      iris: '#4f8a52'
      pupil: 8.4
      lid: '#8c56b0'
      droop: 0.24
      slant: 3
      lashes: true
    brows: {colour: '#4a3a44', height: 28, weight: 3.6, arch: 7, slope: -0.15}
    lips: {y: 52, width: 15, smile: 0.2, colour: '#a51d52', fullness: 6}
    arms:
      near: [-54, 32]
      far: [54, 30]
      length: 172
      widths: [42, 40, 21]
      upper: '#d9487f'
      lower: '#d9a273'
      lower_from: 0.75
      hand: '#d9a273'
      hand_scale: 0.96
      wrist: bangles
      ring: '#2fd0b5'
    legs:
      height: 246
      spread: 24
      widths: [50, 34, 20]
      colour: '#d9a273'
      feet: [-20, 40]
      stride: 240
    skirt:
      colour: '#c23a70'
      waist: 300
      hem: 20
      widths: [66, 92, 96, 110]
      trim:
      - colour: '#ee8fb0'
        points: [0.56, 0, 0.46, 1, 0.8, 1, 0.7, 0]
      - colour: '#5d2360'
        points: [0, 0.84, 1, 0.84, 1, 1, 0, 1, 0, 0.84]
      - colour: '#eebc4a'
        width: 3
        points: [0, 0.96, 0.1, 0.88, 0.2, 0.96, 0.3, 0.88, 0.4, 0.96, 0.5, 0.88, 0.6, 0.96, 0.7, 0.88,
          0.8, 0.96, 0.9, 0.88, 0.99, 0.96]
      - colour: '#40300a28'
        width: 2
        points: [0.34, 0.15, 0.3, 0.82]
  green:
    colour: '#26804d'
    neck: 458
    hips: [-92, 104]
    stance: burly
    portrait: [suspicious, arms-folded]
    head:
      at: [10, -76]
      scale: 1.06
      ear: [-59, 8]
      tilt: 1
    eyes:
      gap: 21
      size: [12, 11]
      iris: '#55602c'
      pupil: 6
      lid: '#c48f74'
      droop: 0.3
    brows: {colour: '#211c24', height: 19, weight: 10, arch: 3, slope: 0.35}
    lips: {y: 52, width: 23, smile: -0.45}
    arms:
      near: [-74, 36]
      far: [72, 34]
      length: 180
      widths: [54, 46, 35]
      upper: '#26804d'
      hand: '#e6b58f'
      hand_scale: 1.18
      cuff: '#fbf3e2'
      ring: '#e23048'
    legs:
      height: 232
      spread: 40
      widths: [84, 58, 42]
      colour: '#1f6b42'
      feet: [-52, 48]
      stride: 260
      stripes: '#8fcf9f'
  brunette:
    colour: '#8a5230'
    neck: 530
    hips: [-42, 48]
    stance: dandy
    portrait: [smug, hand-to-chest]
    head:
      at: [4, -106]
      scale: 1.0
      ear: [-51, 8]
      tilt: -4
    eyes:
      gap: 22
      size: [13, 13]
      iris: '#7a4a1c'
      pupil: 7
      lid: '#c58762'
      droop: 0.25
      slant: 1
    brows: {colour: '#3a1e12', height: 26, weight: 6, arch: 8}
    lips: {y: 58, width: 18, smile: 0.35}
    arms:
      near: [-52, 26]
      far: [50, 26]
      length: 206
      widths: [38, 31, 26]
      upper: '#8a5230'
      hand: '#dfa67a'
      hand_scale: 1.02
      cuff: '#fbf3e2'
    legs:
      height: 326
      spread: 21
      widths: [50, 35, 27]
      colour: '#4a3028'
      feet: [-10, 44]
      stride: 360
      stripes: '#c9a37c'
  gray:
    colour: '#78818f'
    neck: 560
    hips: [-68, 76]
    stance: burly
    portrait: [angry, hands-behind-back]
    head:
      at: [10, -96]
      scale: 1.0
      ear: [-56, 10]
    eyes:
      gap: 19
      size: [11, 12]
      iris: '#6f8da3'
      pupil: 5.6
      lid: '#e2a585'
      droop: 0.08
    brows: {colour: '#d2641f', height: 20, weight: 9, arch: 2, slope: 0.25}
    lips: {y: 58, width: 21, smile: -0.3}
    arms:
      near: [-88, 42]
      far: [84, 40]
      length: 224
      widths: [64, 52, 38]
      upper: '#78818f'
      hand: '#f7f3ea'
      hand_scale: 1.34
      cuff: '#3a404c'
    legs:
      height: 312
      spread: 32
      widths: [68, 50, 40]
      colour: '#4c5462'
      feet: [-48, 48]
      stride: 370
  peacock:
    colour: '#17699f'
    neck: 522
    hips: [-42, 48]
    stance: grand
    portrait: [smug, hand-to-chest]
    head:
      at: [2, -110]
      scale: 0.98
      ear: [-50, 12]
      tilt: -6
    eyes:
      gap: 22
      size: [13, 13]
      iris: '#5a3218'
      pupil: 7
      lid: '#2f9db0'
      droop: 0.36
      slant: 3
      lashes: true
    brows: {colour: '#4a4450', height: 31, weight: 3.4, arch: 9}
    lips: {y: 55, width: 16, smile: -0.1, colour: '#8e1836', fullness: 6}
    arms:
      near: [-46, 28]
      far: [46, 28]
      length: 198
      widths: [31, 25, 17]
      upper: '#b0744c'
      lower: '#bfe6e4'
      lower_from: 0.32
      hand: '#bfe6e4'
      hand_scale: 0.92
      ring: '#2a50e8'
    legs:
      height: 312
      spread: 18
      widths: [40, 28, 17]
      colour: '#b0744c'
      feet: [-14, 30]
      stride: 290
    skirt:
      colour: '#17699f'
      waist: 368
      hem: 18
      widths: [39, 66, 58, 92]
      trim:
      - colour: '#19a79c'
        points: [0, 0.52, 0.6, 0.72, 1, 0.52, 1, 1, 0, 1, 0, 0.52]
      - colour: '#12477c'
        points: [0, 0.72, 0.6, 0.9, 1, 0.72, 1, 1, 0, 1, 0, 0.72]
      - colour: '#eebc4a'
        width: 2.6
        points: [0.01, 0.52, 0.6, 0.72, 0.99, 0.52]
      - colour: '#eebc4a'
        width: 2.6
        points: [0.01, 0.72, 0.6, 0.9, 0.99, 0.72]
      - colour: '#eebc4a'
        width: 2.6
        points: [0.01, 0.2, 0.6, 0.38, 0.99, 0.2]
  peach:
    colour: '#f9a077'
    neck: 474
    hips: [-32, 36]
    stance: dainty
    portrait: [happy, wave]
    head:
      at: [3, -90]
      scale: 0.96
      ear: [-56, 14]
      tilt: 3
    eyes:
      gap: 24
      size: [15, 15.5]
      iris: '#3f9ad6'
      pupil: 8.8
      lid: '#e39c8c'
      droop: 0.1
      slant: 3
      lashes: true
    brows: {colour: '#8a5620', height: 28, weight: 3.6, arch: 6, slope: -0.25}
    lips: {y: 49, width: 14.5, smile: 0.55, colour: '#dc4048', fullness: 5.6}
    arms:
      near: [-36, 24]
      far: [36, 24]
      length: 182
      widths: [25, 21, 15]
      upper: '#fbd0b0'
      hand: '#fbd0b0'
      hand_scale: 0.82
      wrist: watch
    legs:
      height: 304
      spread: 15
      widths: [38, 28, 16]
      colour: '#fbe6d6'
      feet: [-20, 16]
      stride: 310
    skirt:
      colour: '#f9a077'
      waist: 352
      hem: 128
      widths: [30, 56, 68, 86]
      trim:
      - colour: '#fff1df'
        points: [0, 0.86, 1, 0.86, 1, 1, 0, 1, 0, 0.86]
      - colour: '#e8704e'
        width: 3
        points: [0.01, 0.8, 0.99, 0.8]
      - colour: '#60b04028'
        width: 2
        points: [0.36, 0.2, 0.32, 1]
      - colour: '#60b04028'
        width: 2
        points: [0.58, 0.25, 0.58, 1]
      - colour: '#60b04028'
        width: 2
        points: [0.78, 0.2, 0.82, 1]
  scarlet:
    colour: '#cf1f30'
    neck: 524
    hips: [-36, 38]
    stance: vamp
    portrait: [smug, hand-on-hip]
    head:
      at: [2, -102]
      scale: 1.0
      ear: [-46, 30]
      tilt: 2
    eyes:
      gap: 23
      size: [15, 12.5]
      iris: '#4a2814'
      pupil: 7.8
      lid: '#b4808a'
      droop: 0.2
      slant: 6
      lashes: true
    brows: {colour: '#1a1622', height: 23, weight: 3.2, arch: 6, slope: 0.15}
    lips: {y: 50, width: 15, smile: 0.25, colour: '#cf1428', fullness: 6.4}
    arms:
      near: [-39, 24]
      far: [39, 24]
      length: 198
      widths: [25, 20, 15]
      upper: '#f3cba2'
      lower: '#40354c'
      lower_from: 0.3
      hand: '#40354c'
      hand_scale: 0.88
    legs:
      height: 326
      spread: 15
      widths: [36, 25, 15]
      colour: '#f3cba2'
      feet: [-6, 32]
      stride: 310
    skirt:
      colour: '#cf1f30'
      waist: 384
      hem: 18
      widths: [28, 58, 30, 84]
      trim:
      - colour: '#8e1024'
        points: [0.62, 0.58, 0.4, 1, 0.86, 1, 0.62, 0.58]
      - colour: '#40ffd0b0'
        points: [0.7, 0.08, 0.66, 0.5, 0.84, 0.2, 0.7, 0.08]
      - colour: '#eebc4a'
        width: 2.4
        points: [0.02, 0.1, 0.62, 0.27, 0.98, 0.1]
      - colour: '#eebc4a'
        width: 2.4
        points: [0.02, 0.15, 0.62, 0.32, 0.98, 0.15]
      - colour: '#eebc4a'
        width: 2.4
        points: [0.4, 0.99, 0.62, 0.58, 0.86, 0.99]
  white:
    colour: '#e9e4d8'
    neck: 446
    hips: [-58, 64]
    stance: clasped
    portrait: [suspicious, arms-folded]
    head:
      at: [10, -88]
      scale: 1.02
      ear: [-55, 12]
      tilt: 2
    eyes:
      gap: 21
      size: [11.5, 13]
      iris: '#7b8a78'
      pupil: 6.2
      lid: '#dea690'
      droop: 0.16
    brows: {colour: '#77737f', height: 24, weight: 4.6, arch: 6, slope: 0.15}
    lips: {y: 55, width: 14, smile: -0.15, colour: '#c4726e', fullness: 2.8}
    arms:
      near: [-50, 30]
      far: [50, 30]
      length: 172
      widths: [42, 33, 23]
      upper: '#3d3f56'
      hand: '#f2c4ac'
      hand_scale: 0.94
      lower: '#f2c4ac'
      lower_from: 0.76
      wrist: watch
    legs:
      height: 250
      spread: 22
      widths: [46, 36, 21]
      colour: '#77707c'
      feet: [-26, 24]
      stride: 250
    skirt:
      colour: '#3d3f56'
      waist: 300
      hem: 78
      widths: [56, 80, 84, 88]
      trim:
      - colour: '#d9d5d4'
        points: [0.3, 0, 0.2, 0.88, 0.96, 0.88, 0.92, 0]
      - colour: '#fbf8f0'
        points: [0.34, 0, 0.26, 0.8, 0.92, 0.8, 0.88, 0]
      - colour: '#2b1712'
        width: 1.8
        points: [0.3, 0, 0.2, 0.88, 0.96, 0.88, 0.92, 0]
      - colour: '#a9a4ac'
        width: 1.8
        points: [0.62, 0.42, 0.62, 0.58, 0.82, 0.58, 0.82, 0.42, 0.62, 0.42]
  didit:
    colour: '#3b3a55'
    neck: 566
    hips: [-46, 54]
    stance: waiting
    portrait: [neutral, hands-behind-back]
    head:
      at: [0, -112]
      scale: 1.0
      ear: [-49, 10]
      tilt: -8
    eyes:
      gap: 20
      size: [12.5, 14]
      iris: '#62707a'
      pupil: 6.4
      lid: '#cf9c84'
      droop: 0.46
      slant: -2
    brows: {colour: '#332f38', height: 30, weight: 5, arch: 9, slope: -0.15}
    lips: {y: 64, width: 16, smile: -0.25}
    arms:
      near: [-48, 28]
      far: [48, 28]
      length: 220
      widths: [39, 32, 27]
      upper: '#2f2c3c'
      hand: '#f7f3ea'
      hand_scale: 1.06
      cuff: '#fbf3e2'
    legs:
      height: 346
      spread: 21
      widths: [48, 36, 30]
      colour: '#45424f'
      feet: [-16, 18]
      stride: 360
