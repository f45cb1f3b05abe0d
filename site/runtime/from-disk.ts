/** Inlined in index.html. Browsers load no modules into a page from disk, so that page explains itself. */

function explain(): void {
  const add = (parent: Element, tag: string, text = "") =>
    parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
  const main = add(document.body, "main");
  main.style.cssText =
    "max-width: 36rem; margin: 12vh auto; padding: 1rem; display: grid; gap: 1rem; align-content: start";
  add(main, "h1", "This page needs a web server");
  add(main, "p", "Browsers do not let a page opened from disk load the files beside it.");
  const pointer = add(main, "p");
  add(pointer, "a", "Open flowlink.html").setAttribute("href", `flowlink.html${location.hash}`);
  pointer.append(" instead: it is all of Flowlink in one file, and works from disk.");
  add(main, "p", "Or put this folder on any static host, or run “flowlink serve”.");
}

if (location.protocol === "file:") addEventListener("DOMContentLoaded", explain);

export {};
