// First solutions by flowlink.mjs, whose address is the argument, for boards in JSON on standard input.

import { readFileSync } from "node:fs";

const { solve } = await import(process.argv[2]);
const lines = [];
for (const line of readFileSync(0, "utf8").trim().split("\n"))
  lines.push(JSON.stringify(await solve(JSON.parse(line), { first: true })));
console.log(lines.join("\n"));
