import assert from "node:assert/strict";
import { test } from "node:test";
import { bestOf } from "../../site/runtime/language.ts";

const OFFERED = ["en", "de", "es", "ja", "pt-BR", "zh-Hans"];

test("the first wish that can be met is, in any region but only in its own script", () => {
  for (const [wishes, tag] of [
    [["de-AT", "en"], "de"],
    [["en-US", "de"], "en"],
    [["nl", "es-419"], "es"],
    [["pt-PT"], "pt-BR"],
    [["zh-CN"], "zh-Hans"],
    [["zh"], "zh-Hans"],
    [["zh-TW", "ja"], "ja"],
    [["ko"], "en"],
    [[], "en"],
  ] as const) {
    assert.equal(bestOf(wishes, OFFERED), tag, wishes.join());
  }
});
