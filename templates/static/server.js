// Requests to this server. Each ends in an answer, a Refusal or a NoAnswer.

const PATIENCE = 8000;

export const root = document.documentElement.dataset.root;

/** The server said no, in a sentence meant for the player. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** It may or may not have been done. */
export class NoAnswer extends Error {
  constructor(seconds = 1.5) {
    super("The server did not answer. Check the Wi-Fi and try again.");
    this.seconds = seconds;
  }
}

export async function request(path, { method = "GET", headers = {}, body } = {}) {
  headers.Accept = "application/json"; // for refusals
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  let response, text;
  try {
    response = await fetch(root + path, { method, headers, body, cache: "no-store", signal: abort.signal });
    text = await response.text();
  } catch {
    throw new NoAnswer();
  } finally {
    clearTimeout(timer);
  }
  const { status } = response;
  if (status < 400) return { status, text, tag: response.headers.get("ETag") };
  if (status > 500) throw new NoAnswer(Number(response.headers.get("Retry-After")) || undefined);
  throw new Refusal(status, sentence(text) ?? `The server answered with error ${status}.`);
}

function sentence(text) {
  try {
    return JSON.parse(text).error.message;
  } catch {
    return undefined;
  }
}

export async function api(method, path, body, key) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  if (body) headers["Content-Type"] = "application/json";
  const { text } = await request(`api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  return text ? JSON.parse(text) : {};
}

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
