// The charts of the dashboard and of the report, drawn with D3. Their colours come from the style sheet.

import { h } from "./dom.js";
import { count, number } from "./format.js";

const MARGIN = { top: 12, right: 16, bottom: 40, left: 62 };

/**
 * A picture that is drawn again whenever its width changes.
 * @param {string} label what it shows, for screen readers
 * @param {number} height
 * @param {(svg: Canvas, width: number) => void} draw
 */
export function figure(label, height, draw) {
  const box = h("div", { class: "chart" });
  const svg = d3.select(box).append("svg").attr("height", height).attr("role", "img").attr("aria-label", label);
  new ResizeObserver(() => {
    svg.selectChildren().remove();
    if (box.clientWidth > 0) draw(svg, box.clientWidth);
  }).observe(box);
  return box;
}

/** @param {number} cluster */
export const colour = (cluster) =>
  d3.schemeObservable10[cluster] ?? d3.hcl((cluster * 137.5) % 360, 55, 50 + (cluster % 3) * 10).formatHex();

/**
 * Gives the scales their ranges and draws the axes and the grid.
 * @param {Canvas} svg @param {number} width @param {Axis} x @param {Axis} y
 */
function axes(svg, width, x, y) {
  const height = Number(svg.attr("height"));
  x.scale.range([MARGIN.left, width - MARGIN.right]);
  y.scale.range([height - MARGIN.bottom, MARGIN.top]);
  const across = d3.axisBottom(x.scale).tickSizeOuter(0);
  const up = d3.axisLeft(y.scale).tickSize(MARGIN.left + MARGIN.right - width);
  const left = svg
    .append("g")
    .attr("class", "axis grid")
    .call(ticked(up, y, 5));
  const bottom = svg.append("g").attr("class", "axis");
  bottom.attr("transform", `translate(0,${height - MARGIN.bottom})`).call(ticked(across, x, width / 110));
  left.attr("transform", `translate(${MARGIN.left})`);
  const title = (/** @type {Axis} */ axis) => svg.append("text").attr("class", "axis-title").text(axis.title);
  title(x).attr("transform", `translate(${(MARGIN.left + width - MARGIN.right) / 2},${height - 4})`);
  title(y).attr("transform", `translate(11,${(height - MARGIN.bottom + MARGIN.top) / 2}) rotate(-90)`);
}

/** @param {d3.Axis<d3.NumberValue>} drawn @param {Axis} axis @param {number} about the number of ticks */
function ticked(drawn, axis, about) {
  const ticks = axis.ticks?.(about) ?? axis.scale.ticks(about);
  const large = d3.max(ticks, Math.abs) ?? 0;
  const plain = large >= 1e4 && large < 1e15 ? d3.format(".6~s") : number;
  return drawn.tickValues(ticks).tickFormat((value) => (axis.format ?? plain)(Number(value)));
}

/** @param {string} title @param {number[]} values @returns {Axis} */
export function linear(title, values) {
  const [low = 0, high = 1] = d3.extent(values.filter(Number.isFinite));
  const pad = (high - low || Math.abs(high) || 1) * 0.05;
  return { title, scale: d3.scaleLinear().domain([low >= 0 ? Math.max(0, low - pad) : low - pad, high + pad]) };
}

/** @param {string} title @param {number[]} values @returns {Axis} */
export function whole(title, values) {
  const { scale } = linear(title, values);
  return { title, scale, ticks: (about) => scale.ticks(2 * about).filter(Number.isInteger) };
}

/** @param {string} title @param {number[]} values in milliseconds @returns {Axis} */
export function dates(title, values) {
  const [first = 0, last = 0] = d3.extent(values);
  const format = d3.utcFormat(last - first >= 4 * 86_400_000 ? "%b %-d" : "%b %-d %H:%M");
  return {
    ...linear(title, values),
    ticks: (about) => values.filter((_, i) => i % Math.ceil(values.length / about) === 0),
    format: (ms) => format(new Date(ms)),
  };
}

/** Logarithmic but for a short stretch above zero, so that an exact 0 has a place. @param {string} title @param {number[]} values @returns {Axis} */
export function logarithmic(title, values) {
  const [low, high] = d3.extent(values.filter((value) => Number.isFinite(value) && value > 0));
  if (low === undefined || high < 30 * low) return linear(title, [0, ...values]);
  const first = Math.floor(Math.log10(low));
  const last = Math.ceil(Math.log10(high));
  const scale = d3.scaleSymlog([0, 10 ** last], [0, 1]).constant(10 ** (first - 1));
  const powers = d3.range(last, first - 1, -Math.ceil((last - first) / 5));
  return { title, scale, ticks: () => [0, ...powers.map((power) => Number(`1e${power}`))] };
}

/**
 * @param {string} label @param {Axis} x @param {Axis} y
 * @param {{x: number, y: number, chosen?: boolean}[]} all
 */
export function lineChart(label, x, y, all) {
  // A figure past the range of a double comes as the string "Infinity".
  const points = all.filter((point) => Number.isFinite(point.y));
  return figure(label, 230, (svg, width) => {
    axes(svg, width, x, y);
    const line = d3.line()(points.map((point) => [x.scale(point.x), y.scale(point.y)]));
    svg.append("path").attr("class", "line").attr("d", line);
    svg
      .selectAll(null)
      .data(points)
      .join("circle")
      .attr("class", (point) => (point.chosen ? "chosen" : points.length > 60 ? "dot hidden" : "dot"))
      .attr("cx", (point) => x.scale(point.x))
      .attr("cy", (point) => y.scale(point.y))
      .attr("r", (point) => (point.chosen ? 6 : 3))
      .append("title")
      .text((point) => `${x.title} ${(x.format ?? count)(point.x)}: ${number(point.y, 8)}`);
  });
}

/** @param {number[]} sizes */
export function sizeChart(sizes) {
  const x = whole("Cluster", [0, sizes.length - 1]);
  const y = linear("Points", [0, ...sizes]);
  x.scale.domain([-0.5, sizes.length - 0.5]);
  return figure(`Sizes of ${sizes.length} clusters`, 400, (svg, width) => {
    axes(svg, width, x, y);
    svg
      .selectAll(null)
      .data(sizes)
      .join("rect")
      .attr("x", (_, cluster) => x.scale(cluster - 0.4))
      .attr("width", Math.max(1, x.scale(0.8) - x.scale(0)))
      .attr("y", y.scale)
      .attr("height", (size) => y.scale(0) - y.scale(size))
      .attr("fill", (_, cluster) => colour(cluster))
      .append("title")
      .text((size, cluster) => `Cluster ${cluster}: ${count(size)} points`);
  });
}

/** @param {Scatter} scatter */
export function scatterChart({ titles, points, clusters, centroids }) {
  const [x, y] = titles.map((title, axis) =>
    linear(
      title,
      [...points, ...centroids].map((point) => point[axis]),
    ),
  );
  const numbered = centroids.length <= 40;
  return figure(`${points.length} sampled points and ${centroids.length} centroids`, 400, (svg, width) => {
    axes(svg, width, x, y);
    const place = (/** @type {number[]} */ point) => `translate(${x.scale(point[0])},${y.scale(point[1])})`;
    const dots = svg.append("g").attr("class", "sample").selectAll(null).data(points).join("circle");
    dots.attr("transform", place).attr("r", points.length > 200 ? 2.5 : 4);
    dots.attr("fill", (_, i) => colour(clusters[i]));
    dots.append("title").text((_, i) => `A point of cluster ${clusters[i]}`);
    const marks = svg.selectAll(null).data(centroids).join("g").attr("class", "centroid").attr("transform", place);
    const rings = marks.append("circle").attr("r", numbered ? 9 : 3);
    rings.attr("stroke", (_, cluster) => colour(cluster));
    marks.append("title").text((_, cluster) => `The centroid of cluster ${cluster}`);
    if (numbered) marks.append("text").text((_, cluster) => cluster);
  });
}

/** Where a matrix has its entries. @param {string} name @param {number[][]} grid counts, by row */
export function densityChart(name, grid) {
  const side = 260;
  const most = d3.max(grid.flat()) ?? 0;
  const columns = grid[0]?.length ?? 1;
  const cell = side / Math.max(grid.length, columns);
  const cells = grid.flatMap((counts, i) => counts.map((entries, j) => ({ i, j, entries })));
  return figure(`Density of ${name}`, side + 2, (svg, width) => {
    const plot = svg.append("g").attr("class", "density");
    plot.attr("transform", `translate(${Math.max(1, (width - columns * cell) / 2)},1)`);
    plot
      .selectAll(null)
      .data(cells.filter(({ entries }) => entries > 0))
      .join("rect")
      .attr("x", ({ j }) => j * cell)
      .attr("y", ({ i }) => i * cell)
      .attr("width", cell)
      .attr("height", cell)
      .attr("opacity", ({ entries }) => 0.1 + 0.9 * Math.sqrt(entries / most))
      .append("title")
      .text(({ entries }) => `About ${count(Math.round(entries))} entries`);
    plot.append("path").attr("d", `M0 0h${columns * cell}v${grid.length * cell}H0z`);
  });
}
