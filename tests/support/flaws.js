// Runs in a display's page, and lists what a viewer would see as wrong. Chromium 68 runs it too.
(() => {
  const ROUNDING = 1.6;
  const rect = (element) => element.getBoundingClientRect();
  const leaves = (a, b) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > ROUNDING;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  // A card lies over a screen on purpose.
  const sameScreen = (a, b) => a.closest(".stage-screen") === b.closest(".stage-screen");

  const stage = rect(document.querySelector(".stage"));
  const cells = [...document.querySelectorAll(".stage-cell")].filter(
    (cell) => cell.offsetParent && cell.style.opacity !== "0" && !cell.closest(".stage-overlay"),
  );
  const flaws = cells.map((cell, index) => {
    const frame = cell.firstChild;
    const still = !frame.matches(".stage-moving");
    const copies = [...frame.querySelectorAll(".stage-copy")];
    const faults = {
      "off the screen": leaves(rect(cell), stage),
      "over its padding": still && leaves(rect(frame.firstChild), rect(frame)),
      clipped:
        still && frame.matches(".stage-cramped") && frame.scrollWidth > frame.clientWidth + 1,
      "shown twice": still && copies.some((copy) => copy.offsetParent),
      overlapping: cells
        .slice(index + 1)
        .some((other) => sameScreen(cell, other) && overlap(rect(cell), rect(other))),
    };
    const found = Object.keys(faults).filter((fault) => faults[fault]);
    return found.map((fault) => `${fault}: ${cell.textContent.slice(0, 30)}`);
  });
  return [].concat(...flaws);
})();
