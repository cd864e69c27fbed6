// The count of mines left.

import { find, write } from "../ui/dom.js";
import { sound } from "../ui/feedback.js";
import { notify } from "../ui/notices.js";
import { motion } from "./report.js";

/** @param {number} minesLeft */
export function showMinesLeft(minesLeft) {
  find("#counter").ariaLabel = `Mines left: ${minesLeft}`;
  write(find("#counter span"), String(minesLeft));
}

export function refuseFlag() {
  motion?.shake(find("#counter"));
  sound("refused");
  notify("move", "No flags left: there is one for each mine. Lift one first.");
}
