// Runs in the page's head, so that Python is asked for before the styles have come. The build puts
// the loader in the same file, to run once there is a body.
import { addressOf, release } from "../files/release.js";
import { askForRuntime, preloadModule } from "../runtime/runtime-start.js";

/** The page's own style sheet gets a second try, as all that the loader fetches does. */
function retryStyles({ target: link }) {
  if (link.rel === "stylesheet" && !link.onerror && !link.href.endsWith("?")) link.href += "?";
}

// The same test as in too-old.js, which will say why nothing starts.
if (window.DecompressionStream && window.HTMLDialogElement && Object.hasOwn && [].at) {
  // First, or an invite's welcome would queue behind Python.
  if (location.hash) {
    preloadModule(addressOf(release.modules.invite));
    document.documentElement.dataset.shell = "linked"; // Home is not even laid out.
  }
  if (window.WebAssembly) askForRuntime();
  addEventListener("error", retryStyles, true);
  document.addEventListener("readystatechange", () => import("./loader.js"), { once: true });
}
