// Small tools for the page: storage that may fail, links, and updating HTML in place.

const store = {
  get(area, key) {
    try { return window[`${area}Storage`].getItem(key); } catch { return null; }
  },
  set(area, key, value) {
    try { window[`${area}Storage`].setItem(key, value); return true; } catch { return false; }
  },
};

const served = location.pathname.match(/^(.*\/(voila|voici)\/render\/)(.*?)(\.ipynb|\.html)?$/);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Give a class to an element's ancestors, up to the first that matches `last`.
function markAncestors(el, className, last) {
  for (let at = el.parentElement; at; at = at.matches(last) ? null : at.parentElement) at.classList.add(className);
}

// The notebook that an element is in, such as "tuscany/2-turns".
function pageOf(el) {
  const bar = (el.closest(".jp-Notebook") ?? document).querySelector("[data-here]");
  return served ? decodeURIComponent(served[3]) : bar?.dataset.here ?? "notebook";
}

function resolveLinks(root) {
  for (const a of root.querySelectorAll("a[data-page]")) {
    const { page, query = "" } = a.dataset;
    if (served) {
      const theme = new URLSearchParams(location.search).get("theme");
      const url = new URL(served[1] + encodeURI(page) + (served[2] === "voici" ? ".html" : ".ipynb") + query, location);
      if (theme) url.searchParams.set("theme", theme);
      a.href = url;
    } else {
      // JupyterLab opens the notebook in a tab, where a plain link would reload all of it.
      const home = (root.closest(".jp-Notebook") ?? document).querySelector("[data-home]");
      a.href = "#";
      a.dataset.commandlinkerCommand = "docmanager:open";
      a.dataset.commandlinkerArgs = JSON.stringify({ path: `${home?.dataset.home ?? ""}${page}.ipynb` });
    }
  }
}

// Make `old` look like `fresh`, keeping canvases, focus, typing and opened sections.
function morph(old, fresh) {
  const name = (node) => `${node.nodeName} ${node.dataset?.key ?? node.classList?.[0] ?? ""}`;
  let at = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    let twin = at;
    while (twin && name(twin) !== name(node)) twin = twin.nextSibling;
    if (!twin) { old.insertBefore(node, at); continue; }
    while (at !== twin) { const next = at.nextSibling; at.remove(); at = next; }
    at = twin.nextSibling;
    if (node.nodeType !== Node.ELEMENT_NODE) {
      if (twin.data !== node.data) twin.data = node.data;
    } else if (node.matches("input, select") || !twin.isEqualNode(node)) {
      update(twin, node);
    }
  }
  while (at) { const next = at.nextSibling; at.remove(); at = next; }
}

function update(twin, node) {
  const value = node.value, edited = twin.getAttribute("value") !== node.getAttribute("value");
  for (const { name } of [...twin.attributes]) {
    if (name !== "open" && !node.hasAttribute(name)) twin.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (name !== "open" && twin.getAttribute(name) !== value) twin.setAttribute(name, value);
  }
  if (!(node.matches(".gk-slot") && !node.firstChild)) morph(twin, node);
  if (twin.type === "checkbox") twin.checked = node.hasAttribute("checked");
  else if (twin.matches("select")) twin.value = value;
  else if (twin.matches("input:not([type=file]), textarea") && (edited || node.matches("textarea, [value]"))
    && (twin !== document.activeElement || (twin.readOnly || twin.type === "number") && edited)) twin.value = value;
}

function saveFile(name, blob) {
  const a = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  a.click();
  setTimeout(() => URL.revokeObjectURL(a.href), 60000);
}

async function download({ name, text, mime }) {
  if (mime !== "image/png") return saveFile(name, new Blob([text], { type: mime }));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => saveFile(name, blob));
}

// One sentence across the top of the page; no text takes it away.
function banner(text, action) {
  document.querySelector(".gk-banner")?.remove();
  if (!text) return;
  const bar = make("div", "gk gk-banner", text);
  const button = make("button", "gk-button", action ? "Reload" : "Close");
  bar.role = "alert";
  button.onclick = action ?? (() => bar.remove());
  bar.append(button);
  document.body.append(bar);
}
