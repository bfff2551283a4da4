export function fit(root: ParentNode): void;
