/** The system's file picker. */

import { h, type Props } from "./dom.ts";
import { toastError } from "./toast.ts";

/** A hidden input, for a button to `click`. The same file can be chosen twice running. */
export function filePicker(props: Props, take: (file: File) => Promise<unknown>): HTMLInputElement {
  const onchange = async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    for (const file of files) await take(file).catch(toastError);
  };
  const input: HTMLInputElement = h("input", { ...props, type: "file", hidden: true, onchange });
  return input;
}
