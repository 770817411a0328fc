// Runs in the editor's page. Times edits of the selected cell, and frames with no edit.
async (rounds) => {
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

  function type(label, text) {
    const labels = [...document.querySelectorAll(".inspector label")];
    const input = labels.find((one) => one.textContent === label).control;
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const key = (init) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init }));

  const edits = [
    (n) => type("Text", `Seat ${n} <clock>`),
    (n) => type("Size", `${2.5 + (n % 3)}`),
    (n) => type("Colour", `#${100 + n}`),
    (n) => type("Padding", `0.${1 + (n % 4)}vh`),
    (n) => type("Weight", `${1 + (n % 5) / 2}`),
    () => key({ key: "d", ctrlKey: true }),
    () => key({ key: "z", ctrlKey: true }),
  ];
  const preview = document.querySelector("#preview");
  const results = { edits: [], empty: [] };
  for (let round = 0; round < rounds; round++) {
    const before = preview.querySelector(".stage-row").outerHTML;
    results.edits.push(await timed(() => edits[round % edits.length](round)));
    if (preview.querySelector(".stage-row").outerHTML === before)
      throw new Error(`Edit ${round} drew nothing`);
    results.empty.push(await timed(() => {}));
  }
  return results;
};
