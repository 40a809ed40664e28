import { useRef } from "react";
import { Link, useNavigate } from "react-router-dom";
import { consentWording } from "#campaign/consent-wording.ts";
import {
  type ContactForm,
  checkContactForm,
  toContactForm,
} from "#domain/contacts/contact-form.ts";
import { townLine } from "#domain/doors/directions.ts";
import { doorLine } from "#domain/doors/door.ts";
import { nameAt } from "#domain/doors/visit-words.ts";
import { whoSignsUp } from "#domain/doors/who-signs-up.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { AT_THE_DOOR, signUpAt } from "#domain/mutations/sign-up-at-door.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { Button } from "#ui/button.tsx";
import { Form } from "#ui/form.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { useToast } from "#ui/toast.tsx";
import { ContactFields } from "#widgets/contacts/contact-fields.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { useWrite } from "#workspace/use-write.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { SigningUp } from "./signing-up.tsx";

type DoorCaptureProps = { doorId: string; voterId: string | null };

/** `signs_up` is there once the volunteer has said whose the name that they typed is. */
type SignUpForm = ContactForm & { signs_up?: string | null };

/** Read from the phone, so that no name is left in the browser's history. */
async function readKnown(db: PhoneDatabase, { doorId, voterId }: DoorCaptureProps) {
  const door = await db.turf_doors.get(doorId);
  const turf = await db.turfs.get(door?.turf_id ?? "");
  const address = door && [doorLine(door), townLine(door)].filter(Boolean).join(", ");
  const form = toContactForm({ contact_name: door && nameAt(door, voterId), address });
  return { door, form, precinct_id: turf?.precinct_id ?? null };
}

/** Capture for someone at a door. It has a draft of its own, and belongs to no event. */
export function DoorCapture(props: DoorCaptureProps) {
  const { doorId, voterId } = props;
  const known = usePhoneQuery((db) => readKnown(db, props), [doorId, voterId]);
  const draft = useDraft<SignUpForm>(draftKey("capture", voterId ?? doorId));
  const form: SignUpForm = draft.value ?? known?.form ?? toContactForm({});
  const { errors, submit } = useCheckedForm(checkContactForm(form));
  const { run, isBusy, error } = useWrite();
  const navigate = useNavigate();
  const toast = useToast();
  const isSaved = useRef(false);
  if (!known || draft.value === undefined) return <Loading />;
  const { door, precinct_id } = known;
  const signsUp = door ? whoSignsUp(door, voterId, form.contact_name, form.signs_up) : voterId;

  async function save(element: HTMLFormElement) {
    const entry = submit(element);
    // The form fills itself in afresh once it is saved, and a second tap must not save that.
    if (!entry || isSaved.current) return;
    const origin = { ...metAt(null, crypto.randomUUID()), source: AT_THE_DOOR, precinct_id };
    const intents = [
      newContact(origin, entry, consentWording),
      // With no answer, the server tells whether the name can be the voter's.
      ...(door
        ? [signUpAt(door, signsUp === undefined ? voterId : signsUp, origin.id, entry.contact_name)]
        : []),
    ];
    if (!(await run(() => draft.commit(intents)))) return;
    isSaved.current = true;
    toast({ title: `Signed up ${entry.contact_name}` });
    navigate("/doors", { replace: true });
  }

  return (
    <Form onSubmit={save} className="mx-auto -mb-4 flex w-full max-w-xl flex-1 flex-col gap-3">
      <PageHeading title="Sign them up" />
      <ContactFields
        {...{ form, errors }}
        isLocked={isBusy}
        onChange={draft.change}
        underName={
          door && (
            <SigningUp
              {...{ door, signsUp }}
              name={form.contact_name}
              onChoose={(signs_up) => draft.change({ ...form, signs_up })}
            />
          )
        }
      />
      <div
        className="sticky bottom-foot z-10 -mx-4 mt-auto flex flex-wrap gap-2 bg-page px-4 py-2
          cramped:bottom-0 md:bottom-(--player-height)"
      >
        <WriteError error={error} className="w-full" />
        <Button asChild>
          <Link to="/doors" replace>
            Back to the door
          </Link>
        </Button>
        <Button
          type="submit"
          variant="primary"
          size="large"
          className="flex-1"
          aria-disabled={isBusy}
        >
          Save
        </Button>
      </div>
    </Form>
  );
}
