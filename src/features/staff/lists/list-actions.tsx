import { Copy, Ellipsis, Footprints, Mail, Phone, Snowflake, Tag, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import type { SavedList } from "#domain/lists/saved-list.ts";
import { Button } from "#ui/button.tsx";
import { Menu } from "#ui/menu.tsx";
import { ExportListButton } from "#widgets/lists/export-list-button.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { DeleteDialog, FreezeDialog } from "./keeping-dialogs.tsx";
import { ListState } from "./list-state.tsx";
import { newListPath } from "./lists-path.ts";
import { TagDialog } from "./tag-dialog.tsx";

const DIALOGS = {
  tag: TagDialog,
  freeze: FreezeDialog,
  delete: DeleteDialog,
};

/** What can be done with a saved list. */
export function ListActions({ list, isDisabled }: { list: SavedList; isDisabled: boolean }) {
  const [asking, setAsking] = useState<keyof typeof DIALOGS | null>(null);
  const navigate = useNavigate();
  const canWrite = useCanOnOwnGround("messages.send");
  const Asking = asking && DIALOGS[asking];
  const ask = (dialog: keyof typeof DIALOGS) => () => setAsking(dialog);

  const items = [
    { label: list.frozen_at ? "Freeze Again" : "Freeze", icon: Snowflake, onSelect: ask("freeze") },
    { label: "Copy", icon: Copy, onSelect: () => void navigate(newListPath({ copy: list.id })) },
    { label: "Delete", icon: Trash2, onSelect: ask("delete") },
  ];
  const more = (
    <Button>
      <Ellipsis className="size-5" />
      More
    </Button>
  );

  return (
    <div inert={isDisabled} className="flex flex-wrap gap-2 *:grow inert:opacity-50">
      <Button variant="primary" asChild>
        <Link to={`/admin/doors/turf/all?list=${list.id}`}>
          <Footprints className="size-5" />
          Cut Turf
        </Link>
      </Button>
      <Button asChild>
        <Link to={`/admin/calls?list=${list.id}`}>
          <Phone className="size-5" />
          Call Them
        </Link>
      </Button>
      {canWrite && (
        <Button asChild>
          <Link to={`/admin/manage/announcements?list=${list.id}`}>
            <Mail className="size-5" />
            Write to Them
          </Link>
        </Button>
      )}
      <Button onClick={ask("tag")}>
        <Tag className="size-5" />
        Tag
      </Button>
      <ExportListButton filter={{ in_list: list.id }} name={list.name} />
      {list.can_change && <Menu trigger={more} heading={<ListState list={list} />} items={items} />}
      {Asking && <Asking list={list} onClose={() => setAsking(null)} />}
    </div>
  );
}
