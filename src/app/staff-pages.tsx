import {
  CalendarDays,
  ChartColumn,
  DoorOpen,
  Handshake,
  Inbox,
  LayoutDashboard,
  ListChecks,
  MapIcon,
  Newspaper,
  Settings,
  Target,
  Users,
  Vote,
} from "lucide-react";
import type { ReactElement } from "react";
import type { Permission } from "#domain/accounts/permissions.ts";
import { ReferralCard } from "#features/field/dashboard/referral-card.tsx";
import { StaffTurfPage } from "#features/field/turf/staff-turf-page.tsx";
import { AccountsPage } from "#features/staff/accounts/accounts-page.tsx";
import { LogPage } from "#features/staff/accounts/log-page.tsx";
import { QuietPhones } from "#features/staff/accounts/quiet-phones.tsx";
import { AllContactsPage } from "#features/staff/all-contacts/all-contacts-page.tsx";
import { UnplacedPage } from "#features/staff/all-contacts/unplaced-page.tsx";
import { AnalyticsPage } from "#features/staff/analytics/analytics-page.tsx";
import { EventResults } from "#features/staff/analytics/event-results.tsx";
import { WaitingApplications } from "#features/staff/captains/waiting-applications.tsx";
import type { Page, Section } from "#features/staff/command-center/pages.ts";
import { DoNotWalkPage } from "#features/staff/do-not-walk/do-not-walk-page.tsx";
import { DoorResultsPage } from "#features/staff/door-results/door-results-page.tsx";
import { ScriptPage } from "#features/staff/door-script/script-page.tsx";
import { BoardPage } from "#features/staff/election-day/board-page.tsx";
import { ErrandsPage } from "#features/staff/errands/errands-page.tsx";
import { InvitePage } from "#features/staff/events/invite-page.tsx";
import { StaffEventsPage } from "#features/staff/events/list-pages.tsx";
import { GoalsPage } from "#features/staff/goals/goals-page.tsx";
import { GuidePage } from "#features/staff/how-to-vote/guide-page.tsx";
import { InboxPage } from "#features/staff/inbox/inbox-page.tsx";
import { ListPage, NewList } from "#features/staff/lists/list-page.tsx";
import { ListsPage } from "#features/staff/lists/lists-page.tsx";
import { AnnouncementForm } from "#features/staff/messages/announcement-form.tsx";
import { AnnouncementsPage } from "#features/staff/messages/announcements-page.tsx";
import { InvitationsPage } from "#features/staff/messages/invitations-page.tsx";
import { MessagesPage } from "#features/staff/messages/messages-page.tsx";
import { ArticlesPage } from "#features/staff/news/articles-page.tsx";
import { CampaignsPage } from "#features/staff/organizing/campaign-list.tsx";
import { OrganizingPage } from "#features/staff/organizing/organizing-page.tsx";
import { PrecinctsPage } from "#features/staff/organizing/precincts-page.tsx";
import { CampaignFigures } from "#features/staff/overview/campaign-figures.tsx";
import { Checklist } from "#features/staff/overview/checklist.tsx";
import { PeopleImportPage } from "#features/staff/people-import/import-page.tsx";
import { PeoplePage } from "#features/staff/people-search/people-page.tsx";
import { PersonPage } from "#features/staff/person/person-page.tsx";
import { BankPage } from "#features/staff/phone-banks/bank-page.tsx";
import { BanksPage } from "#features/staff/phone-banks/banks-page.tsx";
import { QuizzesPage } from "#features/staff/quiz-editor/quizzes-page.tsx";
import { ReportPage } from "#features/staff/report/report-page.tsx";
import { DifferentPage, LinkedPage } from "#features/staff/review-queue/decided-pages.tsx";
import { ReviewPage } from "#features/staff/review-queue/review-page.tsx";
import { VolunteersPage } from "#features/staff/volunteers/volunteers-page.tsx";
import { VoterListPage } from "#features/staff/voter-list/list-page.tsx";
import { VotedFileButton } from "#features/staff/voter-list/voted-file-button.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";

function page(path: string, label: string, needs: Permission, element: ReactElement): Page {
  return { path, label, needs, element };
}

/** A page that the navigation does not name. */
function inner(path: string, needs: Permission, element: ReactElement): Page {
  return { path, needs, element };
}

const OVERVIEW = (
  <ReportPage above={<Checklist />}>
    <CampaignFigures />
  </ReportPage>
);

const ANALYTICS = (
  <AnalyticsPage>
    <QuietPhones />
  </AnalyticsPage>
);

const ORGANIZING = (
  <OrganizingPage>
    <WaitingApplications />
    <ReferralCard />
  </OrganizingPage>
);

const EVENT_RESULTS = (
  <StaffPage title="Event results">
    <EventResults />
  </StaffPage>
);

/** Every page under `/admin`, as the navigation lists them. The routes are made from it too. */
export const SECTIONS: Section[] = [
  { icon: LayoutDashboard, pages: [page("", "Overview", "figures.read", OVERVIEW)] },
  { icon: Target, pages: [page("goals", "Goals", "figures.read", <GoalsPage />)] },
  { icon: ChartColumn, pages: [page("analytics", "Analytics", "figures.read", ANALYTICS)] },
  { icon: Inbox, pages: [page("inbox", "Inbox", "inbox.manage", <InboxPage />)] },
  { icon: MapIcon, pages: [page("precincts", "Precincts", "figures.read", <PrecinctsPage />)] },
  { icon: Handshake, pages: [page("organizing", "Organizing", "figures.read", ORGANIZING)] },
  {
    group: "People and lists",
    icon: Users,
    pages: [
      page("people", "People", "people.read", <PeoplePage />),
      inner("people/:id", "people.read", <PersonPage />),
      page("lists", "Lists", "lists.manage", <ListsPage />),
      inner("lists/new", "lists.manage", <NewList />),
      inner("lists/:id", "lists.manage", <ListPage />),
      page("doors/list", "Voter list", "voters.import", <VoterListPage />),
      page("people/import", "Import people", "voters.import", <PeopleImportPage />),
    ],
  },
  {
    group: "Doors and calls",
    icon: DoorOpen,
    pages: [
      page("doors/turf/*", "Turf", "turf.manage", <StaffTurfPage />),
      page("calls", "Phone banks", "calls.manage", <BanksPage />),
      inner("calls/:id", "calls.manage", <BankPage />),
      page("doors/script/*", "Scripts", "figures.read", <ScriptPage />),
      page("doors/results", "Door results", "figures.read", <DoorResultsPage />),
      page("doors/do-not-walk", "Do Not Walk", "doors.review", <DoNotWalkPage />),
    ],
  },
  {
    group: "Volunteer work",
    icon: CalendarDays,
    pages: [
      page("volunteers", "Volunteers", "people.read", <VolunteersPage />),
      { ...page("events", "Events", "events.manage", <StaffEventsPage />), alsoUnder: "/organize" },
      inner("events/:eventId/invite", "messages.send", <InvitePage Form={AnnouncementForm} />),
      page("events/results", "Event results", "figures.read", EVENT_RESULTS),
      page("errands", "Errands", "errands.manage", <ErrandsPage />),
    ],
  },
  {
    group: "Voting",
    icon: Vote,
    pages: [
      page(
        "voting/board",
        "Election day",
        "lists.manage",
        <BoardPage LoadFile={VotedFileButton} />,
      ),
      page("voting/guide", "How to vote", "content.edit", <GuidePage />),
    ],
  },
  {
    group: "News",
    icon: Newspaper,
    pages: [
      page("news/articles", "Articles", "content.edit", <ArticlesPage />),
      page("manage/announcements", "Announcements", "messages.send", <AnnouncementsPage />),
      page("news/quizzes/*", "Quizzes", "quizzes.edit", <QuizzesPage />),
    ],
  },
  {
    group: "Cleanup",
    icon: ListChecks,
    pages: [
      page("people/review", "Possible matches", "people.manage", <ReviewPage />),
      page("people/linked", "Linked records", "people.manage", <LinkedPage />),
      page("people/different", "Different people", "people.manage", <DifferentPage />),
      page("manage/unplaced", "Unplaced contacts", "contacts.manage", <UnplacedPage />),
    ],
  },
  {
    group: "Admin",
    icon: Settings,
    pages: [
      page("manage/accounts", "Accounts", "accounts.read", <AccountsPage />),
      page("manage/invitations", "Invitations", "accounts.manage", <InvitationsPage />),
      page("manage/campaigns", "Campaigns", "messages.send", <CampaignsPage />),
      page("manage/contacts", "All contacts", "contacts.manage", <AllContactsPage />),
      page("manage/messages", "Messages", "messages.manage", <MessagesPage />),
      page("manage/log", "Log", "audit_log.read", <LogPage />),
    ],
  },
];

/** Addresses that are no longer pages, and where each leads. */
export const MOVED = {
  doors: "doors/results",
  voting: "voting/board",
  news: "news/articles",
  manage: "manage/accounts",
  "manage/people": "manage/accounts",
  "manage/duplicates": "people/review",
};
