// The Worker: it answers each request in turn.
import { requests } from "./requests.js";

self.onmessage = ({ data: { name, values } }) => {
  const request = /** @type {Record<string, (...values: unknown[]) => unknown>} */ (requests)[name];
  try {
    self.postMessage({ answer: request(...values) });
  } catch (error) {
    // After a trap the library's memory cannot be trusted. Uncaught, it ends this Worker.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    self.postMessage({ error: /** @type {Error} */ (error).message });
  }
};
