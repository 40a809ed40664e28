import {
  BellRing,
  GraduationCap,
  Link2,
  type LucideIcon,
  Mail,
  Megaphone,
  MessageSquareText,
  PartyPopper,
  Phone,
  Share2,
  UserPlus,
} from "lucide-react";
import { findOnboardingIssue } from "#campaign/onboarding-issues.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { contactHistory, type HistoryEntry } from "#domain/contacts/contact-history.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { listQuizzes } from "#store/quiz-queries.ts";
import { Card } from "#ui/card.tsx";
import { Loading } from "#ui/loading.tsx";
import { TONES } from "#ui/tone.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";

const ICONS: Record<string, LucideIcon> = {
  added: UserPlus,
  reminder: BellRing,
  issue: Megaphone,
  quiz: GraduationCap,
  call: Phone,
  text: MessageSquareText,
  share: Share2,
  copy: Link2,
  joined: PartyPopper,
};

const STATE_TONES = { done: TONES.plain, waiting: TONES.waiting, failed: TONES.alert };

function Entry({ kind, title, detail, at, state }: HistoryEntry) {
  const Icon = ICONS[kind] ?? Mail;
  return (
    <li className="flex items-start gap-3 py-3 first:pt-0 last:pb-0">
      <span className={`rounded-full p-2.5 ${kind === "joined" ? TONES.good : STATE_TONES[state]}`}>
        <Icon className="size-5" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3">
          <strong>{title}</strong>
          {at && (
            <time dateTime={at} className="text-muted text-sm">
              {formatDate(at)}
            </time>
          )}
        </p>
        {detail && <p className="text-muted">{detail}</p>}
      </div>
    </li>
  );
}

export function HistoryTab({ contact }: { contact: Contact }) {
  const outbox = usePhoneQuery((db) => db.outbox.toArray());
  const quizzes = usePhoneQuery(listQuizzes);
  if (!outbox || !quizzes) return <Loading />;

  const titleOf = (id: string) =>
    findOnboardingIssue(id)?.title ?? quizzes.find((quiz) => quiz.id === id)?.quiz_title;
  return (
    <Card>
      <ol aria-label="Interaction History" className="divide-y divide-line">
        {contactHistory(contact, outbox, titleOf).map((entry) => (
          <Entry key={`${entry.title} ${entry.at} ${entry.detail}`} {...entry} />
        ))}
      </ol>
    </Card>
  );
}
