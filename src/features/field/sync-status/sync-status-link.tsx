import { CircleAlert, CloudCheck, CloudOff, Smartphone } from "lucide-react";
import { Link } from "react-router-dom";
import { statusWords } from "#domain/sync/status-words.ts";
import { TONES } from "#ui/tone.ts";
import { useNow } from "#ui/use-now.ts";
import { useSyncSummary } from "#workspace/workspace.ts";

const ICONS = { good: CloudCheck, waiting: Smartphone, alert: CircleAlert };

export function SyncStatusLink() {
  const summary = useSyncSummary();
  const now = useNow();
  if (!summary) return null;

  const { tone, text } = statusWords(summary, now);
  const Icon = tone === "waiting" && summary.problem ? CloudOff : ICONS[tone];
  return (
    <Link to="/sync" className="flex min-h-target min-w-0 items-center rounded-control">
      <span
        className={`flex items-center gap-1.5 rounded-2xl px-3 py-1.5 font-bold text-sm leading-[1rem]
          ${TONES[tone]}`}
      >
        <Icon className="size-4" />
        <span className="sr-only">Sync status: </span>
        <span>
          {/* The last part is kept on one line. */}
          {text.split(/(?<=· )/).map((part) => (
            <span key={part} className="last:inline-block">
              {part}
            </span>
          ))}
        </span>
      </span>
    </Link>
  );
}
