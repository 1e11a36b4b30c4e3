/** A reason for not starting that the operator can act on. Its message is one line, and all that is shown. */
export class StartError extends Error {}
