// Builds elements. A string always becomes a text node, so nothing that a user named can become markup.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined | EventListener>} [attributes] `onclick` and the like take a listener
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * Flattens children and drops the false and empty ones, so that a view can say `condition && element`.
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
export function present(child) {
  if (Array.isArray(child)) return child.flatMap(present);
  return child ? [child] : [];
}

/** @param {string} title @param {string} caption @param {Child[]} children */
export function card(title, caption, ...children) {
  return h(
    "section",
    { class: "card" },
    h("h2", {}, title),
    caption && h("p", { class: "caption" }, caption),
    children,
  );
}

/** Cards side by side, as many as fit. @param {Child[]} cards */
export function row(...cards) {
  return present(cards).length > 0 && h("div", { class: "row" }, cards);
}

/** Named values; one without a value is left out. @param {string} look @param {[string, Child][]} pairs */
export function facts(look, pairs) {
  const known = pairs.filter(([, value]) => value);
  return h(
    "dl",
    { class: look },
    known.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/**
 * @template T
 * @param {string} name for screen readers
 * @param {T[]} items
 * @param {Column<T>[]} columns
 */
export function table(name, items, columns) {
  const head = columns.map((column) => h("th", { scope: "col", class: column.look }, column.title));
  const body = items.map((item) =>
    h(
      "tr",
      {},
      columns.map((column) => h("td", { class: column.look }, column.cell(item))),
    ),
  );
  return h(
    "div",
    { class: "scroll", tabindex: 0, role: "region", "aria-label": name, "data-key": name },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
  );
}

/** Content that is built only when it is opened. @param {string} title @param {() => Child} content */
export function fold(title, content) {
  const body = h("div");
  const ontoggle = () => body.replaceChildren(...present(content()));
  return h(
    "details",
    { ontoggle, "data-key": `fold ${title}` },
    h("summary", { "data-key": `summary ${title}` }, title),
    body,
  );
}

/** A bar as long as a share from 0 to 1. @param {number} share @param {string} [look] */
export function meter(share, look = "") {
  const bar = h("span", { class: `meter ${look}`, "aria-hidden": "true" });
  bar.style.setProperty("--share", String(Math.min(1, share || 0)));
  return bar;
}
