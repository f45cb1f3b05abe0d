/** Runs esbuild for esbuild.py, giving each module its messages. The job comes on standard input. */

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

const { options, words, next } = JSON.parse(readFileSync(0, "utf8"));

const MESSAGES = JSON.stringify(resolve("site/words/message.ts"));

/** With no line break, so that the module's own lines keep their numbers. */
const adding = (source, own = "") =>
  `__english.add(${JSON.stringify(source)});${own}\nimport { english as __english } from ${MESSAGES};`;

const injected = (options.inject ?? []).map((path) => resolve(path));

/**
 * Every other module imports the injected ones. So the first script that one of those imports closes a circle,
 * and runs after modules that may need it. An empty script takes that place.
 */
const shielded = (path, own) =>
  injected.includes(path)
    ? own.replace(/^import (?!")/m, `import "empty:${injected.indexOf(path)}";$&`)
    : own;

/** Whatever loads on demand imports `next` first, which gives all that `next` needs one set of importers. */
function behindNext({ path, kind, resolveDir }) {
  const target = resolve(resolveDir, path);
  if (!next || kind !== "dynamic-import" || injected.includes(target)) return;
  return { path: relative(".", target).replaceAll("\\", "/"), namespace: "later" };
}

function setup(bundler) {
  bundler.onResolve({ filter: /\.ts$/ }, behindNext);
  bundler.onLoad({ filter: /\.ts$/, namespace: "later" }, ({ path }) => ({
    contents: `import "./${next}"; export * from "./${path}";`,
    resolveDir: ".",
  }));
  bundler.onResolve({ filter: /^words:/ }, ({ path }) => ({ path, namespace: "words" }));
  bundler.onLoad(
    { filter: /^words:/ },
    ({ path }) => words[path] && { contents: adding(words[path]), resolveDir: "." },
  );
  bundler.onResolve({ filter: /^empty:/ }, ({ path }) => ({ path, namespace: "empty" }));
  bundler.onLoad({ filter: /^empty:/ }, () => ({ contents: "export {};" }));
  bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
    const own = shielded(path, readFileSync(path, "utf8"));
    if (!words[path]) return { contents: own, loader: "ts" };
    // The module that holds the set cannot import it.
    const added = `\nenglish.add(${JSON.stringify(words[path])});`;
    return {
      contents: /words.message\.ts$/.test(path) ? own + added : adding(words[path], own),
      loader: "ts",
    };
  });
}

const made = await build({ ...options, write: false, plugins: [{ name: "words", setup }] }).catch(() =>
  process.exit(1),
);
const files = Object.fromEntries(made.outputFiles.map(({ path, text }) => [path, text]));
process.stdout.write(JSON.stringify({ files, outputs: made.metafile?.outputs }));
