// Does a return visit's heavy lifting while the page is busy with its first screen.

import { compile, unpack } from "./runtime-files.js";
import { checkedMemory } from "./snapshot-format.js";

const unwatched = () => {};
const jobs = {
  compile: (file) => compile(file, unwatched, true),
  unpack: (file) => unpack(file, unwatched),
  checkedMemory,
};

addEventListener("message", ({ data: [job, given], ports: [port] }) =>
  jobs[job](given)
    .then((result) => port.postMessage(result, result instanceof ArrayBuffer ? [result] : []))
    .catch(() => port.postMessage(null)),
);
