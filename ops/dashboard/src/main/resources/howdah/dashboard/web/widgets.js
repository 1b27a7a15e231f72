// The small pieces that the dashboard's views share.

import { api } from "./api.js";
import { h } from "./dom.js";
import { duration, path } from "./format.js";

/** From here on a waiting period counts as late, as in the alert rules. */
const LATE_SECONDS = 3600;

/** @type {Record<string, {states: string[], effect: string}>} */
const ORDERS = {
  Suspend: { states: ["running"], effect: "A pass that is under way will finish, and nothing else will start." },
  Resume: { states: ["suspended"], effect: "It goes on from where it was suspended." },
  Rerun: {
    states: ["failed", "killed", "timed-out"],
    effect: "Finished passes are kept where their files are still there.",
  },
  Kill: { states: ["queued", "waiting", "running", "suspended"], effect: "All of its work stops at once." },
};

/** @param {unknown} data @param {() => Child} draw @returns {Part} */
export const part = (data, draw) => ({ data, draw });

/** @param {string} state */
export const isActive = (state) => state === "running" || state === "queued";

/** A state or a key as a label. @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1).replace("-", " ");

/** @param {string} state @param {string} [text] */
export const badge = (state, text = capital(state)) => h("span", { class: `badge ${state}`, title: text }, text);

/** @param {Period} period */
export const periodState = ({ state, lateSeconds }) =>
  state === "waiting" && lateSeconds > LATE_SECONDS ? "late" : state;

/** @param {Period} period */
export function waitingFor({ state, waitingFor, lateSeconds }) {
  const minutes = Math.floor(lateSeconds / 60);
  const time = minutes < 60 ? `${minutes} min` : duration(lateSeconds);
  return [
    state === "waiting" ? `Due ${time} ago. Waiting for ` : "Its input never came: ",
    waitingFor.map((uri) => h("code", { class: "needed" }, path(uri))),
  ];
}

/** What a run or a schedule reads and writes. @param {Job} job @returns {[string, Child][]} */
export const paths = ({ inputs, output }) =>
  Object.entries({ ...inputs, output }).map(([name, uri]) => [capital(name), h("code", {}, path(uri))]);

/** @param {string} to a view, such as runs/ID @param {Child[]} text */
export const link = (to, ...text) => h("a", { href: `#/${to}`, "data-key": to }, text);

/** @param {string} tone @param {string} title @param {Child[]} body */
export const notice = (tone, title, ...body) =>
  h("section", { class: `notice ${tone}` }, h("h2", {}, title), h("div", { class: "message" }, body));

/** @param {string} title @param {string} command one that would fill the page */
export const empty = (title, command) =>
  h("div", { class: "empty" }, h("h2", {}, title), h("p", {}, "Start one with ", h("code", {}, command)));

/** The address of the present view with other parameters. @param {URLSearchParams} query @param {Record<string, string>} changes */
export function withQuery(query, changes) {
  const pairs = Object.entries({ ...Object.fromEntries(query), ...changes }).filter(([, value]) => value);
  return `${location.hash.split("?")[0] || "#/runs"}?${new URLSearchParams(pairs)}`;
}

/** @param {URLSearchParams} query @param {number} size of a full page @param {number} shown @param {boolean} more */
export function pager(query, size, shown, more) {
  const offset = Number(query.get("offset"));
  /** @param {string} name @param {number} to */
  const turn = (name, to) =>
    h("a", { class: "button", href: withQuery(query, { offset: to > 0 ? String(to) : "" }), "data-key": name }, name);
  return (
    (offset > 0 || more) &&
    h(
      "div",
      { class: "pager" },
      shown > 0 && h("span", { class: "caption" }, `${offset + 1}–${offset + shown}`),
      offset > 0 && turn("Newer", offset - size),
      more && turn("Older", offset + size),
    )
  );
}

/** A button for each order that fits the state. @param {string} noun @param {{id: string, state: string}} job @param {string[]} [names] */
export function orders(noun, { id, state }, names = Object.keys(ORDERS)) {
  const fitting = names.filter((name) => ORDERS[name].states.includes(state));
  return fitting.map((name) =>
    h("button", { type: "button", "data-key": `${name} ${id}`, onclick: () => confirmOrder(name, noun, id) }, name),
  );
}

/** @param {string} name @param {string} noun @param {string} id */
function confirmOrder(name, noun, id) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  async function send() {
    yes.disabled = true;
    try {
      /** @type {{message: string}} */
      const { message } = await api(`jobs/${id}/${name.toLowerCase()}`, "POST");
      dialog.close();
      dispatchEvent(new CustomEvent("howdah-ordered", { detail: message }));
    } catch (problem) {
      refusal.textContent = /** @type {Error} */ (problem).message;
      yes.disabled = false;
    }
  }
  const yes = h(
    "button",
    { type: "button", class: `primary ${name === "Kill" ? "failed" : "running"}`, onclick: send },
    name,
  );
  const dialog = h(
    "dialog",
    { "aria-labelledby": "question", onclose: () => dialog.remove() },
    h(
      "div",
      { class: "stack" },
      h("h2", { id: "question" }, `${name} this ${noun}?`),
      h("code", {}, id),
      h("p", {}, ORDERS[name].effect),
      refusal,
      h(
        "div",
        { class: "pager" },
        h("button", { type: "button", autofocus: true, onclick: () => dialog.close() }, "Cancel"),
        yes,
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** Oozie's log, fetched when it is opened, since a cluster's Oozie searches its whole log file for it. @param {string} id */
export function logs(id) {
  const box = h("div", { class: "stack" }, "Loading…");
  /** @param {Logs} logs */
  const shown = ({ text, applications }) => [
    h("pre", { class: "log", tabindex: 0 }, text || "Oozie has no log of this."),
    ...applications.map(({ node, id }) => h("p", {}, `${node}: `, h("code", {}, `yarn logs -applicationId ${id}`))),
  ];
  api(`jobs/${id}/logs`).then(
    (answer) => box.replaceChildren(...shown(/** @type {Logs} */ (answer))),
    (problem) => box.replaceChildren(problem.message),
  );
  return box;
}
