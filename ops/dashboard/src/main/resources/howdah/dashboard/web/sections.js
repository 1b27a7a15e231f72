// What a run's report shows, in the dashboard while it grows and in the HTML report once it is final.

import { densityChart, linear, lineChart, logarithmic, whole } from "./charts.js";
import { card, facts, fold, h, meter, row, table } from "./dom.js";
import { bytes, count, duration, number, path, plural } from "./format.js";

/** @param {number[] | undefined} shape */
const shapeOf = (shape) => shape?.map(count).join(" × ");

/** @param {RunReport} report */
export function keyFigures(report) {
  const last = report.history?.at(-1);
  const figures = facts("tiles", [
    ["Points", count(report.points)],
    ["Columns", count(report.dimensions)],
    ["Clusters", count(report.k ?? report.sizes?.length)],
    ["Iterations", count(report.iterations ?? last?.iteration)],
    ["SSE", number(report.sse ?? last?.sse)],
    ["Shape", shapeOf(report.shape)],
    ["Entries", count(report.entries)],
    ["Products", count(report.multiplications)],
    ["Skipped rows", report.skippedRows ? count(report.skippedRows) : ""],
  ]);
  return figures.hasChildNodes() && figures;
}

/** @param {RunReport} report */
export function remarks({ notes = [], skippedExamples = [] }) {
  const list = (/** @type {string[]} */ lines) =>
    h("ul", { class: "remarks" }, ...lines.map((line) => h("li", {}, line)));
  return row(
    notes.length > 0 && card("Notes", "", list(notes)),
    skippedExamples.length > 0 &&
      card("Skipped rows", "Examples of the rows that were left out.", list(skippedExamples)),
  );
}

/** @param {RunReport} report */
export function convergence({ history = [], settings }) {
  if (history.length === 0) return false;
  if (history.length === 1) {
    const [{ sse, shift }] = history;
    return card(
      "Convergence",
      `One iteration, with an SSE of ${number(sse)} and a largest centroid shift of ${number(shift)}.`,
    );
  }
  const distances = settings?.distance === "cosine" ? "cosine distances" : "squared distances";
  /** @param {"sse" | "shift"} key @param {string} title @param {typeof linear} scale */
  const chart = (key, title, scale) => {
    const points = history.map((entry) => ({ x: entry.iteration, y: entry[key] }));
    const label = `${title} over ${plural(points.length, "iteration")}`;
    const x = whole(
      "Iteration",
      d3.map(points, ({ x }) => x),
    );
    return lineChart(
      label,
      x,
      scale(
        title,
        d3.map(points, ({ y }) => y),
      ),
      points,
    );
  };
  return card(
    "Convergence",
    `SSE is the sum of ${distances} to the nearest centroid. Shift is the largest move of a centroid.`,
    row(chart("sse", "SSE", linear), chart("shift", "Shift", logarithmic)),
    fold("Values by iteration", () =>
      table("Iterations", history, [
        { title: "Iteration", look: "number", cell: (entry) => count(entry.iteration) },
        { title: "Step", look: "number", cell: (entry) => count(entry.step) },
        { title: "SSE", look: "number", cell: (entry) => number(entry.sse, 10) },
        { title: "Shift", look: "number", cell: (entry) => number(entry.shift) },
      ]),
    ),
  );
}

/** @param {RunReport} report */
export function choiceOfK({ choice = [], k }) {
  if (choice.length === 0) return false;
  /** @param {"sse" | "silhouette"} key @param {string} title */
  const chart = (key, title) => {
    const points = choice.map((entry) => ({ x: entry.k, y: entry[key], chosen: entry.k === k }));
    const x = whole(
      "k",
      d3.map(points, ({ x }) => x),
    );
    return lineChart(
      `${title} by k`,
      x,
      linear(
        title,
        d3.map(points, ({ y }) => y),
      ),
      points,
    );
  };
  return card(
    "Choice of k",
    `Each candidate on the sample. A higher silhouette means better separated clusters.${k ? ` The ring marks k = ${k}.` : ""}`,
    row(chart("silhouette", "Silhouette"), chart("sse", "SSE")),
  );
}

/** @param {RunReport} report */
export function plan({ plan, inputs, shuffleBytes, entries }) {
  if (!plan) return false;
  const input = (/** @type {Matrix | undefined} */ matrix) =>
    matrix && `${shapeOf(matrix.shape)}, ${count(matrix.entries)} entries`;
  /** @param {string} title @param {number} predicted @param {number | undefined} actual @param {typeof count} format */
  const compare = (title, predicted, actual, format) => {
    const most = Math.max(predicted, actual ?? 0);
    return [
      h("h3", {}, title),
      facts("bars", [
        ["Predicted", [meter(predicted / most, "predicted"), format(predicted)]],
        ["Actual", [meter((actual ?? 0) / most), format(actual) || "not yet"]],
      ]),
    ];
  };
  return row(
    card(
      "Plan",
      "",
      facts("list", [
        ["A", input(inputs?.a)],
        ["B", input(inputs?.b)],
        ["Method", plan.method],
        ["Cut", `${shapeOf(plan.cut)} cells in ${plural(plan.tasks, "task")}`],
        ["Broadcast", plan.broadcast ? "yes" : "no"],
        ["Sum pass", plan.sumPass ? "yes" : "no"],
        ["Output", `about ${bytes(plan.estimatedOutputBytes)}`],
      ]),
    ),
    card(
      "Predicted and actual",
      "",
      compare("Shuffle", plan.estimatedShuffleBytes, shuffleBytes, bytes),
      compare("Entries of the product", plan.estimatedEntries, entries, count),
    ),
  );
}

/** @param {RunReport} report */
export function densities({ density, inputs, shape }) {
  if (!density) return false;
  /** @param {string} name @param {number[][] | undefined} grid @param {number[] | undefined} size */
  const picture = (name, grid, size) =>
    grid && h("figure", {}, densityChart(name, grid), h("figcaption", {}, h("b", {}, name), ` ${shapeOf(size) ?? ""}`));
  return card(
    "Where the entries are",
    "A stronger colour means more entries. The pictures are estimates, and that of C is predicted from A and B.",
    row(
      picture("A", density.a, inputs?.a.shape),
      picture("B", density.b, inputs?.b.shape),
      picture("C", density.c, shape),
    ),
  );
}

/** @param {RunReport} report */
export function passes({ passes = [] }) {
  if (passes.length === 0) return false;
  const longest = d3.max(passes, (pass) => pass.seconds) ?? 0;
  const counters = [...new Set(passes.flatMap((pass) => Object.keys(pass.counters)))].sort();
  return card(
    "MapReduce passes",
    "",
    table("Passes", passes, [
      { title: "Pass", cell: (pass) => pass.name },
      { title: "Ran on", look: "wide", cell: (pass) => pass.place },
      { title: "Jobs", look: "number", cell: (pass) => count(pass.jobs) },
      { title: "Tasks", look: "number", cell: (pass) => count(pass.tasks) },
      { title: "Time", look: "number", cell: (pass) => duration(pass.seconds) },
      { title: "", look: "wide half", cell: (pass) => meter(pass.seconds / longest) },
    ]),
    fold("Counters", () =>
      table("Counters", counters, [
        { title: "Counter", cell: (name) => name },
        ...passes.map((pass) => ({
          title: pass.name,
          look: "number",
          cell: (/** @type {string} */ name) => count(pass.counters[name]),
        })),
      ]),
    ),
  );
}

/** @param {RunReport} report */
export function settings({ settings }) {
  /** @type {[string, string][]} */
  const pairs = Object.entries(settings ?? {}).map(([key, value]) => [key, path(String(value))]);
  return (
    pairs.length > 0 &&
    h(
      "section",
      { class: "card" },
      fold("Settings", () => facts("list", pairs)),
    )
  );
}
