// What the factsheet and the clues have in common.

import { h } from "./dom.js";

const GLIMPSE_MS = 6000;

/** An element that can draw itself afresh, for changes that the program need not hear of. */
export function live(build) {
  let element;
  const again = () => {
    if (!element.isConnected) return;
    const next = build(again);
    const places = new Map(scrollers(element).map((each) => [each.dataset.scroll, each.scrollLeft]));
    element.replaceWith(next);
    element = next;
    for (const each of scrollers(next)) each.scrollLeft = places.get(each.dataset.scroll) ?? 0;
  };
  element = build(again);
  return element;
}

function scrollers(element) {
  return [...element.querySelectorAll("[data-scroll]")];
}

/** Something that shows for a few seconds after `open`, however often it is redrawn meanwhile. */
export function glimpse(ctx, name, again) {
  const ends = (ctx.memory.glimpses ??= {});
  const left = (ends[name] ?? 0) - performance.now();
  const lastFor = (ms) => {
    ends[name] = performance.now() + ms;
  };
  if (left > 0) setTimeout(again, left + 20);
  return {
    showing: left > 0,
    prolong: () => lastFor(GLIMPSE_MS),
    toggle() {
      lastFor(left > 0 ? 0 : GLIMPSE_MS);
      again();
    },
  };
}

/** The label that is open, and a key for each. `ctx.memory[name]` keeps the choice. */
export function pageKeys(ctx, name, labels, again) {
  const open = labels.includes(ctx.memory[name]) ? ctx.memory[name] : labels[0];
  const keys = labels.map((label) => {
    const onclick = () => {
      ctx.memory[name] = label;
      again();
    };
    const pressed = String(label === open);
    return h("button", { class: "vcr-key", "data-page": label, "aria-pressed": pressed, onclick }, label);
  });
  return { open, keys };
}

/** The properties of a button that stands for a cell of the sheet. */
export function cellProps(ctx, cell, label, kind) {
  const entered = ctx.isEntered(cell);
  return {
    class: `${kind}${entered ? " vcr-entered" : ""}`,
    "data-cell": cell,
    "data-value": ctx.read(cell),
    "aria-label": label,
    "aria-disabled": String(entered),
  };
}

/** The label of what a cell holds. A cell may hold any text at all. */
export function labelIn(choices, value) {
  return Object.hasOwn(choices, value) ? choices[value] : "";
}

/** Asks what goes in a cell, and writes it there. */
export async function fillIn(ctx, cell, title, choices) {
  if (ctx.isEntered(cell)) return;
  const options = Object.entries(choices).map(([value, label]) => ({ value, label }));
  const value = await ctx.pick(title, options, ctx.read(cell));
  if (value !== null && value !== ctx.read(cell)) ctx.mark({ [cell]: value });
}

/** A box that holds one of some named things. While it is blank it shows `hint`. */
export function pickBox(ctx, cell, title, choices, hint = "") {
  const words = labelIn(choices, ctx.read(cell));
  const props = cellProps(ctx, cell, `${title}: ${words || "blank"}`, "vcr-box vcr-pick");
  return h(
    "button",
    { ...props, onclick: () => fillIn(ctx, cell, title, choices) },
    words || h("i", {}, hint),
  );
}
