// Gives a page the contents and the search, and shows what "?search=words" finds. Eclipse's help has both of its own.
"use strict";

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addContents(words) {
  const nav = document.createElement("nav");
  document.body.prepend(nav);
  add(add(nav, "b"), "a", { href: "index.html", textContent: "Diorama manual" });
  const form = add(nav, "form", { action: "index.html" });
  add(form, "input", { type: "search", name: "search", placeholder: "Search", value: words });
  for (const part of contents) {
    add(nav, "h2", { textContent: part.title });
    for (const page of part.pages) {
      const link = add(nav, "a", { href: page.name + ".html", textContent: page.title });
      if (link.pathname === location.pathname) {
        link.setAttribute("aria-current", "page");
        link.scrollIntoView({ block: "nearest" });
      }
    }
  }
}

// Lists the pages that have every word: first those with one in the title, then by how often they have them.
function showFound(words) {
  const wanted = words.toLowerCase().split(/\s+/);
  const counts = text => wanted.map(word => text.toLowerCase().split(word).length - 1);
  const sum = text => counts(text).reduce((a, b) => a + b);
  const found = contents.flatMap(part => part.pages)
    .filter(page => !counts(page.text).includes(0))
    .sort((a, b) => sum(b.title) - sum(a.title) || sum(b.text) - sum(a.text));
  const main = document.querySelector("main");
  main.replaceChildren();
  add(main, "h1", { textContent: `${found.length ? "Pages with" : "No page has"} “${words}”` });
  for (const page of found) {
    add(add(main, "h3"), "a", { href: page.name + ".html", textContent: page.title });
    const at = page.text.toLowerCase().indexOf(wanted[0]);
    add(main, "p", { textContent: `…${page.text.slice(Math.max(0, at - 80), at + 160)}…` });
  }
}

if (location.protocol === "file:") {
  const words = (new URLSearchParams(location.search).get("search") ?? "").trim();
  addContents(words);
  if (words) {
    showFound(words);
  }
}
