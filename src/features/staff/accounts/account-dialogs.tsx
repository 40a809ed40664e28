import { useState } from "react";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { DeviceList } from "#widgets/devices/device-list.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import { ACCOUNTS, type Account, deactivateAccount, reactivateAccount, setRole } from "./calls.ts";
import { type Heir, HeirPicker } from "./heir-picker.tsx";

export type AccountDialogProps = { account: Account; onClose(): void };

const STAFF: Heir = {
  id: undefined,
  name: "Staff",
  about: "They wait on this page until you hand them on",
};

function OwnAccountWarning() {
  return (
    <Notice tone="waiting">
      This is your own account. You will lose the Command Center, and only another staff member can
      give it back.
    </Notice>
  );
}

export function RoleDialog({ account: { user_id, name, role }, onClose }: AccountDialogProps) {
  const isOwn = useWorkspace().session.userId === user_id;
  const isPromotion = role !== "staff";
  const becomes = isPromotion ? "staff" : "an activist";
  const newRole = isPromotion ? "staff" : "activist";
  return (
    <ActionDialog
      changes={ACCOUNTS}
      title={`Make ${name} ${becomes}?`}
      description={
        isPromotion
          ? "Staff see and export every contact, write to the campaign's lists, and change anyone's role. Each of their devices first asks for a code from their e-mail."
          : "They lose the Command Center, and keep their own contacts and any precinct that they captain."
      }
      confirm={`Make ${newRole}`}
      call={setRole(user_id, newRole)}
      done={() => ({ title: `${name} is now ${becomes}` })}
      onClose={onClose}
    >
      {isOwn && <OwnAccountWarning />}
    </ActionDialog>
  );
}

export function DeactivateDialog({ account, onClose }: AccountDialogProps) {
  const { user_id, name, campaign_contacts, personal_contacts } = account;
  const { userId, email } = useWorkspace().session;
  const isOwn = userId === user_id;
  const [heir, setHeir] = useState(STAFF);
  return (
    <ActionDialog
      changes={ACCOUNTS}
      title={`Deactivate ${name}?`}
      description={
        "They lose their access, role, counties and precincts, and mail that they asked for is stopped. " +
        "Their phone's next sync clears it, and holds its new contacts for staff."
      }
      confirm="Deactivate"
      variant="danger"
      call={deactivateAccount(user_id, heir.id)}
      done={() => ({ title: `${name} is deactivated` })}
      onClose={onClose}
    >
      {isOwn && <OwnAccountWarning />}
      {campaign_contacts === 0 ? (
        <p>They have none of the campaign's contacts to hand on.</p>
      ) : (
        <HeirPicker
          legend={`Hand their ${plural(campaign_contacts, "campaign contact")} to`}
          usual={isOwn ? [STAFF] : [STAFF, { id: userId, name: "Me", about: email }]}
          exceptId={user_id}
          value={heir}
          onChange={setHeir}
        />
      )}
      {personal_contacts > 0 && (
        <Notice tone="plain">
          Their {plural(personal_contacts, "personal contact")} will go to nobody, and be left out
          of the campaign's lists unless they are reactivated.
        </Notice>
      )}
    </ActionDialog>
  );
}

export function ReactivateDialog({ account: { user_id, name }, onClose }: AccountDialogProps) {
  return (
    <ActionDialog
      changes={ACCOUNTS}
      title={`Reactivate ${name}?`}
      description={
        "They come back as an activist, with their personal contacts and any that are still held. " +
        "Contacts that were handed on stay where they are."
      }
      confirm="Reactivate"
      call={reactivateAccount(user_id)}
      done={() => ({ title: `${name} is active again` })}
      onClose={onClose}
    />
  );
}

export function DevicesDialog({ account: { user_id, name }, onClose }: AccountDialogProps) {
  return (
    <Dialog
      title={`Devices of ${name}`}
      description="Sign out one that is lost. They keep their account, and can sign in again."
      onClose={onClose}
      actions={<Button onClick={onClose}>Done</Button>}
    >
      <DeviceList userId={user_id} />
    </Dialog>
  );
}
