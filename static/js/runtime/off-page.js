// The page's side of start-worker.js.
import { addressOf, release } from "../files/release.js";

let worker;
let failed;

/** The job's result. If the worker gives none, the page does it `itself`, and so learns the cause. */
export function offPage(job, given, itself) {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(addressOf(release.modules["start-worker"]));
    failed ??= new Promise((onerror) => Object.assign(worker, { onerror }));
    failed.then(reject);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
    port1.onmessageerror = reject;
    worker.postMessage([job, given], [port2]);
  }).catch(() => itself(given));
}

export const stopWorker = () => worker?.terminate();
