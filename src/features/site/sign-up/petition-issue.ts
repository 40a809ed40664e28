export type PetitionIssue = { issueId: string; issueTitle: string };
