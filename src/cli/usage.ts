/** The command was called wrongly, as opposed to having met a wrong file. */
export class UsageError extends Error {}
