// Requests to the dashboard's own server. Every path is relative, so it stays under the secret.

export class Trouble extends Error {
  /** @param {string} title @param {string} message */
  constructor(title, message) {
    super(message);
    this.title = title;
  }
}

/** @type {Record<number, string>} */
const TITLES = { 400: "That cannot be done", 404: "Not found", 503: "Oozie is unreachable" };

/** @template T @param {string} path @param {string} [method] @returns {Promise<T>} */
export async function api(path, method = "GET") {
  const reply = await fetch(`api/${path}`, { method }).catch(() => {
    throw new Trouble("The dashboard is unreachable", "Its howdah server or howdah dashboard has stopped.");
  });
  if (reply.ok) return reply.json();
  const { error } = await reply.json().catch(() => ({ error: "Open the address that the server printed last." }));
  throw new Trouble(TITLES[reply.status] ?? "Something went wrong", error);
}
