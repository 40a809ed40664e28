import { formatCount } from "#domain/formats/text.ts";
import { LEFT_OUT_OF_BULK } from "#domain/messages/bulk-invitation.ts";

export function LeftOut({ reasons }: { reasons: Array<[reason: string, count: number]> }) {
  if (reasons.length === 0) return null;
  return (
    <div>
      <p className="font-bold">
        Left out: {formatCount(reasons.reduce((sum, [, count]) => sum + count, 0))}
      </p>
      <ul aria-label="Left out" className="list-disc pl-5 text-muted">
        {reasons.map(([reason, count]) => (
          <li key={reason}>
            {formatCount(count)} {LEFT_OUT_OF_BULK[reason] ?? reason}
          </li>
        ))}
      </ul>
    </div>
  );
}
