/** A script of its own: takes a TV to this install's own name, if the TV can find that name. */

const SOON_MS = 8000; // some systems take five seconds over a .local name

const { proof, to } = (document.currentScript as HTMLScriptElement).dataset;
const opened = Date.now();

// A new page would lose the fullscreen and the sound that a press has allowed.
let isInUse = false;
const use = () => {
  isInUse = true;
};
for (const press of ["keydown", "mousedown", "touchstart"]) {
  addEventListener(press, use, { capture: true, passive: true });
}

// A picture, unlike a fetch, needs no leave from the other origin.
const picture = new Image();
picture.onload = () => {
  if (to && !isInUse && Date.now() - opened < SOON_MS) location.replace(to);
};
// Asked for any sooner, a name that is slow to fail would keep the page loading.
addEventListener("load", () => {
  if (proof) picture.src = proof;
});

export {};
