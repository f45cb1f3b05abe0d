/** A language made from the English, in which any text that is not from the catalogue stands out. */

declare global {
  /** Set by the build, which otherwise leaves all this out. */
  const PSEUDO: boolean;
}

const LETTERS = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/** Tags stay as they are. */
export function accented(text: string): string {
  return text.replace(/<\/?\w+\/?>|[a-z]/gi, (found) =>
    found.length > 1 ? found : LETTERS[Number.parseInt(found, 36) - 10 + (found < "a" ? 26 : 0)],
  );
}
