// The first page: what needs attention, and the list of runs.

import { api } from "./api.js";
import { h, table } from "./dom.js";
import { count, duration, jobName, moment, nominal, number, path, plural, tail } from "./format.js";
import {
  badge,
  capital,
  empty,
  isActive,
  link,
  notice,
  pager,
  part,
  periodState,
  waitingFor,
  withQuery,
} from "./widgets.js";

const PAGE = 25;
const STATES = ["running", "queued", "suspended", "failed", "killed", "succeeded"];
const SHOWN_CONCERNS = 6;

/** @param {URLSearchParams} query @returns {Promise<View>} */
export async function runsView(query) {
  /** @type {[Overview, {runs: Run[], more: boolean}]} */
  const [overview, list] = await Promise.all([api("overview"), api(`runs?${query}&limit=${PAGE}`)]);
  const alarms = overview.concerns.filter((concern) => concernState(concern) !== "waiting").length;
  return {
    title: alarms > 0 ? `(${alarms}) Runs` : "Runs",
    busy: list.runs.some((run) => isActive(run.state)),
    parts: [
      part(overview, () => verdict(overview, alarms)),
      part(String(query), () => filters(query)),
      part([list, String(query)], () => [runTable(list.runs, query), pager(query, PAGE, list.runs.length, list.more)]),
    ],
  };
}

/** @param {Concern} concern */
const concernState = ({ state, period }) =>
  period ? periodState(period) : state === "succeeded" ? "unconverged" : state;

/** @param {Overview} overview @param {number} alarms */
function verdict({ counts, concerns }, alarms) {
  const tally = STATES.filter((state) => counts[state]).map((state) => `${count(counts[state])} ${state}`);
  const urgency = ["failed", "timed-out", "late", "suspended", "unconverged", "waiting"];
  const sorted = d3.sort(concerns, (concern) => urgency.indexOf(concernState(concern)));
  const failed = concerns.some(({ state }) => state === "failed" || state === "timed-out");
  const quiet = tally.length > 0 ? "All is well" : "Nothing has run";
  const hidden = sorted.length - SHOWN_CONCERNS;
  return notice(
    failed ? "failed" : alarms > 0 ? "late" : tally.length > 0 ? "succeeded" : "waiting",
    alarms > 0 ? `${plural(alarms, "problem")} need${alarms === 1 ? "s" : ""} attention` : quiet,
    h("p", { class: "caption" }, `In the last 24 hours: ${tally.join(", ") || "no runs"}.`),
    sorted.length > 0 && h("ul", { class: "concerns" }, sorted.slice(0, SHOWN_CONCERNS).map(concernItem)),
    hidden > 0 &&
      h(
        "p",
        { class: "caption" },
        `${hidden} more: see the `,
        link("runs?state=failed", "failed runs"),
        " and the ",
        link("schedules", "schedules"),
        ".",
      ),
  );
}

/** @param {Concern} concern */
function concernItem(concern) {
  const { id, output, time, cause, iterations, period } = concern;
  const state = concernState(concern);
  const unconverged = state === "unconverged" && `It stopped at its limit of ${plural(iterations ?? 0, "iteration")}.`;
  return h(
    "li",
    {},
    h("span", {}, unconverged ? badge("late", "Not converged") : badge(state)),
    h(
      "div",
      {},
      link(`${period ? "schedules" : "runs"}/${id}`, tail(output)),
      h("span", { class: "caption" }, ` · ${period ? nominal(time) : moment(time)}`),
      h(
        "p",
        {},
        cause || unconverged || (period ? waitingFor(period) : "It stays where it is until someone resumes it."),
      ),
    ),
  );
}

/** @param {URLSearchParams} query */
function filters(query) {
  /** @param {string} key @param {string} title @param {string[]} values @param {(value: string) => string} name */
  const choice = (key, title, values, name) => {
    const select = h(
      "select",
      {
        name: key,
        "data-key": key,
        onchange: () => location.assign(withQuery(query, { [key]: select.value, offset: "" })),
      },
      h("option", { value: "" }, "All"),
      values.map((value) => h("option", { value, selected: query.get(key) === value }, name(value))),
    );
    return h("label", {}, title, select);
  };
  return h(
    "div",
    { class: "heading filters" },
    h("h1", {}, "Runs"),
    choice("state", "State", STATES, capital),
    choice("job", "Job", ["kmeans", "multiply", "assign"], jobName),
  );
}

/** Where a run is, or what came of it. @param {Run} run */
function progress({ state, node, iterations, sse, converged, entries, points, skippedRows }) {
  const done = state === "succeeded";
  const facts = [
    !done && node && `${isActive(state) ? "In" : "Stopped in"} ${node}`,
    iterations !== undefined && (done ? plural(iterations, "iteration") : `iteration ${count(iterations)}`),
    done && converged === false && "not converged",
    done && entries !== undefined && `${count(entries)} entries`,
    done && iterations === undefined && points !== undefined && plural(points, "point"),
    sse !== undefined && `SSE ${number(sse)}`,
    skippedRows && `${plural(skippedRows, "row")} skipped`,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Run[]} runs @param {URLSearchParams} query */
function runTable(runs, query) {
  if (runs.length === 0) {
    const nothing = h("div", { class: "empty" }, h("h2", {}, "No run matches"), link("runs", "Show all runs"));
    return query.size > 0 ? nothing : empty("No runs yet", "howdah kmeans POINTS -k 3 -o OUT --oozie URL");
  }
  /** @param {Run} run */
  const name = (run) => [
    link(`runs/${run.id}`, h("span", { title: `${path(run.output)}\n${run.id}` }, tail(run.output))),
    h(
      "p",
      { class: "caption narrow" },
      [moment(run.started ?? run.created), progress(run)].filter(Boolean).join(" · "),
    ),
  ];
  return h(
    "section",
    { class: "card listing" },
    table("Runs", runs, [
      { title: "State", look: "tight", cell: (run) => badge(run.state) },
      { title: "Output", look: "name", cell: name },
      {
        title: "Job",
        look: "wide tight",
        cell: (run) => [jobName(run.job), run.schedule && [" · ", link(`schedules/${run.schedule}`, "scheduled")]],
      },
      { title: "Progress", look: "wide", cell: progress },
      { title: "User", look: "wide", cell: (run) => run.user },
      { title: "Started", look: "wide tight", cell: (run) => moment(run.started ?? run.created) },
      { title: "Duration", look: "number", cell: (run) => run.started && duration(run.seconds) },
    ]),
  );
}
