import {
  Ban,
  ClipboardCheck,
  Copy,
  Download,
  Ellipsis,
  Flag,
  Globe,
  Link2,
  Mail,
  Pencil,
  Send,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { isOpen, type OrganizedEvent } from "#domain/events/organized-event.ts";
import { Button } from "#ui/button.tsx";
import { Menu } from "#ui/menu.tsx";
import { shareLink } from "#ui/share-link.ts";
import { useToast } from "#ui/toast.tsx";
import { useCan } from "#workspace/use-can.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { AttendanceExport } from "./attendance-export.tsx";
import { CancelDialog, DeleteDialog, PublishDialog } from "./change-dialogs.tsx";

const DIALOGS = {
  publish: PublishDialog,
  cancel: CancelDialog,
  delete: DeleteDialog,
  export: AttendanceExport,
};

function Go(props: { to: string; icon: typeof Flag; children: string }) {
  return (
    <Button asChild>
      <Link to={props.to}>
        <props.icon className="size-5" />
        {props.children}
      </Link>
    </Button>
  );
}

export function EventActions({ event }: { event: OrganizedEvent }) {
  const { id, visibility, title, precinct_id } = event.plan;
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const precinct = usePhoneQuery((db) => db.precincts.get(precinct_id ?? ""), [precinct_id]);
  const canExport = useCan("people.export", precinct);
  const canInvite = useCan("messages.send", precinct);
  const navigate = useNavigate();
  const toast = useToast();

  const isPublished = visibility === "public" || visibility === "link";
  const isOn = isPublished && !event.is_cancelled;
  const isInUse = event.has_results || event.shifts.some(({ rsvps }) => rsvps.length > 0);
  const page = `/events/${id}`;
  const Open = open && DIALOGS[open];

  const changes = [
    { label: "Make a copy", icon: Copy, onSelect: () => navigate(`/organize/new?copy=${id}`) },
    canExport &&
      isPublished && {
        label: "Export who came",
        icon: Download,
        onSelect: () => setOpen("export"),
      },
    isOn && { label: "Cancel event", icon: Ban, onSelect: () => setOpen("cancel") },
    !isInUse && { label: "Delete event", icon: Trash2, onSelect: () => setOpen("delete") },
  ];
  const more = [
    isPublished && { label: "See its public page", icon: Globe, onSelect: () => navigate(page) },
    ...(event.can_change ? changes : []),
  ].filter((item) => typeof item === "object");

  return (
    <div className="grid grid-cols-2 gap-2 *:last:odd:col-span-full md:flex md:flex-wrap">
      {event.can_change && visibility === "draft" && (
        <Button variant="primary" onClick={() => setOpen("publish")}>
          <Send className="size-5" />
          Publish
        </Button>
      )}
      {isOn && (
        <>
          <Go to={`/roster/${id}`} icon={ClipboardCheck}>
            Roster
          </Go>
          <Go to={`/organize/${id}/launch`} icon={Flag}>
            Launch
          </Go>
          <Button onClick={() => shareLink({ title, url: location.origin + page }, toast)}>
            <Link2 className="size-5" />
            {"share" in navigator ? "Share link" : "Copy link"}
          </Button>
        </>
      )}
      {canInvite && event.shifts.some((shift) => isOpen(event, shift)) && (
        <Go to={`/admin/events/${id}/invite`} icon={Mail}>
          Invite a list
        </Go>
      )}
      {event.can_change && !event.is_cancelled && (
        <Go to={`/organize/${id}/edit`} icon={Pencil}>
          {visibility === "team" ? "Add shifts" : "Edit"}
        </Go>
      )}
      {more.length > 0 && (
        <Menu
          trigger={
            <Button>
              <Ellipsis className="size-5" />
              More
            </Button>
          }
          heading={<p className="font-bold">{title || event.plan.location}</p>}
          items={more}
        />
      )}
      {Open && <Open event={event} onClose={() => setOpen(null)} />}
    </div>
  );
}
