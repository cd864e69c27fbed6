// Downloading and deleting what the server keeps.

import { downloadProfile } from "../../client/profile.js";
import { localDate } from "../../model/dates.js";
import { find } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { notify } from "../../ui/notices.js";
import { leave, member } from "./account.js";
import { agrees, attempt } from "./actions.js";

export function offerKept() {
  const [fetching, deleting, fault] = [find("#download"), find("#delete"), find("#kept-fault")];
  fetching.onclick = () =>
    attempt(fetching, fault, async () => {
      download(`minewise-profile-${localDate()}.json`, await downloadProfile(member()));
    });
  deleting.onclick = () =>
    attempt(deleting, fault, async () => {
      const text =
        "All that the server keeps of it is deleted for good, with its ranked games and rating. Each device keeps the progress that it has.";
      if (!(await agrees("Delete your profile?", text, "Yes, delete"))) return;
      await leave("delete");
      notify("profile", "Your profile is deleted. This device keeps its progress.");
      find("h1").focus();
    });
}
