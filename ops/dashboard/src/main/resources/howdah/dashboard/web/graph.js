// A workflow's nodes in the order of its XML: across the page where they fit, and down it where they do not.

import { figure } from "./charts.js";
import { duration } from "./format.js";

const BOX = { long: 122, short: 46 };
const GAP = 22;
/** The room beside the nodes for the arrows that skip some. */
const ARCS = 34;

/** @param {GraphNode} node */
function detail({ state, type, taken, seconds }) {
  if (state === "upcoming" || state === "skipped") return state === "skipped" ? "not run" : "to come";
  if (state === "queued") return state;
  if (type === "decision") return `→ ${taken ?? ""}`;
  if (type !== "java" && type !== "sub-workflow") return "reached";
  return `${state === "succeeded" ? "✓" : `${state},`} ${duration(seconds)}`;
}

/** @param {string} label @param {GraphNode[]} all */
export function graph(label, all) {
  // Every action's error leads to the kill node, so it and its arrows only say something once one has been taken.
  const reached = all.filter(({ type, state }) => type === "kill" && state === "failed");
  const nodes = [...all.filter(({ type }) => type !== "start" && type !== "kill"), ...reached];
  const index = new Map(nodes.map((node, i) => [node.name, i]));
  const edges = nodes.flatMap((node, from) =>
    [...new Set([...node.next, node.taken])].flatMap((name) => {
      const to = index.get(name ?? "");
      const look = name !== node.taken ? "" : name === node.onError ? "taken failed" : "taken";
      return to === undefined ? [] : [{ from, to, look }];
    }),
  );
  const summary = `${label}: ${nodes.map((node) => `${node.name} ${node.state}`).join(", ")}`;
  return figure(summary, ARCS + BOX.short + 2, (svg, width) => {
    const across = nodes.length * (BOX.long * 0.8 + GAP) - GAP < width;
    const w = across
      ? Math.min(BOX.long * 1.15, (width - 2 + GAP) / nodes.length - GAP)
      : Math.min(240, width - 2 * ARCS);
    const [along, side] = across ? [w, BOX.short] : [BOX.short, w];
    const step = along + GAP;
    const margin = across ? ARCS : (width - w) / 2;
    /** A place, by its distances along the chain and off its edge. @param {number} a @param {number} b */
    const at = (a, b) => (across ? `${a + 1},${b + margin}` : `${b + margin},${a + 1}`);
    svg.attr("height", across ? ARCS + BOX.short + (reached.length > 0 ? 18 : 2) : nodes.length * step - GAP + 2);

    /** @param {number} tip where the next node starts */
    const straight = (tip, middle = side / 2) =>
      `M${at(tip - GAP, middle)}L${at(tip, middle)}M${at(tip - 6, middle - 4)}L${at(tip - 1, middle)}L${at(tip - 6, middle + 4)}`;
    /** @param {number} start @param {number} end @param {number} rise negative on the near side of the chain */
    const around = (start, end, rise) => {
      const out = (/** @type {number} */ a, /** @type {number} */ b) => at(a, rise < 0 ? -b : side + b);
      const height = Math.abs(rise);
      return `M${out(start, 0)}L${out(start, height)}L${out(end, height)}L${out(end, 0)}M${out(end - 4, 6)}L${out(end, 1)}L${out(end + 4, 6)}`;
    };
    for (const { from, to, look } of d3.sort(edges, (edge) => edge.look)) {
      const rise = nodes[to].type === "kill" ? 16 : -Math.min(ARCS - 2, 12 + 4 * (to - from));
      const d = to === from + 1 ? straight(to * step) : around(from * step + along / 2, to * step + along / 2, rise);
      svg.append("path").attr("class", `edge ${look}`).attr("d", d);
    }
    nodes.forEach((node, i) => {
      const box = svg
        .append("g")
        .attr("class", `node ${node.state}`)
        .attr("transform", `translate(${at(i * step, 0)})`);
      box.append("title").text(`${node.name} (${node.type}): ${node.state}`);
      box
        .append("rect")
        .attr("width", w)
        .attr("height", BOX.short)
        .attr("rx", node.type === "decision" ? BOX.short / 2 : 7);
      box
        .append("text")
        .attr("x", w / 2)
        .attr("y", 19)
        .text(node.name);
      box
        .append("text")
        .attr("class", "detail")
        .attr("x", w / 2)
        .attr("y", 36)
        .text(detail(node));
    });
  });
}
