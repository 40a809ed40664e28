import { Card } from "#ui/card.tsx";
import { Pager } from "#ui/pager.tsx";
import { useSendingHolds } from "#widgets/holds/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { AnnouncementForm } from "./announcement-form.tsx";
import { useAnnouncements, useTextsOpening } from "./calls.ts";
import { PastAnnouncement } from "./past-announcement.tsx";

export function AnnouncementsPage() {
  const { query, rows, paging } = useAnnouncements();
  const isSending = rows.some(({ waiting }) => waiting > 0);
  useRefresh(query, isSending);
  const held = useSendingHolds(isSending).data?.map(({ channel }) => channel) ?? [];
  const opening = useTextsOpening();

  return (
    <StaffPage
      title="Announcements"
      about="Write to everyone who agreed to hear from the campaign, or to those of them on a list."
    >
      <AnnouncementForm />
      <Card title="Past announcements">
        <Answer
          query={query}
          failure="Failed to load announcements"
          empty="None has been sent yet."
        >
          {() => (
            <ul aria-label="Past announcements" className="divide-y divide-line">
              {rows.map((announcement) => (
                <PastAnnouncement
                  key={announcement.id}
                  announcement={announcement}
                  held={held}
                  opening={opening}
                />
              ))}
            </ul>
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
    </StaffPage>
  );
}
