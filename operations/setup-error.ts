/** A fault that whoever runs the command can mend. It is shown without a stack trace. */
export class SetupError extends Error {}
