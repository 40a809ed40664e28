import { Card } from "#ui/card.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { DeviceList } from "#widgets/devices/device-list.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useAccount } from "./calls.ts";
import { EmailCard } from "./email-card.tsx";
import { HomeCard } from "./home-card.tsx";
import { LanguagesCard } from "./languages-card.tsx";
import { MessagesCard } from "./messages-card.tsx";
import { NameCard } from "./name-card.tsx";
import { OrganizerCard } from "./organizer-card.tsx";
import { OwnDataCard } from "./own-data-card.tsx";
import { PasswordCard } from "./password-card.tsx";

export function MyAccountPage() {
  const account = useAccount();
  const saved = account.data;

  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3">
      <PageHeading title="My Account" />
      <p className="text-muted">Unlike the rest of the app, this page needs a connection.</p>
      <QueryError title="Your account could not be fetched" query={account} />
      {!saved && !account.error && <Loading />}
      {saved && (
        <>
          <OrganizerCard />
          <EmailCard />
          <NameCard profile={saved.profile} />
          <HomeCard home={saved.home} />
          <MessagesCard phone={saved.profile.phone} />
          <LanguagesCard profile={saved.profile} />
          <PasswordCard />
          <Card title="Signed-in devices">
            <DeviceList userId={saved.profile.user_id} />
          </Card>
          <OwnDataCard />
        </>
      )}
    </div>
  );
}
