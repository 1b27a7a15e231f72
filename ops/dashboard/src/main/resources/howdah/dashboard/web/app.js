// Chooses the view from the address, and keeps it current.

import { Trouble } from "./api.js";
import { h, present } from "./dom.js";
import { runView } from "./run.js";
import { runsView } from "./runs.js";
import { schedulesView, scheduleView } from "./schedules.js";
import { notice } from "./widgets.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const view = byId("view");

/** What each part was last drawn from. @type {string[]} */
let drawn = [];
let timer = 0;
let turn = 0;

function route() {
  const [path, query] = location.hash.split("?");
  const [, section = "runs", id] = path.split("/");
  return { section, id, query: new URLSearchParams(query) };
}

/** @returns {Promise<View>} */
function load() {
  const { section, id, query } = route();
  if (section === "schedules") return id ? scheduleView(id, query) : schedulesView(query);
  return id ? runView(id) : runsView(query);
}

/** Lateness grows by the second, and redrawing that often would undo the selection of a path. @param {string} key @param {number} value */
const byMinute = (key, value) => (key === "lateSeconds" ? Math.floor(value / 60) : value);

/** @param {Part[]} parts */
function show(parts) {
  if (drawn.length === 0) view.replaceChildren(...parts.map(() => h("div", { class: "part" })));
  parts.forEach((part, i) => {
    const data = JSON.stringify([part.data], byMinute);
    if (data !== drawn[i]) redraw(view.children[i], part.draw());
    drawn[i] = data;
  });
}

/** Keeps the focus, the open folds and the scroll positions, by each element's data-key. @param {Element} box @param {Child} content */
function redraw(box, content) {
  const keyed = () => /** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll("[data-key]"));
  const before = d3.rollup(
    keyed(),
    ([old]) => ({ focused: old === document.activeElement, open: old.hasAttribute("open"), left: old.scrollLeft }),
    (old) => old.dataset.key,
  );
  box.replaceChildren(...present(content));
  for (const element of keyed()) {
    const old = before.get(element.dataset.key);
    if (old?.open) element.setAttribute("open", "");
    if (old?.left) element.scrollLeft = old.left;
    if (old?.focused) element.focus({ preventScroll: true });
  }
}

/** @param {Trouble} [trouble] */
function announce(trouble) {
  const stale = drawn.length > 0 ? " What follows is the last known state." : "";
  const banner = trouble && notice("failed", trouble.title, `${trouble.message}${stale}`);
  // A screen reader speaks whatever is put here, so the same words are not put twice.
  if (byId("trouble").textContent !== (banner?.textContent ?? "")) byId("trouble").replaceChildren(banner ?? "");
  const pulse = trouble ? "Retrying" : "Live";
  if (byId("pulse").textContent !== pulse) byId("pulse").textContent = pulse;
  byId("pulse").className = trouble ? "failed" : "succeeded";
  view.classList.toggle("stale", Boolean(trouble));
  view.removeAttribute("aria-busy");
}

async function refresh() {
  clearTimeout(timer);
  const mine = ++turn;
  const start = performance.now();
  const answer = await load().catch((problem) => {
    if (problem instanceof Trouble) return problem;
    throw problem;
  });
  if (mine !== turn) return;
  const failed = answer instanceof Trouble;
  // Waiting five times as long as the answer took keeps a slow Oozie's load low.
  const pause = Math.max(!failed && answer.busy ? 1000 : 3000, Math.min(30_000, 5 * (performance.now() - start)));
  if (!document.hidden) timer = setTimeout(refresh, pause);
  if (failed) {
    if (drawn.length === 0) view.replaceChildren();
  } else {
    document.title = `${answer.title} · Howdah`;
    show(answer.parts);
  }
  announce(failed ? answer : undefined);
}

/** @param {HashChangeEvent} [change] */
function navigate(change) {
  view.setAttribute("aria-busy", "true");
  // Another filter or page of the same view keeps what is there until its answer comes.
  if (change && change.oldURL.split("?")[0] !== change.newURL.split("?")[0]) {
    drawn = [];
    view.replaceChildren(h("p", { class: "empty" }, "Loading…"));
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${route().section}` ? "page" : null;
  }
  refresh();
}

addEventListener("hashchange", navigate);
addEventListener("howdah-ordered", (event) => {
  const toast = h("p", {}, /** @type {CustomEvent<string>} */ (event).detail);
  byId("toast").replaceChildren(toast);
  setTimeout(() => toast.remove(), 6000);
  refresh();
});
document.addEventListener("visibilitychange", () => document.hidden || refresh());
navigate();
