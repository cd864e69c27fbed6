import { make } from "./dom.js";

/**
 * Style sheets that are no part of the page's first load.
 * @param {string[]} paths
 * @param {string} base The address of the module that names them.
 */
export const loadStyles = (paths, base) =>
  Promise.all(paths.map((path) => loadSheet(new URL(path, base))));

/** @param {URL} address */
function loadSheet(address) {
  const link = make("link", { rel: "stylesheet", href: address.href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`Cannot load ${address}`));
    };
  });
}
