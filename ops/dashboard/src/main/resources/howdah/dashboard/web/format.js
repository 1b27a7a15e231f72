// Numbers and times as people read them.

/** @type {Record<string, string>} */
const JOB_NAMES = { kmeans: "k-means", multiply: "Multiply", assign: "Assign" };

/** @type {Record<string, string>} */
const DATE_FIELDS = { YEAR: "YYYY", MONTH: "MM", DAY: "DD", HOUR: "hh", MINUTE: "mm" };

/** @param {string} job */
export const jobName = (job) => JOB_NAMES[job] ?? job;

/** @param {number | undefined} n */
export const count = (n) => (n === undefined ? "" : n.toLocaleString("en"));

/** @param {number} n @param {string} noun */
export const plural = (n, noun) => `${count(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @param {number | undefined} x @param {number} [digits] significant ones */
export function number(x, digits = 5) {
  if (x === undefined) return "";
  const size = Math.abs(x);
  if (size !== 0 && (size < 1e-3 || size >= 1e9)) return d3.format(`.${digits - 1}~e`)(x);
  return d3.format(size >= 10 ** digits ? ",.0f" : `,.${digits}~r`)(x);
}

/** @param {number | undefined} n */
export const bytes = (n) =>
  n === undefined
    ? ""
    : d3
        .format(".3~s")(n)
        .replace(/[a-z]?$/i, " $&B");

/** @param {number | undefined} seconds */
export function duration(seconds) {
  if (seconds === undefined) return "";
  if (seconds > 0 && seconds < 10 && !Number.isInteger(seconds)) return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;
  const s = Math.round(seconds);
  if (s < 60) return s === 0 ? "< 1 s" : `${s} s`;
  if (s < 3600) return `${Math.floor(s / 60)} min ${s % 60} s`;
  if (s < 86400) return `${Math.floor(s / 3600)} h ${Math.floor((s % 3600) / 60)} min`;
  return `${Math.floor(s / 86400)} d ${Math.floor((s % 86400) / 3600)} h`;
}

/** A moment in the reader's zone. @param {string | undefined} iso */
export function moment(iso) {
  if (!iso) return "";
  const date = new Date(iso);
  const today = date.toDateString() === new Date().toDateString();
  return d3.timeFormat(today ? "Today %H:%M:%S" : "%Y-%m-%d %H:%M")(date);
}

/** A period's nominal time, in UTC as in its paths. @param {string | undefined} iso */
export const nominal = (iso) => (iso ? d3.utcFormat("%Y-%m-%d %H:%M UTC")(new Date(iso)) : "");

/** @param {string | undefined} uri */
export const path = (uri) => (uri ?? "").replace(/^file:(\/\/)?/, "");

/** The end of a path, which is what tells outputs apart: two folders, or all of a date and the name before it. @param {string} uri */
export function tail(uri) {
  const names = path(uri).split("/").filter(Boolean);
  const undated = names.findLastIndex((name) => !/^(\w+=)?([\dT_-]|\$\{\w+\})+$/.test(name));
  const end = names.slice(Math.max(0, Math.min(undated, names.length - 2))).join("/");
  return end.replace(/\$\{(\w+)\}/g, (variable, name) => DATE_FIELDS[name] ?? variable);
}
