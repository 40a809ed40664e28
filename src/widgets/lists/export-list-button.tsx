import { Download, House, Printer, Users } from "lucide-react";
import { useState } from "react";
import { householdsFile, type ListRequest, peopleFile } from "#backend/list-export.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import type { Filter } from "#domain/lists/filter.ts";
import { Button } from "#ui/button.tsx";
import { Menu } from "#ui/menu.tsx";
import { ExportDialog } from "#widgets/staff/export-dialog.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { LabelsDialog } from "./labels-dialog.tsx";

const LAYOUTS = [
  { layout: "people", label: "People, as CSV", icon: Users },
  { layout: "households", label: "Households, as CSV", icon: House },
  { layout: "labels", label: "Mailing Labels", icon: Printer },
] as const;

type Chosen = { layout: (typeof LAYOUTS)[number]["layout"]; request: ListRequest };

/** `name` goes into the log and the file's name. */
export function ExportListButton({ filter, name }: { filter: Filter; name: string }) {
  const [chosen, setChosen] = useState<Chosen | null>(null);
  if (!useCanOnOwnGround("people.export")) return null;

  const close = () => setChosen(null);
  const items = LAYOUTS.map(({ layout, ...item }) => ({
    ...item,
    onSelect() {
      const id = crypto.randomUUID();
      setChosen({ layout, request: { id, filter, name, homeState: mapSettings.state } });
    },
  }));
  const description = name ? `One CSV file, for “${name}”.` : "One CSV file.";

  return (
    <>
      <Menu
        heading={<span className="text-muted">Export this list</span>}
        items={items}
        trigger={
          <Button>
            <Download className="size-5" />
            Export
          </Button>
        }
      />
      {chosen?.layout === "people" && (
        <ExportDialog
          title="Export people"
          description={description}
          file={(ask) => peopleFile(ask, chosen.request)}
          onClose={close}
        >
          Each person has a line. Beside each number and e-mail address is whether they have opted
          out: check it before you call, text or write.
        </ExportDialog>
      )}
      {chosen?.layout === "households" && (
        <ExportDialog
          title="Export for a mail house"
          description={description}
          file={(ask) => householdsFile(ask, chosen.request)}
          onClose={close}
        >
          Each household has one line, with its mailing address if it has one. Those known to have
          died or moved, or marked do not mail or do not contact, are left out.
        </ExportDialog>
      )}
      {chosen?.layout === "labels" && <LabelsDialog request={chosen.request} onClose={close} />}
    </>
  );
}
