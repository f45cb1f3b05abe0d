/** Runs esbuild for esbuild.py, giving each module its messages. The job comes on standard input. */

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { options, words } = JSON.parse(readFileSync(0, "utf8"));

/** With no line break, so that the module's own lines keep their numbers. */
const adding = (source) =>
  `import { english as __english } from "words:";__english.add(${JSON.stringify(source)});`;

function setup(bundler) {
  bundler.onResolve({ filter: /^words:/ }, ({ path }) =>
    path === "words:"
      ? bundler.resolve("./site/words/message.ts", { kind: "import-statement", resolveDir: process.cwd() })
      : { path, namespace: "words" },
  );
  bundler.onLoad({ filter: /^words:/ }, ({ path }) => words[path] && { contents: adding(words[path]) });
  bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
    if (!words[path]) return undefined;
    const own = readFileSync(path, "utf8");
    // The module that holds the set cannot import it.
    const added = `\nenglish.add(${JSON.stringify(words[path])});`;
    return {
      contents: /words.message\.ts$/.test(path) ? own + added : adding(words[path]) + own,
      loader: "ts",
    };
  });
}

const made = await build({ ...options, write: false, plugins: [{ name: "words", setup }] }).catch(() =>
  process.exit(1),
);
const files = Object.fromEntries(made.outputFiles.map(({ path, text }) => [path, text]));
process.stdout.write(JSON.stringify({ files, outputs: made.metafile?.outputs }));
