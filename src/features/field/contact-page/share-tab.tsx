import { GraduationCap, Megaphone } from "lucide-react";
import { useState } from "react";
import { INTEREST_IDS } from "#campaign/interests.ts";
import { issues } from "#campaign/issues.ts";
import { findOnboardingIssue } from "#campaign/onboarding-issues.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { profileOf, whyNotEmail } from "#domain/contacts/contact-profile.ts";
import { interactionsWith } from "#domain/messages/contact-emails.ts";
import { hasHadEnoughShares } from "#domain/messages/share-limits.ts";
import { listQuizzes } from "#store/quiz-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { useNow } from "#ui/use-now.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { type Shareable, ShareDialog, type Shared } from "./share-dialog.tsx";

const OFFERS = [
  {
    kind: "issue",
    label: "Share Issue",
    icon: Megaphone,
    title: "An issue",
    words: "Where the campaign stands on something that they care about.",
  },
  {
    kind: "quiz",
    label: "Share Quiz",
    icon: GraduationCap,
    title: "A quiz",
    words: "A few questions to start a conversation.",
  },
] as const;

/** Those that they care about come first. */
function issuesFor(contact: Contact): Shareable[] {
  const profile = profileOf(contact, INTEREST_IDS);
  const theirs = INTEREST_IDS.filter((issue) => profile[`interest_${issue}`]);
  const ids = new Set([...theirs, ...issues.map(({ id }) => id), ...INTEREST_IDS]);
  return [...ids]
    .flatMap((id) => findOnboardingIssue(id) ?? [])
    .map((issue) =>
      theirs.includes(issue.id) ? { ...issue, title: `${issue.title} (their interest)` } : issue,
    );
}

export function ShareTab({ contact }: { contact: Contact }) {
  const [sharing, setSharing] = useState<Shared | null>(null);
  const quizzes = usePhoneQuery(listQuizzes);
  const outbox = usePhoneQuery((db) => db.outbox.toArray());
  const interactions = interactionsWith(contact, outbox ?? []);
  const hasHadEnough = hasHadEnoughShares(interactions, useNow());
  const obstacle = whyNotEmail(contact);
  if (obstacle) return <Notice tone="plain">{obstacle}</Notice>;

  const items = {
    issue: issuesFor(contact),
    quiz: quizzes?.map((quiz) => ({ ...quiz, title: quiz.quiz_title })) ?? [],
  };
  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
      {hasHadEnough && (
        <Notice tone="plain" className="col-span-full">
          Three issues or quizzes a week is the limit for one person. You can share another once the
          first of them is a week old.
        </Notice>
      )}
      {OFFERS.map(({ kind, label, icon: Icon, title, words }) => (
        <Card key={kind} title={title} className="flex flex-col">
          <p className="mb-3 flex-1 text-muted">
            {quizzes && items[kind].length === 0 ? "There is none on this phone yet." : words}
          </p>
          <Button
            variant="primary"
            disabled={hasHadEnough || items[kind].length === 0}
            onClick={() => setSharing(kind)}
          >
            <Icon className="size-5" />
            {label}
          </Button>
        </Card>
      ))}
      {sharing && (
        <ShareDialog
          contact={contact}
          interactions={interactions}
          kind={sharing}
          items={items[sharing]}
          onClose={() => setSharing(null)}
        />
      )}
    </div>
  );
}
