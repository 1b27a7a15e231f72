// One run: why it failed, where it is, and how it converges.

import { api } from "./api.js";
import { card, facts, fold, h, meter, row } from "./dom.js";
import { count, duration, jobName, moment, plural, tail } from "./format.js";
import { graph } from "./graph.js";
import { choiceOfK, convergence, keyFigures, passes, plan, remarks, settings } from "./sections.js";
import { badge, isActive, link, logs, notice, orders, part, paths } from "./widgets.js";

/** @param {string} id @returns {Promise<View>} */
export async function runView(id) {
  /** @type {RunDetail} */
  const run = await api(`runs/${id}`);
  const { report, state } = run;
  return {
    title: tail(run.output),
    busy: isActive(state),
    parts: [
      part([state, run.attempt, report.workflowId], () => heading(run)),
      part([state, run.cause, report.converged, report.unreadable], () => diagnosis(run)),
      part(report, () => keyFigures(report)),
      part(report.history, () => convergence(report)),
      part([run.nodes, run.round, report.history?.at(-1)], () => workflow(run)),
      part([report.plan, report.entries, report.shuffleBytes], () => plan(report)),
      part([run.nodes, run.seconds], () => row(timeline(run), about(run))),
      part([report.notes, report.skippedExamples, report.choice], () => [remarks(report), choiceOfK(report)]),
      part(report.passes, () => passes(report)),
      part(report.settings, () => settings(report)),
      part([state, run.node], () =>
        h(
          "section",
          { class: "card" },
          fold("Log", () => logs(id)),
        ),
      ),
    ],
  };
}

/** @param {RunDetail} run */
function heading(run) {
  const published = run.state === "succeeded" && run.report.workflowId;
  return h(
    "header",
    { class: "heading" },
    h("h1", {}, tail(run.output)),
    badge(run.state),
    h(
      "div",
      { class: "orders" },
      published && h("a", { class: "button", href: `api/runs/${run.id}/report` }, "Open the report"),
      orders("run", run),
    ),
    h(
      "p",
      { class: "caption" },
      `${jobName(run.job)} · ${run.id}${run.attempt > 1 ? ` · attempt ${run.attempt}` : ""}`,
    ),
  );
}

/** @param {RunDetail} run */
function diagnosis({ state, cause, node, round, report }) {
  const inner = round.find((step) => step.state === "failed")?.name;
  const place = node ? ` in ${inner ? `${node} › ${inner}` : node}` : "";
  const limit = `It stopped at its limit of ${plural(report.iterations ?? 0, "iteration")}. Raise --max-iter or --tol.`;
  const gone = state === "succeeded" && Object.keys(report).length === 0;
  return [
    cause &&
      notice(state === "failed" ? "failed" : "late", `${state === "failed" ? "Failed" : "Trouble"}${place}`, cause),
    state === "succeeded" && report.converged === false && notice("late", "Not converged", limit),
    report.unreadable && notice("waiting", "Its report cannot be read", report.unreadable),
    gone &&
      notice("waiting", "It has no report", "Its output has been replaced or removed, or it only explained a plan."),
  ];
}

/** @param {RunDetail} run */
function workflow({ nodes, round, report }) {
  const steps = report.history?.at(-1)?.step;
  const title = `The latest round of the loop${steps ? `, after ${plural(steps, "step")}` : ""}`;
  return card(
    "Workflow",
    "",
    graph("Workflow", nodes),
    round.length > 0 && [h("h3", { class: "caption" }, title), graph("Round", round)],
  );
}

/** @param {RunDetail} run */
function timeline({ nodes }) {
  const spans = nodes.flatMap(({ name, state, type, started, seconds }) =>
    started && (type === "java" || type === "sub-workflow")
      ? [{ name, state, seconds, from: Date.parse(started) / 1000 }]
      : [],
  );
  const first = d3.min(spans, (span) => span.from) ?? 0;
  const length = d3.max(spans, (span) => span.from + span.seconds - first) || 1;
  const bars = spans.map(({ name, state, seconds, from }) => {
    const bar = meter(seconds / length, state);
    bar.style.setProperty("--start", String((from - first) / length));
    return /** @type {[string, Child]} */ ([name, [bar, duration(seconds)]]);
  });
  return card(
    "Timeline",
    "Oozie keeps time in whole seconds.",
    bars.length > 0 ? facts("bars timeline", bars) : "No pass has started.",
  );
}

/** @param {RunDetail} run */
function about(run) {
  return card(
    "Details",
    "",
    facts("list", [
      ...paths(run),
      ["Started", `${moment(run.started ?? run.created)} by ${run.user}`],
      ["Duration", run.started && duration(run.seconds)],
      ["Steps", count(run.report.history?.at(-1)?.step)],
      ["Schedule", run.schedule && link(`schedules/${run.schedule}`, run.schedule)],
    ]),
  );
}
