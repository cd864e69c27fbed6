// The one box for a profile's name: it creates a profile, or renames this device's.

import { callProfile } from "../../client/profile.js";
import { racer, signsOf } from "../../storage/racer.js";
import { find, write } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";
import { enter, member, refresh } from "./account.js";
import { attempt } from "./actions.js";
import { showKey } from "./recovery-key.js";

/** @type {HTMLInputElement} */
const input = find("#name");
const button = find("#naming button");

/** The profile's name when the box was last filled. @type {string | null | undefined} */
let filledFor;

export function showName() {
  const name = member()?.name ?? null;
  if (name === filledFor) return;
  filledFor = name;
  input.value = name ?? racer().name;
  write(find("#name-title"), name ?? "One progress on every device");
  write(find("#name-fault"), "");
  write(button, name ? "Rename" : "Create profile");
  button.classList.toggle("primary", !name);
}

export function offerNaming() {
  find("#naming").onsubmit = (event) => {
    event.preventDefault();
    const body = { name: signsOf(input.value).join("") };
    attempt(button, find("#name-fault"), async () => {
      if (!member()) return showKey(String((await enter("create", body)).recoveryKey));
      input.value = (await callProfile(member(), "POST", "/api/profile/rename", body)).name;
      await refresh();
      say(`Your name is now ${input.value}.`);
    });
  };
}
