import { ArrowLeft, CloudDownload, UserX } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, Navigate, useNavigate, useParams } from "react-router-dom";
import { findOwnContact, type ListedContact } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { useToast } from "#ui/toast.tsx";
import { DeleteContactDialog } from "#widgets/contacts/delete-contact-dialog.tsx";
import { EditContactDialog } from "#widgets/contacts/edit-contact-dialog.tsx";
import { usePhoneQuery, useSyncSummary } from "#workspace/workspace.ts";
import { ContactHeader } from "./contact-header.tsx";
import { HistoryTab } from "./history-tab.tsx";
import { ProfileTab } from "./profile-tab.tsx";
import { ReachOut } from "./reach-out.tsx";
import { ShareTab } from "./share-tab.tsx";
import { VoterListCard } from "./voter-list-card.tsx";

const LIST = "/dashboard/contacts";

const TABS = {
  profile: "Profile & Interests",
  share: "Share Content",
  history: "Interaction History",
};

const PANELS = { profile: ProfileTab, share: ShareTab, history: HistoryTab };

function Back() {
  return (
    <Button asChild variant="quiet" className="px-2!">
      <Link to={LIST} state="back">
        <ArrowLeft className="size-5" />
        My Network
      </Link>
    </Button>
  );
}

function Found({ listed }: { listed: ListedContact }) {
  const { contact } = listed;
  const [tab, setTab] = useState<keyof typeof TABS>("profile");
  const [dialog, setDialog] = useState<"edit" | "delete" | null>(null);
  const navigate = useNavigate();
  const close = () => setDialog(null);
  const Panel = PANELS[tab];

  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 lg:grid-cols-[22rem_minmax(0,1fr)]">
      <div className="-my-2 -ml-2 lg:col-span-2">
        <Back />
      </div>
      <div className="grid grid-cols-1 gap-3">
        <ContactHeader
          listed={listed}
          onEdit={() => setDialog("edit")}
          onDelete={() => setDialog("delete")}
        />
        <ReachOut contact={contact} />
        <VoterListCard listed={listed} onEdit={() => setDialog("edit")} />
      </div>
      <Tabs tabs={TABS} current={tab} onChange={setTab}>
        <Panel contact={contact} />
      </Tabs>

      <EditContactDialog listed={dialog === "edit" ? listed : null} onClose={close} />
      {dialog === "delete" && (
        <DeleteContactDialog
          listed={listed}
          onClose={close}
          onDeleted={() => navigate(LIST, { replace: true })}
        />
      )}
    </div>
  );
}

function Unreadable() {
  const toast = useToast();
  useEffect(() => void toast({ title: "Failed to load contact details", tone: "alert" }), []);
  return <Navigate to="/dashboard" replace />;
}

export function ContactPage() {
  const { contactId = "" } = useParams();
  const listed = usePhoneQuery(
    (db) => findOwnContact(db, contactId).catch(() => "unreadable" as const),
    [contactId],
  );
  const summary = useSyncSummary();

  if (listed === "unreadable") return <Unreadable />;
  if (listed) return <Found key={listed.contact.id} listed={listed} />;
  if (listed === undefined || !summary) return <Loading />;
  if (summary.lastSyncedAt !== null) {
    return (
      <EmptyState icon={UserX} heading="h1" title="Contact not found" action={<Back />}>
        They may have been deleted, or belong to someone else's network.
      </EmptyState>
    );
  }
  if (!summary.problem) return <Loading />;
  return (
    <EmptyState
      icon={CloudDownload}
      heading="h1"
      title="This contact has not arrived yet"
      action={<Back />}
    >
      Your contacts come with the first sync.
    </EmptyState>
  );
}
