// The self-contained report. HtmlReport joins this script and those it imports into one, so their names must differ.

import { colour, scatterChart, sizeChart } from "./charts.js";
import { card, h, present, row, table } from "./dom.js";
import { count, duration, jobName, moment, number, path, plural, tail } from "./format.js";
import { choiceOfK, convergence, densities, keyFigures, passes, plan, remarks, settings } from "./sections.js";

/** @param {Scatter} scatter */
function scatterCard(scatter) {
  const sample = scatter.points.length > 0 ? `A sample of ${plural(scatter.points.length, "point")}. ` : "";
  return card("Clusters", `${sample}Rings mark the centroids. ${scatter.remark}`, scatterChart(scatter));
}

/** @param {Profile} profile @param {RunReport} report */
function profileCard({ columns, rows }, { sizes = [], dimensions = columns.length, drift }) {
  const total = d3.sum(sizes);
  /** @param {ProfileRow} entry */
  const name = ({ cluster }) => {
    const swatch = h("span", { class: "swatch" });
    swatch.style.background = colour(cluster);
    return [swatch, String(cluster)];
  };
  /** @param {number} column @returns {(entry: ProfileRow) => Child} */
  const shaded = (column) => (entry) => {
    const score = entry.scores[column];
    const cell = h("span", { class: score < 0 ? "heat below" : "heat" }, number(entry.values[column], 4));
    cell.style.setProperty("--share", String(Math.min(1, Math.abs(score) / 2)));
    return cell;
  };
  /** @type {Column<ProfileRow>[]} */
  const moved = drift?.length ? [{ title: "Drift", look: "number", cell: (e) => number(drift[e.cluster], 3) }] : [];
  const caption = [
    "Each centroid in the input's units: orange above the column's mean, blue below it.",
    rows.length < sizes.length ? `These are the ${rows.length} largest clusters.` : "",
    columns.length < dimensions ? `These are the ${columns.length} columns in which the clusters differ most.` : "",
  ];
  return card(
    "Profile of each cluster",
    caption.join(" "),
    table("Profiles", rows, [
      { title: "Cluster", look: "tight", cell: name },
      { title: "Points", look: "number", cell: ({ cluster }) => count(sizes[cluster]) },
      { title: "Share", look: "number", cell: ({ cluster }) => d3.format(".1%")(sizes[cluster] / total) },
      ...moved,
      { title: "Stands out for", look: "traits", cell: ({ traits }) => traits.join(", ") },
      ...columns.map((title, column) => ({ title, look: "number", cell: shaded(column) })),
    ]),
  );
}

/** @param {ReportPage} page @returns {Child} */
function reportPage({ output, report, scatter, profile }) {
  document.title = `${tail(output)} · Howdah report`;
  const summary = [jobName(report.job ?? ""), moment(report.started), duration(report.seconds), report.workflowId];
  const verdict = report.converged ? "succeeded" : "late";
  return [
    h(
      "header",
      { class: "heading" },
      h("h1", { title: path(output) }, tail(output)),
      report.converged !== undefined &&
        h("span", { class: `badge ${verdict}` }, report.converged ? "Converged" : "Not converged"),
      h("p", { class: "caption" }, summary.filter(Boolean).join(" · ")),
    ),
    keyFigures(report),
    remarks(report),
    row(
      scatter && scatterCard(scatter),
      report.sizes && card("Sizes", "The number of points in each cluster.", sizeChart(report.sizes)),
    ),
    profile && profileCard(profile, report),
    convergence(report),
    choiceOfK(report),
    densities(report),
    plan(report),
    passes(report),
    settings(report),
  ];
}

const embedded = JSON.parse(document.getElementById("data")?.textContent ?? "");
document.querySelector("main")?.replaceChildren(...present(reportPage(embedded)));
