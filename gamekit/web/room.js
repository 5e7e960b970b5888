// A room's own page: the teacher's, or a member's.

import { make, one } from "./dom.js";
import { Line, MEMBER, TEACHER, TEACHING, tokenAt } from "./line.js";
import { INVITATION } from "./orders.js";
import { preparePage } from "./page.js";
import { readValue, write } from "./storage.js";

const main = /** @type {HTMLElement} */ (one(document, "main"));
const matter = /** @type {HTMLElement} */ (one(main, ".gk-matter"));
const prefix = main.dataset.prefix ?? "/";
let { enter, code } = main.dataset;
const isTeacher = enter === "teach";

function entry() {
  const invitation = enter === "invite" ? readValue("session", INVITATION) : undefined;
  return { enter, code, invitation, token: tokenAt(isTeacher ? TEACHER : MEMBER) };
}

/** @param {Envelope} envelope */
function shown(envelope) {
  if (enter === "invite") {
    write("session", INVITATION, null);
    history.replaceState(null, "", `${prefix}join/${envelope.code}`);
  }
  if (isTeacher && !code) write("local", TEACHING, "yes");
  // From now on this page must find its room again, and never open another.
  if (!isTeacher) enter = "join";
  code = envelope.code;
  document.title = envelope.title;
  const where = one(document, ".gk-where");
  if (where) where.textContent = isTeacher ? "Your room" : `Room ${code}`;
}

/** @param {string} why */
function refused(why) {
  const card = make("div", "gk gk-door");
  const said = make("p", "gk-note gk-remark", why);
  const again = Object.assign(make("a", "gk-button", isTeacher ? "Open a new room" : "Type a code"), { href: `${prefix}${isTeacher ? "room" : "join"}` });
  said.setAttribute("role", "alert");
  card.append(said, again);
  main.dataset.layout = "text";
  matter.replaceChildren(card);
  document.title = "gamekit";
}

preparePage("");
if (enter === "invite" && !entry().invitation) refused("Start a game with friends from the play page.");
else new Line(prefix, matter, entry, { shown, refused });
