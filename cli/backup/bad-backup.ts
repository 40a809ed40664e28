/** Its message is a sentence about the file. */
export class BadBackup extends Error {}
