// Updating HTML in place, so that canvases, focus, typing and opened sections stay as they are.

export const NO_NUMBER = "?"; // stands for whatever a number box holds that is no number

/** @typedef {(control: HTMLElement) => boolean} IsAhead whether Python has yet to hear its value */

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0] ?? ""}`;
}

/**
 * Remove siblings from `first` up to, but not including, `end`.
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end
 */
function removeUpTo(first, end) {
  let at = first;
  while (at && at !== end) {
    const next = at.nextSibling;
    at.remove();
    at = next;
  }
}

/**
 * Make the children of `old` look like those of `fresh`.
 * @param {Node} old
 * @param {Node} fresh
 * @param {IsAhead} isAhead
 */
export function morph(old, fresh, isAhead) {
  let at = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    let twin = at;
    while (twin && identity(twin) !== identity(node)) twin = twin.nextSibling;
    if (!twin) {
      old.insertBefore(node, at);
      continue;
    }
    removeUpTo(at, twin);
    at = twin.nextSibling;
    if (twin instanceof Element && node instanceof Element) {
      // Equal markup may still hold boxes whose values differ.
      const hasBoxes = node.matches("input, select, textarea") || node.querySelector("[data-keep]");
      if (hasBoxes || !twin.isEqualNode(node)) update(twin, node, isAhead);
    } else if (twin.nodeValue !== node.nodeValue) {
      twin.nodeValue = node.nodeValue;
    }
  }
  removeUpTo(at, null);
}

/**
 * @param {Element} twin
 * @param {Element} node
 */
function copyAttributes(twin, node) {
  for (const { name } of [...twin.attributes]) {
    if (name !== "open" && !node.hasAttribute(name)) twin.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (name !== "open" && twin.getAttribute(name) !== value) twin.setAttribute(name, value);
  }
}

/**
 * @param {Element} twin
 * @param {Element} node
 * @param {IsAhead} isAhead
 */
function update(twin, node, isAhead) {
  const value = /** @type {HTMLInputElement} */ (node).value;
  const edited = twin.getAttribute("value") !== node.getAttribute("value");
  copyAttributes(twin, node);
  const holdsCanvas = node.matches(".gk-slot") && !node.firstChild;
  if (!holdsCanvas) morph(twin, node, isAhead);
  if (!twin.matches("input, select, textarea")) return;
  const control = /** @type {HTMLInputElement} */ (twin);
  if (isAhead(control) || control.type === "file") return;
  if (control.type === "checkbox") control.checked = node.hasAttribute("checked");
  else if (isOutdated(control, value, edited)) control.value = value;
}

/**
 * Whether a control should show Python's value, which `edited` says has changed.
 * @param {HTMLInputElement} control
 * @param {string} value
 * @param {boolean} edited
 */
function isOutdated(control, value, edited) {
  if (control.matches("select")) return true;
  if (control.matches("[data-keep]")) {
    // Python gives these back as they were typed, so it has the last word even in mid-entry.
    const mended = control.validity.badInput && control.getAttribute("value") !== NO_NUMBER;
    return mended || control.value !== value;
  }
  if (control === document.activeElement) return edited && (control.readOnly || control.type === "number");
  return edited || control.matches("textarea, [value]");
}
