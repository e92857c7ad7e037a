# Each suspect's measurements and colours; the keys are described in puppets/rig.py.
# The rigid parts are groups in <id>.svg, and the portrait's gesture is in gestures.yaml.
format: 1
rigs:
  white:
    colour: '#e9e4d8'
    neck: 470
    hips: [-66, 74]
    stance: hand-on-hip
    portrait: [smug, raise-ladle]
    head: {at: [4, -88], scale: 1.02, ear: [-56, 14], tilt: -3}
    eyes: {gap: 23, size: [14, 14], iris: '#4f8a72', pupil: 7.8, lid: '#e0a088', droop: 0.06, slant: 3, lashes: true}
    brows: {colour: '#8a3418', height: 25, weight: 4.8, arch: 7}
    lips: {y: 51, width: 17, smile: 0.45, colour: '#c8404a', fullness: 5}
    arms: {near: [-56, 32], far: [56, 32], length: 176, widths: [44, 38, 29], upper: '#f7f3ea', hand: '#f5c3a0', hand_scale: 1.02, cuff: '#3a3d52'}
    legs: {height: 262, spread: 28, widths: [66, 46, 32], colour: '#45424f', feet: [-30, 34], stride: 270}
  green:
    colour: '#26804d'
    neck: 520
    hips: [-76, 88]
    stance: burly
    portrait: [happy, greet-voters]
    head: {at: [4, -100], scale: 1.04, ear: [-55, 8], tilt: -3}
    eyes: {gap: 22, size: [13, 13.5], iris: '#5a3218', pupil: 7, lid: '#a5683f', droop: 0.26}
    brows: {colour: '#241c24', height: 26, weight: 8, arch: 7}
    lips: {y: 59, width: 25, smile: 0.5}
    arms: {near: [-64, 36], far: [62, 36], length: 186, widths: [50, 44, 36], upper: '#2c9257', hand: '#bd7f50', hand_scale: 1.06, cuff: '#fbf3e2'}
    legs: {height: 296, spread: 30, widths: [70, 50, 36], colour: '#1c4a34', feet: [-40, 40], stride: 320}
  peacock:
    colour: '#17699f'
    neck: 520
    hips: [-46, 52]
    stance: grand
    portrait: [suspicious, show-brief]
    head: {at: [0, -102], scale: 1.02, ear: [-50, 14], tilt: -3}
    eyes: {gap: 22, size: [14.5, 14.5], iris: '#4a2814', pupil: 7.6, lid: '#b98468', droop: 0.02, slant: 4, lashes: true}
    brows: {colour: '#2a1c28', height: 29, weight: 4.2, arch: 8}
    lips: {y: 52, width: 15, smile: 0.85, colour: '#a51d42', fullness: 5.8}
    arms: {near: [-48, 30], far: [48, 30], length: 184, widths: [40, 44, 30], upper: '#2466c0', hand: '#dca678', hand_scale: 0.92, cuff: '#fbf3e2'}
    legs: {height: 300, spread: 18, widths: [44, 30, 18], colour: '#1a2c58', feet: [-14, 30], stride: 290}
