import { ACTIVITY_LABELS, type ActivityStatus } from "#domain/precincts/precinct.ts";

export function ActivityKey({ status }: { status: ActivityStatus }) {
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap">
      <span
        className="size-3.5 rounded-full border border-edge"
        style={{ background: `var(--map-${status})` }}
      />
      {ACTIVITY_LABELS[status]}
    </span>
  );
}

export function Legend() {
  return (
    <details className="text-sm">
      <summary className="flex min-h-target cursor-pointer flex-wrap items-center gap-x-3 font-bold">
        <ActivityKey status="active" />
        <ActivityKey status="developing" />
        <ActivityKey status="inactive" />
        <span className="font-normal underline">What's this?</span>
      </summary>
      <p className="pb-2 text-muted">
        An active precinct has 3 supporters who live there or captain it, and 10 contacts. A
        developing one has 1 such supporter, or 5 contacts.
      </p>
    </details>
  );
}
