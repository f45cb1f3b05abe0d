/** The site's entry point. */

import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./ui/layout.css";
import { startRuntime } from "./runtime/start.ts";
import { startRouter } from "./shell/router.ts";
import { mountShell } from "./shell/shell.ts";

const shell = mountShell();
startRuntime();
startRouter(shell);
