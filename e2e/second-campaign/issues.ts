export type IssueId = "ferries" | "housing";

export type Issue = { id: IssueId; title: string; subtitle: string; image: string };

export const issues: Issue[] = [
  { id: "ferries", title: "Boats on Time", subtitle: "A sample issue.", image: "/art/horizon.svg" },
  { id: "housing", title: "Homes in Reach", subtitle: "Another.", image: "/art/horizon.svg" },
];

export function findIssue(id: string | null | undefined): Issue | undefined {
  return issues.find((issue) => issue.id === id);
}
