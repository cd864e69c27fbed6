// Finding and making elements. Text only ever enters a page as text, never as markup.

/**
 * The element that the page's template is known to hold.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T}
 */
export function find(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 */
export const findAll = (selector, root = document) =>
  /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Writing the same text again would still cost a layout, and a new text node a larger one.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent === text) return;
  const only = element.firstChild;
  if (text && only instanceof Text && !only.nextSibling) only.data = text;
  else element.textContent = text;
}

/**
 * Fill a `dl.figures`.
 * @param {Element} list
 * @param {string[][]} figures Each a label and its value.
 */
export function showFigures(list, figures) {
  list.replaceChildren(
    ...figures.map(([label, value]) =>
      make("div", {}, make("dt", {}, label), make("dd", {}, value)),
    ),
  );
}

/**
 * A function that asks for `draw` to run in the next frame, once however often it is called.
 * @param {() => void} draw
 */
export function oncePerFrame(draw) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}
