/** "Story County", or "Boone, Greene and Story Counties". */
export function nameCounties(counties: string[]): string {
  if (counties.length === 0) return "";
  const last = counties.at(-1);
  return counties.length > 1
    ? `${counties.slice(0, -1).join(", ")} and ${last} Counties`
    : `${last} County`;
}
