/** The small print under every page. */

import { licencesUrl, singleFileUrl } from "../runtime/links.ts";
import { onInstallable } from "../runtime/offline.ts";
import { h } from "../ui/dom.ts";
import { say } from "../words/say.ts";

export function footer(): HTMLElement {
  const install = h("button", { hidden: true }, say("app-install"));
  onInstallable((offer) => {
    install.hidden = !offer;
    install.onclick = offer;
  });
  const singleFile = singleFileUrl();
  const links = h(
    "div",
    { class: "footer-links" },
    install,
    singleFile && h("a", { href: singleFile, download: true }, say("app-single-file")),
    h("a", { href: "#make" }, say("app-make")),
    h("a", { href: "#ratings" }, say("app-ratings")),
    h("a", { href: licencesUrl(), target: "_blank", rel: "noopener" }, say("app-licences")),
  );
  return h("footer", { class: "footer muted small" }, links, h("p", null, say("app-notice")));
}
