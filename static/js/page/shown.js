// Gives <html> a class `shows-x` while an element of class x is in the page. It stands in for :has(),
// which needs Firefox 121.
const PARTS = `debrief held-key key-codes next-rival of-pictures pill pinned react retry shared
  their-key word-grid`.split(/\s+/);

const ANY = PARTS.map((name) => `.${name}`).join();

export function markShown() {
  const found = [...document.querySelectorAll(ANY)];
  const shown = PARTS.filter((name) => found.some(({ classList }) => classList.contains(name)));
  const classes = shown.map((name) => `shows-${name}`).join(" ");
  if (classes !== document.documentElement.className) document.documentElement.className = classes;
}
