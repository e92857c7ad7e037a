// What outlives a reload. Where the browser forbids storage, the page works without it.

export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`clue.${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(`clue.${name}`, JSON.stringify(value));
  } catch {
    // Forbidden or full. Whoever called still has the value in memory.
  }
}
