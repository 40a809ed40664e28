import { CloudDownload, SearchX, UserPlus, Users } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import { formatCount, plural } from "#domain/text.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { TextField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { FixDialog, isFixable } from "#widgets/fix-dialog.tsx";
import { useSyncSummary } from "#widgets/workspace.ts";
import { ContactList } from "./contact-list.tsx";
import { DeleteContactDialog } from "./delete-contact-dialog.tsx";
import { EditContactDialog } from "./edit-contact-dialog.tsx";
import { useContactSearch } from "./use-contact-search.ts";

function NoContactsYet() {
  const summary = useSyncSummary();
  if (!summary || (summary.lastSyncedAt === null && !summary.problem)) return <Loading />;

  const action = (
    <Button asChild variant="primary">
      <Link to="/capture">
        <UserPlus className="size-5" />
        Sign someone up
      </Link>
    </Button>
  );
  return summary.lastSyncedAt === null ? (
    <EmptyState icon={CloudDownload} title="Your contacts have not arrived yet" action={action}>
      They come with the first sync. You can add new people meanwhile.
    </EmptyState>
  ) : (
    <EmptyState icon={Users} title="No contacts found." action={action}>
      Everyone you sign up appears here, with or without signal.
    </EmptyState>
  );
}

function EditOrFix({ listed, onClose }: { listed: ListedContact | null; onClose(): void }) {
  const delivery = listed?.delivery;
  return delivery?.state === "needs-attention" && isFixable(delivery.refused) ? (
    <FixDialog refused={delivery.refused} onClose={onClose} />
  ) : (
    <EditContactDialog contact={listed?.contact ?? null} onClose={onClose} />
  );
}

export function ContactsPage() {
  const [query, setQuery] = useState("");
  const [editing, setEditing] = useState<ListedContact | null>(null);
  const [deleting, setDeleting] = useState<ListedContact | null>(null);
  const search = useContactSearch(query);
  if (!search) return <Loading />;

  const { total, found } = search;
  return (
    <div className="grid grid-cols-1 gap-3">
      <PageHeading title="My contacts">
        <p role="status" className="text-muted">
          {found.length < total && `${formatCount(found.length)} of `}
          {plural(total, "contact")}
        </p>
      </PageHeading>

      {total === 0 ? (
        <NoContactsYet />
      ) : (
        <TextField
          label="Search"
          type="search"
          placeholder="Name, e-mail or number"
          autoComplete="off"
          value={query}
          onChange={setQuery}
        />
      )}
      {found.length > 0 && (
        <ContactList contacts={found} onEdit={setEditing} onDelete={setDeleting} />
      )}
      {total > 0 && found.length === 0 && (
        <EmptyState icon={SearchX} title="No contacts found.">
          Try fewer letters.
        </EmptyState>
      )}

      <EditOrFix listed={editing} onClose={() => setEditing(null)} />
      {deleting && <DeleteContactDialog listed={deleting} onClose={() => setDeleting(null)} />}
    </div>
  );
}
