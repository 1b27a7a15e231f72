// Schedules: their periods, what the waiting ones need, and how the results change from one to the next.

import { api } from "./api.js";
import { dates, linear, lineChart } from "./charts.js";
import { card, facts, fold, h, meter, row, table } from "./dom.js";
import { duration, jobName, nominal, number, plural, tail } from "./format.js";
import {
  badge,
  capital,
  empty,
  isActive,
  link,
  logs,
  notice,
  orders,
  pager,
  part,
  paths,
  periodState,
  waitingFor,
} from "./widgets.js";

const PAGE = 10;
const PERIODS = 60;

/** @param {Schedule} schedule */
const isBusy = ({ periods }) => periods.some((period) => isActive(period.state));

/** @param {Schedule} schedule */
const rhythm = ({ job, every, timezone }) =>
  `${jobName(job)} · ${every.includes(" ") ? `cron ${every} · UTC` : `every ${every} · ${timezone}`}`;

/** @param {URLSearchParams} query @returns {Promise<View>} */
export async function schedulesView(query) {
  /** @type {{schedules: Schedule[], more: boolean}} */
  const { schedules, more } = await api(`schedules?${query}&limit=${PAGE}`);
  /** @param {Schedule} schedule */
  const summary = (schedule) =>
    h(
      "section",
      { class: "card" },
      h(
        "header",
        { class: "heading" },
        h("h2", {}, link(`schedules/${schedule.id}`, tail(schedule.output))),
        badge(schedule.state),
        h("p", { class: "caption" }, rhythm(schedule)),
      ),
      periodGrid(schedule),
      waitingList(schedule.waiting.slice(0, 3)),
      schedule.waiting.length > 3 && h("p", { class: "caption" }, `${schedule.waiting.length - 3} more are waiting.`),
    );
  const list = () => [
    h("h1", {}, "Schedules"),
    schedules.map(summary),
    schedules.length === 0 && empty("No schedules yet", "howdah schedule kmeans POINTS -k 3 -o OUT --every 1d …"),
    pager(query, PAGE, schedules.length, more),
  ];
  return { title: "Schedules", busy: schedules.some(isBusy), parts: [part(schedules, list)] };
}

/** @param {string} id @param {URLSearchParams} query @returns {Promise<View>} */
export async function scheduleView(id, query) {
  /** @type {Schedule} */
  const schedule = await api(`schedules/${id}?${query}&limit=${PERIODS}`);
  const { periods, waiting, state } = schedule;
  const heading = () =>
    h(
      "header",
      { class: "heading" },
      h("h1", {}, tail(schedule.output)),
      badge(state),
      h("div", { class: "orders" }, orders("schedule", schedule)),
      h("p", { class: "caption" }, `${rhythm(schedule)} · ${id}`),
    );
  const tone = waiting.some((period) => periodState(period) === "late") ? "late" : "waiting";
  const ran = periods.filter((period) => period.run);
  return {
    title: tail(schedule.output),
    busy: isBusy(schedule),
    parts: [
      part(state, heading),
      part(
        waiting,
        () => waiting.length > 0 && notice(tone, `${plural(waiting.length, "period")} waiting`, waitingList(waiting)),
      ),
      part(periods, () => card("Periods", "Each bar is as tall as its run was long.", periodGrid(schedule))),
      part(ran, () =>
        row(
          trend(ran, "sse", "SSE", "The error of each period's result."),
          trend(ran, "drift", "Drift", "The largest move of a centroid from the period before."),
        ),
      ),
      part(periods, () => [periodTable(periods), pager(query, PERIODS, periods.length, schedule.more)]),
      part(id, () => about(schedule)),
    ],
  };
}

/** @param {Period[]} waiting */
function waitingList(waiting) {
  const item = (/** @type {Period} */ period) =>
    h(
      "li",
      {},
      h("span", {}, badge(periodState(period))),
      h("div", {}, h("b", {}, nominal(period.time)), h("p", {}, waitingFor(period))),
    );
  return waiting.length > 0 && h("ul", { class: "concerns" }, waiting.map(item));
}

/** @param {Schedule} schedule */
function periodGrid({ id, periods, start }) {
  if (periods.length === 0) return h("p", { class: "caption" }, `The first period is ${nominal(start)}.`);
  const longest = d3.max(periods, (period) => period.run?.seconds) || 1;
  const daily = new Set(periods.map((period) => period.time.slice(0, 10))).size === periods.length;
  const cells = periods.map((period) => {
    const { run, time } = period;
    const state = periodState(period);
    const title = `${nominal(time)}: ${capital(state)}${run ? `, ${duration(run.seconds)}` : ""}`;
    const href = run ? `#/runs/${run.id}` : `#/schedules/${id}`;
    return h(
      "a",
      { class: `period ${state}`, href, title, "aria-label": title, "data-key": period.id },
      run ? meter(run.seconds / longest) : h("span", { class: "meter absent" }),
      h("span", { class: "sign" }),
      d3.utcFormat(daily ? "%b %-d" : "%H:%M")(new Date(time)),
    );
  });
  return h("div", { class: "periods" }, cells.reverse());
}

/** @param {Period[]} periods @param {"sse" | "drift"} key @param {string} title @param {string} caption */
function trend(periods, key, title, caption) {
  const points = periods.flatMap(({ state, time, [key]: y }) =>
    state === "succeeded" && y !== undefined ? [{ x: Date.parse(time), y }] : [],
  );
  const x = dates(
    "Period (UTC)",
    d3.map(points, ({ x }) => x),
  );
  const y = linear(title, [0, ...d3.map(points, ({ y }) => y)]);
  return points.length > 0 && card(title, caption, lineChart(`${title} by period`, x, y, points));
}

/** @param {Period[]} periods */
function periodTable(periods) {
  /** @param {Period} period */
  const name = ({ run, time, error, state, ...period }) => [
    run ? link(`runs/${run.id}`, nominal(time)) : nominal(time),
    error && h("p", {}, error),
    state === "timed-out" && h("p", {}, waitingFor({ ...period, time, state })),
  ];
  return (
    periods.length > 0 &&
    h(
      "section",
      { class: "card listing" },
      table("Periods", periods, [
        { title: "State", look: "tight", cell: (period) => badge(periodState(period)) },
        { title: "Period", look: "name", cell: name },
        {
          title: "Late by",
          look: "number wide",
          cell: ({ lateSeconds }) => lateSeconds >= 60 && duration(lateSeconds),
        },
        { title: "Duration", look: "number wide", cell: ({ run }) => duration(run?.seconds) },
        { title: "SSE", look: "number wide", cell: ({ sse }) => number(sse) },
        { title: "Drift", look: "number wide", cell: ({ drift }) => number(drift, 3) },
        { title: "", look: "number", cell: (period) => orders("period", period, ["Rerun", "Kill"]) },
      ]),
    )
  );
}

/** @param {Schedule} schedule */
function about(schedule) {
  return card(
    "Details",
    "",
    facts("list", [
      ...paths(schedule),
      ["From", nominal(schedule.start)],
      ["Until", nominal(schedule.end)],
      ["User", schedule.user],
    ]),
    fold("Log", () => logs(schedule.id)),
  );
}
