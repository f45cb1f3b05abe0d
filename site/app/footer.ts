/** The small print under every page. */

import { licencesUrl, singleFileUrl } from "../runtime/links.ts";
import { onInstallable } from "../runtime/offline.ts";
import { h } from "../ui/dom.ts";

const NOTICE =
  "Flowlink is an independent project, not affiliated with or endorsed by Big Duck Games LLC. " +
  "“Flow Free” is its owner’s trademark.";
const PRIVACY = "Your boards and pictures never leave this device, and nothing is tracked.";

export function footer(): HTMLElement {
  const install = h("button", { type: "button", hidden: true }, "Install the app");
  onInstallable((offer) => {
    install.hidden = !offer;
    install.onclick = offer;
  });
  const singleFile = singleFileUrl();
  const links = h(
    "div",
    { class: "footer-links" },
    install,
    singleFile && h("a", { href: singleFile, download: true }, "Download as one file"),
    h("a", { href: "#make" }, "Make puzzles"),
    h("a", { href: "#ratings" }, "How boards are rated"),
    h("a", { href: licencesUrl(), target: "_blank", rel: "noopener" }, "Licences"),
  );
  return h("footer", { class: "footer" }, links, h("p", null, NOTICE, " ", PRIVACY));
}
