import { useState } from "react";
import { lockBooth } from "#backend/booth-lock.ts";
import { device } from "#backend/device.ts";
import type { BoothMode } from "#domain/booth/lock.ts";
import { checkPinForm, type PinForm } from "#domain/booth/pin.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { Notice } from "#ui/notice.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import { SecretField } from "./secret-field.tsx";

const WORDS = {
  kiosk: { title: "Start the kiosk", submitLabel: "Lock and start" },
  helper: { title: "Lend this phone", submitLabel: "Lock and lend" },
};

type LockDialogProps = { mode: BoothMode; event: CampaignEvent; onClose(): void };

export function LockDialog({ mode, event, onClose }: LockDialogProps) {
  const { session } = useWorkspace();
  const [form, setForm] = useState<PinForm>({ pin: "", again: "" });
  const bind = (field: keyof PinForm) => ({
    inputMode: "numeric" as const,
    value: form[field],
    onChange: (value: string) => setForm({ ...form, [field]: value }),
  });

  return (
    <FormDialog
      {...WORDS[mode]}
      description="Choose a PIN of 4 to 8 digits. Until you type it, the app shows nothing but the form."
      failure="Not locked"
      checked={checkPinForm(form)}
      isChanged={false}
      onSave={({ pin }) => lockBooth(device.sessions, { mode, event }, pin)}
      onClose={onClose}
    >
      {({ errors }) => (
        <>
          {session.sharedTab && (
            <Notice tone="waiting">
              <strong>Keep this tab open.</strong> You signed in on a shared device, so closing it
              ends the booth and signs you out. Unsent sign-ups then wait here until you sign in
              again.
            </Notice>
          )}
          <SecretField label="PIN" error={errors.pin} {...bind("pin")} />
          <SecretField label="PIN again" error={errors.again} {...bind("again")} />
          <p className="text-muted text-sm">
            If you forget it, your account's password unlocks, once there is signal. To keep people
            out of this device's other apps too, turn on Guided Access (iPad, iPhone) or app pinning
            (Android).
          </p>
        </>
      )}
    </FormDialog>
  );
}
