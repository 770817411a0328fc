// Runs in the editor's page. Times edits of the selected cell or the theme, and frames with no edit.
async ([subject, rounds]) => {
  const frame = () => new Promise(requestAnimationFrame);
  // A message posted during a frame is handled once that frame has been painted.
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  async function timed(work) {
    await frame();
    await frame();
    const began = performance.now();
    work();
    const next = frame();
    await painted();
    const paint = performance.now() - began;
    await next;
    return { paint, frame: performance.now() - began };
  }

  const labelled = (label) =>
    [...document.querySelectorAll(".inspector label")].find((one) => one.textContent === label)
      ?.control ?? document.querySelector(`.inspector [aria-label="${label}"]`);

  function type(label, text) {
    const input = labelled(label);
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const key = (init) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init }));

  const ofCell = [
    (n) => type("Text", `Seat ${n} <clock>`),
    (n) => type("Size", `${2.5 + (n % 3)}`),
    (n) => type("Colour", `#${100 + n}`),
    (n) => type("Padding", `0.${1 + (n % 4)}vh`),
    (n) => type("Weight", `${1 + (n % 5) / 2}`),
    () => key({ key: "d", ctrlKey: true }),
    () => key({ key: "z", ctrlKey: true }),
  ];
  const ofTheme = [
    (n) => type("Text colour", `#f0f${100 + n}`),
    (n) => type("Panel colour", `#101${100 + n}`),
  ];
  const edits = subject === "theme" ? ofTheme : ofCell;

  function drawn() {
    const row = document.querySelector("#preview .stage-row");
    const { color, backgroundColor } = getComputedStyle(row.querySelector(".stage-cell"));
    return [row.outerHTML, color, backgroundColor].join();
  }
  const results = { edits: [], empty: [] };
  for (let round = 0; round < rounds; round++) {
    const before = drawn();
    results.edits.push(await timed(() => edits[round % edits.length](round)));
    if (drawn() === before) throw new Error(`Edit ${round} drew nothing`);
    results.empty.push(await timed(() => {}));
  }
  return results;
};
