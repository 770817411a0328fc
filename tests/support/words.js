(() => {
  const found = [];
  for (const one of document.body.querySelectorAll("*")) {
    // A name of a language is in that language, and a formula is in none.
    if (!one.checkVisibility() || one.closest("[hreflang], code, script")) continue;
    for (const node of one.childNodes) if (node.nodeType === Node.TEXT_NODE) found.push(node.data);
    for (const name of ["aria-label", "title", "placeholder"]) found.push(one.getAttribute(name));
  }
  return found.map((text) => text?.trim()).filter(Boolean);
})();
