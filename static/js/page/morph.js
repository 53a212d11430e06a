// Patches the page to match Python's HTML.
import { Idiomorph } from "idiomorph";

const FIELDS = "input, select, textarea";
// Given text, idiomorph would make a whole document for each drawing.
const parser = document.createElement("template");

const isKept = (node) => node.hasAttribute?.("data-keep");

// What a field holds is not in its markup, so equal markup does not mean that it is up to date.
const isUpToDate = (old, next) =>
  old.isEqualNode(next) && !old.matches?.(FIELDS) && !old.querySelector?.(FIELDS);

function needsPatching(old, next) {
  if (isKept(old) && isKept(next) && old.id === next.id) return false;
  return !isUpToDate(old, next);
}

export function morph(target, html) {
  const shown = target.querySelector("dialog");
  // Closing it before it goes gives the focus back to whatever opened it.
  if (!html.includes("<dialog")) shown?.close();
  parser.innerHTML = html;
  Idiomorph.morph(target, parser.content, {
    morphStyle: "innerHTML",
    ignoreActiveValue: document.activeElement?.matches("input, textarea"),
    callbacks: {
      beforeNodeMorphed: needsPatching,
      beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("details")),
    },
  });
  const sheet = target.querySelector("dialog");
  if (sheet && sheet !== shown) {
    sheet.open = false;
    sheet.showModal();
  }
}
