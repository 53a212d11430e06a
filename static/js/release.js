// What the build wrote into the page: file addresses, early screens and the loader's texts.
export const release = JSON.parse(document.getElementById("release").textContent);

/** The site's root, which may be any sub-path. */
export const home = new URL("./", location.href).href;

export const addressOf = (path) => new URL(path, home).href;

/** Python's files by role, with full addresses, which a worker can use too. */
export const runtimeFiles = Object.fromEntries(
  Object.entries(release.runtime).map(([role, file]) => [
    role,
    { ...file, url: addressOf(file.url) },
  ]),
);
