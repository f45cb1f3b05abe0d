/** The site's entry point. */

import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/overlays.css";
import "../ui/layout.css";
import { adoptLanguage } from "../runtime/language.ts";
import { guardAgainstDoubleTaps } from "../ui/double-tap.ts";
import { startRouter } from "./router.ts";
import { mountShell } from "./shell.ts";
import { startRuntime } from "./start.ts";

void adoptLanguage().then(() => {
  const shell = mountShell();
  guardAgainstDoubleTaps();
  startRuntime();
  startRouter(shell);
});
