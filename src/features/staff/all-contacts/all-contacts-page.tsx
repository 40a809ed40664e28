import { Download, Eraser } from "lucide-react";
import { useState } from "react";
import { formatPercent, percent, type Results } from "#domain/figures/results.ts";
import { Button } from "#ui/button.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { ErasePersonDialog } from "#widgets/people/erase-person-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { ExportDialog } from "#widgets/staff/export-dialog.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCan, useCanOnOwnGround, useOwnCounties } from "#workspace/use-can.ts";
import { useContactTotals } from "./calls.ts";
import { ContactSearch } from "./contact-search.tsx";
import { contactsFile } from "./contacts-file.ts";

function Totals({ total_contacts, invites_sent, conversions }: Results) {
  const stats = [
    { label: "Contacts", value: total_contacts },
    { label: "Invited", value: invites_sent },
    { label: "Joined", value: conversions },
    { label: "Conversion Rate", value: formatPercent(percent(conversions, invites_sent)) },
  ];
  return <Stats stats={stats} className="grid-cols-2 md:grid-cols-4" />;
}

export function AllContactsPage() {
  const [dialog, setDialog] = useState<"erase" | "export" | null>(null);
  const close = () => setDialog(null);
  const totals = useContactTotals();
  const canErase = useCan("people.erase");
  const canExport = useCanOnOwnGround("people.export");
  const whose = useOwnCounties() ? "In your counties, whoever added them." : "Of every supporter.";

  return (
    <StaffPage
      title="All contacts"
      about={`${whose} The conversion rate is the share of the invited who joined.`}
      actions={
        <>
          {canErase && (
            <Button onClick={() => setDialog("erase")}>
              <Eraser className="size-5" />
              Erase a person
            </Button>
          )}
          {canExport && (
            <Button variant="primary" onClick={() => setDialog("export")}>
              <Download className="size-5" />
              Export CSV
            </Button>
          )}
        </>
      }
    >
      <Answer query={totals} failure="Failed to load the totals">
        {(figures) => <Totals {...figures} />}
      </Answer>
      <ContactSearch />
      {dialog === "erase" && <ErasePersonDialog onClose={close} />}
      {dialog === "export" && (
        <ExportDialog
          title="Export all contacts"
          description="One CSV file, whatever the filters."
          file={contactsFile}
          onClose={close}
        >
          The “Do not contact” column covers the owner’s mark and any opt-out. Other columns give
          each channel’s standing.
        </ExportDialog>
      )}
    </StaffPage>
  );
}
