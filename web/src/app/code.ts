/** The table code in whatever was typed or pasted: padded, in lower case, full-width, or a whole link. */
export function codeIn(typed: string): string {
  const plain = typed.normalize("NFKC");
  const inLink = /#\/t\/([a-z0-9]+)/i.exec(plain)?.[1];
  return (inLink ?? plain).replace(/[^a-z0-9]/gi, "").toUpperCase();
}

/** Where a pasted link leads, if it is one of ours that a code cannot stand for: a seat's, a replay's, a day's and so on. */
export const routeIn = (typed: string): string | undefined =>
  /#\/(move\/\w+\/[\w-]+|r\/[\w-]+|rules\/[\w-]+|house\/\S+|daily\/\w+\/[\d-]*|t\/\w+\/(tv|watch))/.exec(
    typed.normalize("NFKC"),
  )?.[0];
