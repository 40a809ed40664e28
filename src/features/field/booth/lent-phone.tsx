import { type ComponentType, useState } from "react";
import { changeBooth } from "#backend/booth-lock.ts";
import { device } from "#backend/device.ts";
import { boothWording } from "#campaign/booth-wording.ts";
import { type BoothLock, checkHelperForm, type Helper } from "#domain/booth/lock.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { formatCount } from "#domain/formats/text.ts";
import { countByHelper } from "#store/contact-queries.ts";
import { unfinishedTurn } from "#store/drafts.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { useNoAutofill } from "#ui/use-no-autofill.ts";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useUnhurriedQuery, useWorkspace } from "#workspace/workspace.ts";
import { UnlockButton } from "./unlock-dialog.tsx";

type HelperAtEvent = { event: CampaignEvent; helper: Helper };

const handTo = (helper: Helper | undefined) => changeBooth(device.sessions, { helper });

function Welcome({ event }: { event: CampaignEvent }) {
  const { db } = useWorkspace();
  const [name, setName] = useState("");
  const { errors, submit } = useCheckedForm(checkHelperForm({ name }));
  const write = useWrite();

  function start(element: HTMLFormElement) {
    const checked = submit(element);
    if (!checked) return;
    void write.run(async () => {
      const id = (await unfinishedTurn(db, event.id, checked.name)) ?? crypto.randomUUID();
      await handTo({ id, ...checked });
    });
  }

  return (
    <Form onSubmit={start} className="grid grid-cols-1 gap-3">
      <PageHeading title="Thanks for helping" />
      <p className="text-muted">
        You need no account, and no signal. Everyone whom you sign up is credited to you.
      </p>
      <TextField
        label="Your name"
        autoCapitalize="words"
        value={name}
        onChange={setName}
        error={errors.name}
        {...useNoAutofill()}
      />
      <WriteError error={write.error} />
      <Button type="submit" variant="primary" size="large">
        Start
      </Button>
    </Form>
  );
}

function Credit({ event, helper: { name } }: HelperAtEvent) {
  const count = useUnhurriedQuery((db) => countByHelper(db, event.id, name), [event.id, name]);
  const write = useWrite();
  return (
    <>
      <PageHeading title="Sign someone up" />
      <div className="flex items-center gap-2 rounded-control bg-sunken pl-3">
        <p className="min-w-0 flex-1 py-1 leading-snug">
          <strong className="block truncate">{name}</strong>
          <span className="text-muted text-sm">{formatCount(count ?? 0)} signed up</span>
        </p>
        <Button variant="quiet" onClick={() => write.run(() => handTo(undefined))}>
          Next helper
        </Button>
      </div>
      <WriteError error={write.error} />
    </>
  );
}

type LentPhoneProps = { booth: BoothLock; Capture: ComponentType<HelperAtEvent> };

/** The volunteer's own capture form, and nothing else of theirs. */
export function LentPhone({ booth: { event, helper }, Capture }: LentPhoneProps) {
  return (
    // With no bar for Save to stand on.
    <div className="flex min-h-dvh flex-col [--spacing-foot:env(safe-area-inset-bottom)]">
      <header className="bg-brand text-on-brand [--color-focus:var(--color-accent)]">
        <div className="mx-auto flex min-h-14 max-w-xl items-center gap-2 pr-2 pl-4">
          <p className="flex-1 truncate font-display font-semibold text-lg">{event.location}</p>
          <UnlockButton words={boothWording.en.leave} />
        </div>
      </header>
      <main
        className="mx-auto flex w-full max-w-xl flex-1 flex-col gap-3 px-4 pt-3 md:my-6 md:flex-none
          md:rounded-card md:border md:border-line md:bg-surface md:p-6"
      >
        {helper ? (
          <>
            <Credit {...{ event, helper }} />
            <Capture key={helper.id} {...{ event, helper }} />
          </>
        ) : (
          <Welcome event={event} />
        )}
      </main>
    </div>
  );
}
