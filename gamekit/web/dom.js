// Small tools for elements.

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
export function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @type {(root: ParentNode, selector: string) => HTMLElement | null} */
export const one = (root, selector) => root.querySelector(selector);

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Give a class to an element's ancestors, up to the first that matches `last`.
 * @param {Element} el
 * @param {string} className
 * @param {string} last
 */
export function markAncestors(el, className, last) {
  for (let at = el.parentElement; at; at = at.parentElement) {
    at.classList.add(className);
    if (at.matches(last)) return;
  }
}

/** @param {() => void} go */
export function afterPaint(go) {
  requestAnimationFrame(() => setTimeout(go));
}
