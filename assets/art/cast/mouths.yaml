# The shapes of speech.
format: 1
mouths:
  rest: {teeth: 0.9, idle: 1}
  mbp: {width: 0.88}
  etc: {gape: 0.32, teeth: 0.8, lower_teeth: 0.5, idle: 0.2}
  ee: {gape: 0.4, width: 1.18, teeth: 0.9, lower_teeth: 0.5, idle: 0.2}
  eh: {gape: 0.65, width: 1.05, teeth: 0.9, idle: 0.2}
  ah: {gape: 1.05, width: 0.95, teeth: 0.9, idle: 0.15}
  oh: {gape: 0.9, width: 0.62, pucker: 1, teeth: 0.4, idle: 0.1}
  oo: {gape: 0.48, width: 0.4, pucker: 1}
  fv: {gape: 0.22, width: 0.95, teeth: 1.3}
  l: {gape: 0.62, width: 0.9, teeth: 0.8, tongue: 1, idle: 0.1}
