// Making and finding elements, and the page's words.

/** @type {Record<string, string>} */
export const words = JSON.parse(document.body.dataset.words ?? "{}");

export const numbers = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: "always" });

/**
 * Puts values in place of `{0}` and `{1}`.
 * @param {string} pattern
 * @param {(string | number)[]} values
 */
export function fill(pattern, ...values) {
  return pattern.replace(/\{(\d)\}/g, (_, index) => {
    const value = values[index];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(string | Node)[]} children
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} text
 * @param {() => void} action
 */
export function button(text, action, className = "") {
  const node = element("button", className, text);
  node.addEventListener("click", action);
  return node;
}

/**
 * The element that the template has put there.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  const node = root.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return node;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return [...root.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 */
export function targeted(event, selector) {
  const node = event.target instanceof Element ? event.target.closest(selector) : null;
  return node instanceof HTMLElement ? node : null;
}

/**
 * The JSON in one of an element's data attributes.
 * @param {HTMLElement} node
 * @param {string} name
 */
export function dataOf(node, name) {
  return JSON.parse(node.dataset[name] || "null");
}
