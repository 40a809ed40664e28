/** What an export left out, and what is still to do. */
export function ExportRemarks({ remarks = [] }: { remarks: string[] | undefined }) {
  return [...new Set(remarks)].map((remark) => <p key={remark}>{remark}</p>);
}
