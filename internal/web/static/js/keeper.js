// Has the service worker keep the site, and tries again until it has.

const FIRST_PAUSE_MS = 2_000;
/** A browser may end a service worker without a word. */
const PATIENCE_MS = 6 * 60_000;

/** @returns {Promise<boolean>} whether all of the site is kept */
async function attempt() {
  const registration = await navigator.serviceWorker.register("offline.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) return false;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await new Promise((go) => worker.addEventListener("statechange", go, { once: true }));
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("keep everything", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

/** Without a service worker, as over plain HTTP, the site still works online. */
export async function keepOffline() {
  if (!navigator.serviceWorker) return;
  for (let pause = FIRST_PAUSE_MS; !(await attempt().catch(() => false)); pause *= 2) {
    await new Promise((go) => {
      setTimeout(go, pause);
      addEventListener("online", go, { once: true });
    });
  }
}
