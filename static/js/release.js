// What the build wrote into the page: file addresses, early screens and the loader's texts.
export const release = JSON.parse(document.getElementById("release").textContent);

/** The site's root, which may be any sub-path. */
export const home = new URL("./", location.href);

export const addressOf = (path) => new URL(path, home).href;
